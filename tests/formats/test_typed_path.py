from pathlib import Path

import pytest

from game.formats.typed_path import as_path


@pytest.mark.parametrize(
    ("address", "path"),
    [
        ("file://server/share/a.png", "//server/share/a.png"),
        ("file://localhost2/My%20share/a.png", "//localhost2/My share/a.png"),
        ("file:////server/share/a.png", "//server/share/a.png"),
        ("file:///home/sam/a%23.png", "/home/sam/a#.png"),
        ("FILE://LocalHost/home/a.png", "/home/a.png"),
        ("file://this-computer/home/a.png", "/home/a.png"),
        ("file:///C:/Users/a.png", "C:/Users/a.png"),
        ("file://C:/Users/a.png", "C:/Users/a.png"),
    ],
)
def test_an_address_keeps_its_computer_unless_that_is_this_one(monkeypatch, address, path):
    monkeypatch.setattr("platform.node", lambda: "This-Computer")
    assert as_path(address) == Path(path)
