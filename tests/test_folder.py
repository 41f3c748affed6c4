"""The script that builds the stand-alone folder, with a stand-in for PyInstaller."""

import re
import runpy
import shutil
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).parent.parent


def test_the_folder_has_every_dependencys_licence_and_no_readline(game, monkeypatch, tmp_path):
    options = []
    monkeypatch.setitem(sys.modules, "PyInstaller.__main__", SimpleNamespace(run=options.extend))
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / ".ci", ".ci")
    runpy.run_path(str(tmp_path / ".ci" / "folder.py"))

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [re.match(r"[\w-]+", needed).group() for needed in project["dependencies"]]
    for name in ("python", *packages):
        assert any(Path("dist/rectangles/licences", name).iterdir())
    assert "--exclude-module=readline" in options
