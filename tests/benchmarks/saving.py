"""What a save costs: `python -m tests.benchmarks.saving [SECONDS]`, which each write is delayed."""

import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.store import file
from game.store.database import FILE_NAME
from game.store.store import Store
from tests.benchmarks.frames import save_days

SAVES = 40


def measure(home):
    """In milliseconds: the launch, each move's wait, and each move's time to reach the file."""
    start = time.perf_counter()
    with closing(Store(home)) as store:
        opening, waits, lags = time.perf_counter() - start, [], []
        for number in range(SAVES):
            start = time.perf_counter()
            store.change(window_width=900 + number)
            waits.append(1000 * (time.perf_counter() - start))
            store.database.wait()
            lags.append(1000 * (time.perf_counter() - start))
    return 1000 * opening, waits, lags


def main(delay=0):
    write = file.write

    def slow_write(path, contents):
        time.sleep(float(delay))
        write(path, contents)

    file.write = slow_write
    for days in (0, 365, 3650):
        with TemporaryDirectory() as name:
            home = Path(name)
            if days:
                save_days(home, days)
            opening, waits, lags = measure(home)
            print(
                f"{days} days, {(home / FILE_NAME).stat().st_size // 1000} KB:"
                f" opens in {opening:.0f} ms; a move waits {median(waits):.2f} ms"
                f" (worst {max(waits):.1f}), and is in the file after {median(lags):.0f} ms"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
