"""The `rectangles` command: arguments and wiring."""

import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

from game import TITLE, __version__, commands
from game.formats.reading import FigureError
from game.kit import system
from game.play.match.court import rally_problem

FAILED, REFUSED, INTERRUPTED = 1, 2, 130  # exit statuses
FIGURE_HELP = (
    "a built-in name (see 'list'), a text file, a picture, a grid such as 8x8,"
    " a share code, or - for standard input"
)


def main(argv: Sequence[str] | None = None) -> int:
    system.restore_library_path()
    return _main(argv) if system.has_console() else _main_without_console(argv)


def _main_without_console(argv: Sequence[str] | None) -> int:
    """What a failure would have printed is shown in a message box."""
    messages = StringIO()
    with (
        Path(os.devnull).open("w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(messages),
    ):
        try:
            status = _main(argv)
        except SystemExit as stop:  # how argparse ends, after its help or a complaint
            status = REFUSED if stop.code else 0
    if status != 0:
        from game.kit.io.window import show_error

        show_error(TITLE, messages.getvalue().strip())
    return status


def _main(argv: Sequence[str] | None) -> int:
    try:
        status = _run(_parser().parse_args(argv))
        if sys.stdout:
            sys.stdout.flush()
    except FigureError as error:
        print(f"rectangles: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again on exit, and would complain of the same pipe or disk.
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if system.is_closed_pipe(error):
            return 0
        print(f"rectangles: {error.strerror or error}", file=sys.stderr)
        return FAILED
    return status


def _run(options: Namespace) -> int:
    match options.command:
        case "list":
            commands.list_figures()
        case "count":
            commands.count(options.figure, options.squares)
        case "solve":
            commands.solve(options.figure, options.json, options.squares)
        case "code":
            commands.code(options.figure)
        case "generate":
            commands.generate(options.level, options.seed)
        case "worksheet":
            commands.worksheet(options)
        case _:
            return _open_window(options)
    return 0


def _open_window(options: Namespace) -> int:
    figure = getattr(options, "figure", None)
    opened = commands.open_for_window(figure, getattr(options, "squares", None))
    if opened and not opened.tracing:  # a picture can still be cropped or corrected
        opened.puzzle(editing=options.command == "edit")  # to refuse before a window opens
        if options.command == "match" and (problem := rally_problem(opened.figure)):
            raise FigureError(problem, source=opened.source)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import launch  # the other commands do without pygame

    command = "timed" if getattr(options, "timed", False) else options.command
    return launch(command, opened)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="rectangles", description=f"{TITLE} With no command, opens the game's menu."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    choices = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> ArgumentParser:
        return choices.add_parser(name, help=purpose, description=purpose)

    play = command("play", "hunt the rectangles of a figure (the tennis court by default)")
    match = command("match", "play the next rival, with the first game on a figure")
    watch = command("watch", "watch the depth-first search solve a figure")
    edit = command("edit", "draw a figure of your own")
    command("list", "name the built-in figures")
    count = command("count", "print the number of rectangles")
    solve = command("solve", "print the name of each rectangle")
    code = command("code", "print a share code that holds the figure")
    generate = command("generate", "print a generated figure as x1,y1,x2,y2 rows")
    sheet = command("worksheet", "write a PDF of puzzles with an answer key")

    for opening in (play, match, watch, edit):
        opening.add_argument("figure", metavar="FIGURE", nargs="?", help=FIGURE_HELP)
    for printing in (count, solve, code):
        printing.add_argument("figure", metavar="FIGURE", help=FIGURE_HELP)
    sheet.add_argument("figure", metavar="FIGURE", nargs="*", help=FIGURE_HELP)

    play.add_argument("--timed", action="store_true", help="play against the clock")
    for board in (play, watch):
        board.add_argument(
            "--squares",
            action="store_const",
            const=True,
            help="only the squares (of the chessboard by default)",
        )
    solve.add_argument("--json", action="store_true", help="print count, names and boxes as JSON")
    generate.add_argument("--level", type=int, default=5, metavar="N", help="1 to 10 (default 5)")
    sheet.add_argument("--level", type=int, metavar="N", help="add generated figures, 1 to 10")
    sheet.add_argument("--count", type=int, metavar="K", help="how many to generate (default 4)")
    for counting in (count, solve, sheet):
        counting.add_argument(
            "--squares",
            action=BooleanOptionalAction,
            help="only the squares, or all but the squares",
        )
    for seeded in (generate, sheet):
        seeded.add_argument("--seed", type=int, metavar="S", help="any integer (default: random)")
    sheet.add_argument(
        "--add-squares",
        action="append",
        default=[],
        metavar="FIGURE",
        help="add a figure whose squares are to be counted; may be repeated",
    )
    sheet.add_argument("--title", default=TITLE, metavar="T", help="the heading of each page")
    sheet.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
    sheet.add_argument("-o", "--output", required=True, metavar="FILE.pdf")
    sheet.add_argument("--force", action="store_true", help="replace the file if it exists")
    return parser
