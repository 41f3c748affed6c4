"""The whole `count` process against the bare loop alone, without its start-up or its masks."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from game.formats.table.segments import write_table
from game.puzzle import Figure
from tests.shapes import grid

COUNT_THEN_PEAK_KB = (
    "import sys; from game.cli import main; main(['count', sys.argv[1]]);"
    "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def random_lines(count):
    random, span = Random(count), range(1_000_000)
    for number, at in enumerate(random.sample(span, count)):
        start, end = random.sample(span, 2)
        yield (start, at, end, at) if number % 2 else (at, start, at, end)


def run(environment, *arguments):
    """The words printed, and the seconds taken."""
    start = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE)
    return done.stdout.split(), time.perf_counter() - start


def report(environment, folder):
    print("\n| `count` | whole process | bare loop alone | ratio | peak memory |")
    print("| --- | --- | --- | --- | --- |")
    for kind, sizes in (("grid", (100, 1000, 10_000)), ("random", (100, 1000, 3000, 10_000))):
        for lines in sizes:
            segments = (
                grid(lines // 2 - 1, lines // 2 - 1) if kind == "grid" else random_lines(lines)
            )
            (file := folder / "lines.csv").write_text(write_table(Figure(segments)))
            baseline = Path(__file__).with_name("bare_count.py")
            ours, loops = [], []
            for _ in range(9 if lines < 10_000 else 1):  # in turn, so that noise hits both
                (count,), seconds = run(environment, "-m", "game", "count", file)
                (expected, loop), _ = run(environment, baseline, file)
                assert count == expected, "the counts differ"
                ours.append(seconds)
                loops.append(float(loop))
            seconds, loop = median(ours), median(loops)
            memory = int(run(environment, "-c", COUNT_THEN_PEAK_KB, file)[0][-1]) / 1000
            ratio = f"{seconds / loop:.2f}x"
            times = f"{seconds:.2f} s | {loop:.2g} s"
            print(f"| {lines:,} lines, {kind} | {times} | {ratio} | {memory:.0f} MB |")
