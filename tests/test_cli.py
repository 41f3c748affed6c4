import json
import os
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest
from pypdf import PdfReader

import game.puzzle
from game import __version__, commands
from game.cli import main
from game.formats.table.segments import write_table
from game.puzzle import Figure
from game.shell.routes import Way
from tests.shapes import frame, grid, grid_picture

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "game"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


def process(*arguments, **options):
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, text=True, cwd=ROOT, **options
    )


def test_the_public_names_are_kept():
    assert set(game.puzzle.__all__) >= {
        *("Figure", "Rectangle", "NotARectangle", "Step", "StepKind"),
        *("normalize_rect", "count_rectangles", "search"),
    }


def test_count_solve_and_list(run):
    assert run("count", "tennis") == (0, "31\n", "")
    names = run("solve", "Tennis")[1].splitlines()
    assert (len(set(names)), names[0]) == (31, "ABFED")
    listed = run("list")[1].splitlines()
    assert (listed[0], listed[-1]) == ("domino", "chessboard")


def test_json_is_exact_and_in_the_figures_own_units(run, tmp_path):
    (file := tmp_path / "f.csv").write_text(
        write_table(Figure(frame(-1, 0, "0.10000000000000000001", 2)))
    )
    assert json.loads(run("solve", "--json", file)[1], parse_float=Decimal) == {
        "count": 1,
        "rectangles": [{"name": "ABDC", "box": [-1, 0, Decimal("0.10000000000000000001"), 2]}],
    }


def test_a_blank_file_counts_0_with_a_warning(run, tmp_path):
    (file := tmp_path / "blank.txt").touch()
    status, out, err = run("count", file)
    assert (status, out) == (0, "0\n")
    assert "warning" in err
    assert json.loads(run("solve", "--json", file)[1]) == {"count": 0, "rectangles": []}
    assert run("play", file)[0] == run("code", file)[0] == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["count", "nowhere.txt"], "nowhere.txt: no such file"),
        (["count", "tenis"], "did you mean tennis?"),
        (["count", "0x8"], "at least one cell"),
        (["count", "9999x9999"], "at most 10,000 lines"),
        (["count", "2000x2000", "--squares"], "up to 1,200,000 crossings"),
        (["worksheet", "tennis", "--squares", "-o", "x.pdf"], "no square"),
        (["play", "tennis", "--squares"], "tennis: it has no square"),
        (["count", "."], "it is a folder"),
        (["solve", "HMRA-2345-6789"], "mistyped or missing"),
        (["generate", "--level", "11"], "from 1 to 10"),
        (["worksheet", "--count", "0", "-o", "x.pdf"], "at least 1"),
        (["worksheet", "--count", "999", "-o", "x.pdf"], "at most 60"),
        (["worksheet", "-o", "no/such/folder.pdf"], "cannot be written"),
    ],
)
def test_refusals_are_one_line_and_exit_2(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_refusal_names_the_file_and_line(run, tmp_path):
    (file := tmp_path / "bad.csv").write_text("0,0,4,0\n0,0,4,4\n")
    assert run("count", file)[2].startswith(f"rectangles: {file}, line 2: ")


def test_generate_and_code_feed_the_other_commands(run):
    table = run("generate", "--level", 4, "--seed", 9)[1]
    assert all(cell.isdigit() for row in table.splitlines() for cell in row.split(","))
    code = process("code", "-", input=table).stdout.strip()
    assert 15 <= int(run("count", code)[1]) <= 19


def test_worksheet(run, tmp_path):
    path = tmp_path / "class.pdf"
    arguments = "worksheet", "padel", "--level", 2, "--count", 3, "--title", "Class 4", "-o", path
    arguments += "--seed", 1
    assert run(*arguments) == (0, "", "")
    text, before = PdfReader(path).pages[0].extract_text(), path.read_bytes()
    assert all(words in text for words in ("Class 4", "1. Padel court", "4. Level 2"))
    assert "--force" in run(*arguments)[2]
    assert path.read_bytes() == before
    assert run(*arguments, "--force")[0] == 0


@pytest.mark.parametrize(
    ("flags", "is_pictured", "is_lettered"),
    [([], False, True), (["--key", "pictures"], True, True), (["--no-letters"], False, False)],
)
def test_a_worksheets_key_and_letters(run, tmp_path, flags, is_pictured, is_lettered):
    assert run("worksheet", *flags, "-o", tmp_path / "sheet.pdf") == (0, "", "")
    key = PdfReader(tmp_path / "sheet.pdf").pages[1].extract_text()
    assert ("ABFED" in key, "A 6 + B 3" in key) == (is_pictured, is_lettered)


def test_progress_shows_on_a_terminal_only(run, monkeypatch):
    monkeypatch.setattr(commands, "PROGRESS_AFTER", 0)
    assert run("count", "tennis")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Counting:" in run("count", "tennis")[2]


def test_text_commands_import_neither_pygame_nor_the_pdf_library():
    script = (
        "import sys; from game.cli import main\n"
        "for command in ('count', 'solve', 'code'): main([command, 'tennis'])\n"
        "main(['list']); main(['generate']); sys.exit(bool({'pygame', 'fpdf', 'PIL'}"
        " & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_solve_streams_and_stops_quietly_on_a_closed_pipe(tmp_path):
    (file := tmp_path / "huge.csv").write_text(write_table(Figure(grid(900, 900))))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", file], cwd=ROOT, **pipes) as solver:
        assert solver.stdout.readline().startswith(b"A-B-")
        solver.stdout.close()
        assert (solver.stderr.read(), solver.wait()) == (b"", 0)


def test_help_and_version():
    assert process("--version").stdout == f"rectangles {__version__}\n"
    assert "worksheet" in process("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = process(env={k: v for k, v in os.environ.items() if k not in hidden}, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "no display" in done.stderr


def test_the_documented_example_runs():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    names = {}
    exec(page.split("```python")[1].split("```")[0], names)
    assert len(names["names"]) == 3


def test_squares_and_grids(run, tmp_path, monkeypatch):
    counts = [run("count", "8x8", *flag)[1:] for flag in ([], ["--squares"], ["--no-squares"])]
    assert counts == [("1296\n", ""), ("204\n", ""), ("1092\n", "")]
    assert run("solve", "2x1", "--squares")[1] == "ABED\nBCFE\n"
    monkeypatch.chdir(tmp_path)
    Path("8x8").write_text("++\n++")
    assert run("count", "8x8")[1] == "1\n"


def test_every_built_in_name_wins_over_a_file(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in run("list")[1].split():
        built_in = run("count", name)
        Path(name).write_text("++\n++")
        assert run("count", name) == built_in
        assert run("count", f"./{name}")[1] == "1\n" != built_in[1]


def test_an_ambiguous_short_option_is_refused(run, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("worksheet", "--s", 1, "-o", tmp_path / "sheet.pdf")
    assert "--seed" in capsys.readouterr().err


def test_a_worksheet_takes_60_figures_and_not_61(run, tmp_path):
    arguments = "worksheet", *["domino"] * 60, "-o", tmp_path / "sheet.pdf"
    assert "at most 60 figures" in run(*arguments, "--add-squares", "domino")[2]
    assert run(*arguments)[0] == 0


def test_a_typed_cell_is_taken_as_square_and_it_says_so(run, tmp_path):
    (file := tmp_path / "typed.txt").write_text("+-----+-----+\n|     |     |\n+-----+-----+")
    _, out, err = run("solve", file, "--squares", "--json")
    assert [r["box"] for r in json.loads(out)["rectangles"]] == [[0, 0, 6, 4], [6, 0, 12, 4]]
    assert "6 columns by 2 rows is taken as a square" in err
    assert run("count", file)[1:] == ("3\n", "")


def test_a_worksheet_of_squares(run, tmp_path):
    path = tmp_path / "squares.pdf"
    assert run("worksheet", "quartered", "--count", 3, "--seed", 1, "--squares", "-o", path)[0] == 0
    text = " ".join(page.extract_text() for page in PdfReader(path).pages)
    assert "Quartered squares: 40 squares" in text
    assert "8 of side 1 + 18 of side 2 + 9 of side 4 + 4 of side 6 + 1 of side 8" in text
    assert ": 0 squares" not in text


def test_a_worksheet_of_rectangles_and_squares(run, tmp_path):
    path = tmp_path / "both.pdf"
    assert run("worksheet", "3x3", "--add-squares", "3x3", "-o", path)[0] == 0
    text = " ".join(page.extract_text() for page in PdfReader(path).pages)
    assert text.index(": 36 rectangles") < text.index(": 14 squares")


@pytest.mark.parametrize(
    ("arguments", "screen", "total"),
    [(["play", "3x2"], "Round", 8), (["watch", "3x2"], "Solution", 8), (["play"], "Round", 204)],
)
def test_play_and_watch_take_squares(run, game, monkeypatch, arguments, screen, total):
    monkeypatch.setattr("game.app.launch", lambda way, opened: game.app.take(Way(way), opened))
    run(*arguments, "--squares")
    puzzle = game.scene.puzzle
    assert (game.screen, len(puzzle.goal.answer(puzzle.figure))) == (screen, total)


def test_a_picture_is_a_figure_and_needs_no_pygame(tmp_path):
    grid_picture(3, 2).save(file := tmp_path / "grid.png")
    script = (
        "import sys; from game.cli import main; main(sys.argv[1:]);"
        " sys.exit('pygame' in sys.modules)"
    )
    for source, flags, count in ((file, [], b"18"), ("-", ["--squares"], b"8")):
        command = [sys.executable, "-c", script, "count", source, *flags]
        done = subprocess.run(command, input=file.read_bytes(), capture_output=True, cwd=ROOT)
        assert (done.returncode, done.stdout.strip(), done.stderr) == (0, count, b"")


def test_a_second_code_in_the_argument_is_reported(run):
    status, out, err = run("count", run("code", "tennis")[1] + run("code", "domino")[1])
    assert (status, out, err.startswith("rectangles: warning: line 2")) == (0, "31\n", True)


def test_a_match_on_a_figure_that_makes_no_rally_is_refused_with_the_reason(capsys):
    assert main(["match", "domino"]) == 2
    assert "it makes no rally, since no corner belongs to 3 rectangles" in capsys.readouterr().err
