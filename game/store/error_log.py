"""The log of unexpected errors: in the data folder, or wherever else it can be written."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__

LOG_NAME = "errors.log"


def log_error(home: Path | None) -> str:
    """Append the exception being handled to the log. Returns a sentence saying where."""
    entry = f"{time.ctime()}, version {__version__}, {sys.platform}\n{traceback.format_exc()}\n"
    with suppress(OSError):
        if home:
            with (home / LOG_NAME).open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            return f"The details are in {log.name}"
    with suppress(OSError):
        with tempfile.NamedTemporaryFile(
            "wb", prefix="rectangles-", suffix=".log", delete=False
        ) as spare:
            spare.write(entry.encode(errors="replace"))
        return f"The details are in {spare.name}"
    print(entry, file=sys.stderr)
    return "No log could be written."
