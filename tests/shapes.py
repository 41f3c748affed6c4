"""Segments for common test figures."""

from PIL import Image, ImageDraw


def frame(x1, y1, x2, y2):
    return [(x1, y1, x2, y1), (x1, y2, x2, y2), (x1, y1, x1, y2), (x2, y1, x2, y2)]


def grid(columns, rows):
    return [(0, y, columns, y) for y in range(rows + 1)] + [
        (x, 0, x, rows) for x in range(columns + 1)
    ]


def grid_picture(columns, rows, size=(800, 500)):
    picture = Image.new("RGB", size, "white")
    for segment in grid(columns, rows):
        ImageDraw.Draw(picture).line([60 + 100 * n for n in segment], "black", 3)
    return picture


# Each has 400 regions, the most that the board holds.
LARGE = {
    "20x20 grid": grid(20, 20),
    "400x1 strip": grid(400, 1),
    "field of 400 islands": [
        side for x in range(0, 40, 2) for y in range(0, 40, 2) for side in frame(x, y, x + 1, y + 1)
    ],
}
