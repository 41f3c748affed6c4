"""The `rectangles` command: what it runs, and how a failure is reported."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from game import TITLE
from game.formats.reading import FigureError
from game.kit import system

if TYPE_CHECKING:
    from game.formats.source import Opened

FAILED, REFUSED, INTERRUPTED = 1, 2, 130  # exit statuses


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
        status = _run(sys.argv[1:] if argv is None else argv)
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


def _run(argv: Sequence[str]) -> int:
    if not argv:
        return _open_window(None, None)
    from game import arguments, commands  # slow to load, and the menu does without them

    options = arguments.make_parser().parse_args(argv)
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
            command = "timed" if getattr(options, "timed", False) else options.command
            return _open_window(command, commands.open_for_window(options))
    return 0


def _open_window(command: str | None, opened: "Opened | None") -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Modules last as long as the process, so searching them for garbage only slows the launch.
    gc.disable()
    from game.app import launch  # the other commands do without pygame

    gc.freeze()
    gc.enable()
    return launch(command, opened)
