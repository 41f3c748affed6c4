"""The log of unexpected errors, which keeps only the latest."""

import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__

MOST_BYTES = 100_000


def log_error(home: Path | None) -> str:
    """Add the exception being handled to the log. Returns a sentence saying where."""
    entry = f"{time.ctime()}, version {__version__}, {sys.platform}\n{traceback.format_exc()}\n"
    with suppress(OSError):
        if home:
            log = home / "errors.log"
            earlier = log.read_bytes() if log.exists() else b""
            whole = earlier + entry.encode(errors="replace")
            log.write_bytes(whole[-MOST_BYTES:])
            return f"The details are in {log}"
    print(entry, file=sys.stderr)
    return "No log could be written."
