"""The command line's commands and flags, with their help."""

from argparse import ArgumentParser, BooleanOptionalAction

from game import TITLE, __version__

FIGURE_HELP = (
    "a built-in name (see 'list'), a text file, a picture, a grid such as 8x8,"
    " a share code, or - for standard input"
)


def make_parser() -> ArgumentParser:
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
    sheet.add_argument(
        "--key",
        choices=["sums", "pictures"],
        default="sums",
        help="the answers with their sums (the default), or with each rectangle drawn too",
    )
    sheet.add_argument(
        "--no-letters", dest="letters", action="store_false", help="letter none of the figures"
    )
    sheet.add_argument("-o", "--output", required=True, metavar="FILE.pdf")
    sheet.add_argument("--force", action="store_true", help="replace the file if it exists")
    return parser
