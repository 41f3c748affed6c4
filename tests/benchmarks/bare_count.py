"""The baseline for `count`: a plain pairwise loop over crossing masks. Prints count and seconds."""

import sys
import time
from bisect import bisect_left, bisect_right
from pathlib import Path

segments = [tuple(map(int, row.split(","))) for row in Path(sys.argv[1]).read_text().split()]
verticals = sorted((x1, y1, y2) for x1, y1, x2, y2 in segments if x1 == x2)
xs = [x for x, _, _ in verticals]
masks = [
    sum(
        1 << n
        for n in range(bisect_left(xs, x1), bisect_right(xs, x2))
        if verticals[n][1] <= y1 <= verticals[n][2]
    )
    for x1, y1, x2, y2 in segments
    if y1 == y2
]


def pairwise_loop():
    total = 0
    for index, mask in enumerate(masks):
        for other in masks[:index]:
            shared = (mask & other).bit_count()
            total += shared * (shared - 1) // 2
    return total


start = time.perf_counter()
print(pairwise_loop(), time.perf_counter() - start)
