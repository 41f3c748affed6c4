"""A private X server, for tests and benchmarks that need a real window."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb(size="1920x1080"):
    """Yields the environment for processes that should open their windows on it."""
    arguments = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{server.stdout.readline().decode().strip()}"
            yield os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
