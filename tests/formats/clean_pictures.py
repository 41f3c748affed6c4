"""Seeded pictures that a person reads without doubt, shown in ways that must not matter."""

from itertools import product
from math import cos, radians, sin
from random import Random

from PIL import Image, ImageDraw, ImageOps

from game.formats.picture.warp import from_unit_square
from game.puzzle import Figure
from game.puzzle.generate import generate
from tests.shapes import frame, grid

INKS_AND_GROUNDS = (
    *(("#d22", "#2a3"), ("#26f", "#c33"), ("#fe0", "white"), ("#0cc", "#f9c")),
    *(("white", "#125"), ("#777", "black"), ("#a0f", "#777")),
)
SMOOTHINGS = Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS
FILLS = "#dc3c3c", "#28963c", "#4678e6", "#c85ac8", "#8c8c8c", "#e6a028", "#28b4b4"


def sharp(segments, width=2, ink="black", ground="white", margin=40):
    """Segments in whole pixels, as a drawing program gives them."""
    size = [max(segment[n] for segment in segments) + 2 * margin + width for n in (2, 3)]
    picture = Image.new("RGB", size, ground)
    rule(picture, segments, width, ink, margin)
    return picture


def rule(picture, segments, width, ink, margin):
    for x1, y1, x2, y2 in segments:
        box = margin + x1, margin + y1, margin + x2 + width - 1, margin + y2 + width - 1
        ImageDraw.Draw(picture).rectangle(box, ink)


def times(segments, across, down=None):
    down = down or across
    return [
        (int(x1 * across), int(y1 * down), int(x2 * across), int(y2 * down))
        for x1, y1, x2, y2 in segments
    ]


def some_figure(random, unit):
    return times(generate(random.randint(1, 8), random.randrange(10_000)).segments, unit)


def margin(random):
    segments = some_figure(random, random.randint(14, 40))
    picture = sharp(segments, random.randint(1, 4), margin=0)
    borders = tuple(random.choice((1, 10, 300, 1500)) for _ in range(4))
    return segments, ImageOps.expand(picture, borders, "white")


def scale(random):
    unit = random.choice((6, 8, 11, 15, 25, 60, 130, 250))
    segments = some_figure(random, unit)
    width = random.choice((1, 2, max(1, unit // 12), max(1, unit // 5)))
    return segments, sharp(segments, width)


def colour(random):
    segments = some_figure(random, random.randint(25, 60))
    return segments, sharp(segments, random.randint(2, 6), *random.choice(INKS_AND_GROUNDS))


def fills(random):
    """Cells of like brightness, with no line between them."""
    columns, rows, unit = random.randint(2, 3), random.randint(1, 2), random.randint(60, 200)
    outline = times(frame(0, 0, columns, rows), unit)
    picture = sharp(outline)
    cells = product(range(columns), range(rows))
    for (x, y), fill in zip(cells, random.sample(FILLS, len(FILLS)), strict=False):
        rule(picture, times([(x, y, x + 1, y + 1)], unit), 1, fill, 40)
    if random.random() < 0.7:
        rule(picture, outline, random.randint(2, 4), "black", 40)
    return times(grid(columns, rows), unit), picture


def ruled(random):
    """On squared or lined paper, along its ruling or not."""
    pitch, width = random.randint(12, 30), random.randint(2, 4)
    segments = some_figure(random, random.choice((pitch, 2 * pitch, random.randint(25, 50))))
    border = random.randint(2, 6) * pitch
    picture = sharp(segments, width, margin=border)
    across, down = picture.size
    ruling = [(0, y, across, y) for y in range(0, down, pitch)]
    if random.random() < 0.75:
        ruling += [(x, 0, x, down) for x in range(0, across, pitch)]
    pale = random.choice(("#d4d4d4", "#bcd4ee", "#9cf", "#aaa", "#cec"))
    rule(picture, ruling, random.choice((1, 1, 2)), pale, 0)
    rule(picture, segments, width, random.choice(("black", "#228", "#c22")), border)
    return segments, picture


def close(random):
    """A grid with one line doubled."""
    unit, width = random.randint(60, 400), random.randint(1, 4)
    segments = times(grid(3, 2), unit)
    x = random.randint(0, 3) * unit + width + random.randint(2, 7)
    segments += [(x, 0, x, random.randint(1, 2) * unit), (0, 0, x, 0), (0, unit, x, unit)]
    return segments, sharp(segments, width)


def nested(random):
    side, width = random.randint(150, 900), random.randint(1, 5)
    segments, at = [], 0
    while side > 5 * width + 4 and len(segments) < 24:
        segments += frame(at, at, at + side, at + side)
        smaller = min(int(side * random.uniform(0.1, 0.85)), side - 2 * width - 8)
        at, side = at + random.randint(width + 3, side - smaller - width - 3), smaller
    return segments, sharp(segments, width, margin=random.randint(10, 400))


def dense(random):
    segments = times(grid(random.randint(12, 40), random.randint(12, 40)), random.randint(6, 24))
    return segments, sharp(segments, random.randint(1, 2))


def table(random):
    """With words and numbers in its cells."""
    columns, rows, height = random.randint(2, 6), random.randint(2, 9), random.randint(20, 50)
    segments = times(grid(columns, rows), 4 * height, height)
    picture = sharp(segments, random.randint(1, 2))
    for x, y in product(range(columns), range(rows)):
        word = random.choice(("Total", "1,080", "HELD", "N/A", "(47%)", "Wavy", "Bill #8"))
        place = 40 + height * (4 * x + 0.3), 41 + height * (y + 0.5)
        size = height * random.uniform(0.5, 0.75)
        ImageDraw.Draw(picture).text(place, word, "black", anchor="lm", font_size=size)
    return segments, picture


def dotted(random):
    """With a disc on every crossing."""
    unit = random.randint(100, 250)
    segments = times(grid(random.randint(1, 3), random.randint(1, 2)), unit)
    picture, radius = sharp(segments, 3, margin=unit), unit * random.uniform(0.05, 0.25)
    for node in Figure(segments).nodes:
        ImageDraw.Draw(picture).circle((unit + 1 + node.x, unit + 1 + node.y), radius, "black")
    return segments, picture


def pale(random):
    """Some of its lines are a pale grey, and the rest black."""
    segments, width = some_figure(random, random.randint(25, 60)), random.randint(1, 4)
    picture = sharp(segments, width, random.choice(("#bbb", "#ddd", "#eee")))
    rule(picture, random.sample(segments, 3 * len(segments) // 4), width, "black", 40)
    return segments, picture


def spreadsheet(random):
    """In the first cells of a sheet, so that the grid runs on only to the right and below."""
    segments = some_figure(random, 24)
    picture = ImageOps.expand(sharp(segments, margin=0), (0, 0, 131, 107), "white")
    across, down = picture.size
    rule(picture, [(0, y, across, y) for y in range(0, down, 24)], 1, "#d4d4d4", 0)
    rule(picture, [(x, 0, x, down) for x in range(0, across, 24)], 1, "#d4d4d4", 0)
    rule(picture, segments, 2, "black", 0)
    return segments, picture


def dark_screen(random):
    """On a white panel, among pale text."""
    segments = some_figure(random, random.randint(20, 40))
    screen = Image.new("RGB", (1920, 1080), "#1b1c20")
    for row in range(random.randint(8, 28)):
        words = " ".join(random.choices(("How", "many", "rectangles", "are", "there?"), k=7))
        ImageDraw.Draw(screen).text((60, 110 + 26 * row), words, "#eee", font_size=16)
    panel = sharp(segments, random.randint(1, 3), margin=random.choice((12, 30, 60)))
    screen.paste(panel, (random.randint(650, 1000), random.randint(80, 300)))
    return segments, screen


def resized(random):
    """One with close or pale lines, as a browser enlarges it."""
    segments, picture = random.choice((close, pale))(random)
    factor = random.choice((1.25, 1.5, 2))
    size = round(factor * picture.width), round(factor * picture.height)
    return segments, picture.resize(size, random.choice(SMOOTHINGS))


WAYS = (
    *(margin, scale, colour, fills, ruled, close, nested, dense, table, dotted),
    *(pale, spreadsheet, dark_screen, resized),
)


def clean(way, seed):
    """The segments of a figure, and its picture."""
    return way(Random(f"{way.__name__} {seed}"))


def through_a_lens(picture, pitch, yaw, lens=0.8, size=(1200, 900)):
    """As a pinhole camera sees it. The angles are in degrees, and the lens in photo widths."""
    pitch, yaw, focal = radians(pitch), radians(yaw), lens * size[0]
    distance = 1.3 * focal * max(picture.size) / size[1]
    corners = []
    for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        x, y = across * picture.width / 2, down * picture.height / 2
        y, z = y * cos(pitch), y * sin(pitch)
        x, z = x * cos(yaw) + z * sin(yaw), z * cos(yaw) - x * sin(yaw) + distance
        corners.append((size[0] / 2 + focal * x / z, size[1] / 2 + focal * y / z))
    a, b, c, d, e, f, g, h = from_unit_square(corners)
    inverse = [
        *(picture.width * term for term in (e - f * h, c * h - b, b * f - c * e)),
        *(picture.height * term for term in (f * g - d, a - c * g, c * d - a * f)),
        *(d * h - e * g, b * g - a * h),
    ]
    terms = [term / (a * e - b * d) for term in inverse]
    smooth, paper = Image.Resampling.BICUBIC, picture.getpixel((0, 0))
    return picture.transform(size, Image.Transform.PERSPECTIVE, terms, smooth, fillcolor=paper)
