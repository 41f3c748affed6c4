"""The connected patches of a mask."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from PIL import Image

from game.formats.picture.grey import white_runs

Run = tuple[int, int, int]  # row, start, end


class Blob(NamedTuple):
    runs: list[Run]

    @property
    def box(self) -> tuple[int, int, int, int]:
        rows, starts, ends = zip(*self.runs, strict=True)
        return min(starts), min(rows), max(ends), max(rows) + 1

    @property
    def sides(self) -> list[int]:
        """The shorter first."""
        left, top, right, bottom = self.box
        return sorted((right - left, bottom - top))

    @property
    def middle(self) -> tuple[int, int]:
        """A pixel of it, halfway down."""
        y, start, end = sorted(self.runs)[len(self.runs) // 2]
        return (start + end) // 2, y

    @property
    def area(self) -> int:
        return sum(end - start for _, start, end in self.runs)

    @property
    def fullness(self) -> float:
        """The share that it fills of the square on its longer side."""
        return self.area / self.sides[1] ** 2


def find_blobs(mask: Image.Image) -> list[Blob]:
    pixels, width = mask.tobytes(), mask.width
    owner: dict[Run, list[Run]] = {}
    above: list[Run] = []
    for y in range(mask.height):
        row = [(y, *run) for run in white_runs(pixels[y * width : (y + 1) * width])]
        starts, ends = [run[1] for run in above], [run[2] for run in above]
        for run in row:
            owner[run] = [run]
            for other in above[bisect_left(ends, run[1]) : bisect_right(starts, run[2])]:
                if owner[other] is not owner[run]:
                    small, large = sorted((owner[other], owner[run]), key=len)
                    large.extend(small)
                    owner.update(dict.fromkeys(small, large))
        above = row
    return [Blob(runs) for runs in {id(runs): runs for runs in owner.values()}.values()]
