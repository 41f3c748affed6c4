"""Seeded pictures of generated figures, drawn as contest papers, screens and cameras show them."""

from io import BytesIO
from itertools import product
from math import sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.formats.catalogue import built_in
from game.puzzle import Figure
from game.puzzle.generate import generate
from tests import oracle
from tests.shapes import frame, grid

KINDS = (
    *("plain", "small", "faint", "shaded", "colour", "screenshot", "photo", "board", "freehand"),
    *("chequered", "lettered", "matchsticks", "newsprint", "gapped grid"),
)
CAPTIONS = ("How many rectangles?", "BOARD 808", "Figure 9: ABCD", "THE HIDDEN FIELD")
COLOURS = (
    ("white", "#2a7d4f"),
    ("white", "#c8553d"),
    ("#dcf546", "#0d1624"),
    ("#14287a", "#ffe14d"),
    ("#e02020", "white"),
    ("#f0b400", "white"),
)
FILLS = ("#ddd", "#bbb", "#777", "#fd5", "#8cf", "#f88")
CHEQUERS = (("black", "white"), ("#b58863", "#f0d9b5"), ("#769656", "#eeeed2"), ("#c22", "#111"))


def draw(
    segments,
    unit=30,
    width=3,
    ink="black",
    ground="white",
    margin=60,
    fills=(),
    labels=(),
    wobble=0,
):
    """Drawn at twice the size and reduced, for soft edges. Fills are (tile, colour) pairs."""
    size = (2 * round(max(s[n] for s in segments) * unit + 2 * margin) for n in (2, 3))
    picture = Image.new("RGB", tuple(size), ground)
    pen, random = ImageDraw.Draw(picture), Random(len(segments))

    def scaled(values):
        return [round(2 * (margin + unit * value)) for value in values]

    for tile, colour in fills:
        pen.rectangle(scaled(tile), colour)
    for x1, y1, x2, y2 in map(scaled, segments):
        if wobble:
            phase, steps = random.uniform(0, 6), [step / 40 for step in range(41)]
            sways = [2 * wobble * sin(phase + t * (x2 - x1 + y2 - y1) / 150) for t in steps]
            path = [
                (x1 + t * (x2 - x1) + sway, y1 + t * (y2 - y1) + sway)
                for t, sway in zip(steps, sways, strict=True)
            ]
            pen.line(path, ink, round(2 * width), joint="curve")
        elif x1 == x2 or y1 == y2:
            pen.rectangle((x1 - width, y1 - width, x2 + width - 1, y2 + width - 1), ink)
        else:
            pen.line((x1, y1, x2, y2), ink, round(2 * width))
    for point, text, height in labels:
        bold = height * unit // 25 * (len(text) % 2)
        pen.text(
            scaled(point), text, ink, anchor="mm", font_size=2 * height * unit, stroke_width=bold
        )
    return picture.reduce(2)


def encode(picture, form="PNG", **options):
    file = BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()


def sample(kind, seed):
    """A figure, and the file of a picture of it."""
    random = Random(f"{kind} {seed}")
    if kind in ("newsprint", "gapped grid"):
        figure = generate(random.randint(3, 10), seed) if kind == "newsprint" else gapped(random)
        return figure, encode(newsprint(figure, random), "JPEG", quality=random.randint(60, 90))
    drawers = {"chequered": chequered, "lettered": lettered, "matchsticks": matchsticks}
    if kind in drawers:
        figure, picture = drawers[kind](random)
        if random.random() < 0.3:
            picture = photographed(picture, random)
        return figure, encode(picture, "JPEG", quality=random.randint(50, 90))
    figure = generate(random.randint(1, 10), seed)
    _, _, right, bottom = figure.box
    side = random.uniform(110, 220) if kind == "small" else random.uniform(350, 800)
    unit = side / right
    style = {"unit": unit, "width": random.randint(1, max(1, min(9, int(unit / 5))))}
    tiles = [region.tiles[0] for region in figure.regions]
    if kind == "small":
        style["margin"] = random.choice((style["width"] / 2, 4, 12))
    else:
        style["margin"] = 2.2 * unit
        style["labels"] = [
            ((right / 2, -1.3), random.choice(CAPTIONS), min(1, right / 12)),
            ((-0.8, bottom + 0.6), random.choice("BD8"), 1),
            *(
                (((t.x1 + t.x2) / 2, (t.y1 + t.y2) / 2), random.choice(("B", "8", "10", "E")), 1)
                for t in random.sample(tiles, 2)
            ),
        ]
    if kind == "faint":
        style["ink"] = random.choice(("#aaa", "#bbb", "#ccc"))
    if kind == "shaded":
        shaded = random.sample(figure.regions, max(1, len(tiles) // 3))
        colours = ["black", *random.choices(FILLS, k=len(shaded) - 1)]
        style["fills"] = [(t, c) for r, c in zip(shaded, colours, strict=True) for t in r.tiles]
    if kind == "colour":
        style["ink"], style["ground"] = random.choice(COLOURS)
    if kind in ("photo", "board", "freehand"):
        style["width"] = max(2, style["width"])
        style["ink"], style["ground"] = ("#ddd", "#24352f") if kind == "board" else ("#334", "#eed")
    if kind == "freehand":
        style |= {"wobble": 1.5, "width": max(4, style["width"])}
    picture = draw(figure.segments, **style)
    if kind == "screenshot":
        return figure, encode(on_screen(picture, random))
    if kind in ("photo", "board", "freehand"):
        picture = photographed(picture, random)
    return figure, encode(picture, "JPEG", quality=random.randint(50, 90))


def chequer(columns, rows, shades=CHEQUERS[0]):
    cells = product(range(columns), range(rows))
    return [((x, y, x + 1, y + 1), shades[(x + y) % 2]) for x, y in cells]


def chequered(random):
    """A board with no lines, with a border, or with thick lines."""
    columns, rows = random.choice(((8, 8), (random.randint(3, 10), random.randint(3, 10))))
    unit = random.uniform(350, 700) / max(columns, rows)
    bare = [(columns, rows, columns, rows)]
    lines = random.choice((bare, list(frame(0, 0, columns, rows)), list(grid(columns, rows))))
    width = 1 if lines is bare else random.randint(2, int(unit / 6))
    fills = chequer(columns, rows, random.sample(random.choice(CHEQUERS), 2))
    return Figure(grid(columns, rows)), draw(lines, unit, width, fills=fills)


def lettered(random):
    """A lettered ring or disc on every crossing."""
    figure = generate(random.randint(1, 10), random.randrange(10_000))
    unit = random.uniform(600, 900) / max(figure.box[2:])
    radius = min(unit / 4, random.uniform(10, 18))
    ink, ground, disc, letter = random.choice(
        (
            ("black", "white", "white", "black"),
            ("black", "white", "black", "white"),
            ("white", "#2a5db0", "#0d1624", "white"),
        )
    )
    picture = draw(figure.segments, unit, random.randint(2, 4), ink, ground)
    pen = ImageDraw.Draw(picture)
    for number, node in enumerate(figure.nodes):
        centre = 60 + unit * node.x, 60 + unit * node.y
        pen.circle(centre, radius, disc, ink if disc == ground else disc)
        pen.text(centre, chr(65 + number % 26), letter, anchor="mm", font_size=1.2 * radius)
    return figure, picture


def matchsticks(random):
    """A grid less one inner match, with a gap at every joint."""
    columns, rows = random.randint(2, 5), random.randint(2, 4)
    sticks = [(x, y, x + 1, y) for x in range(columns) for y in range(rows + 1)]
    sticks += [(x, y, x, y + 1) for x in range(columns + 1) for y in range(rows)]
    sticks.remove((0, 1, 1, 1))
    unit, gap = random.uniform(100, 160), random.uniform(0.08, 0.13)
    shortened = [
        (a + gap * (c - a), b + gap * (d - b), c - gap * (c - a), d - gap * (d - b))
        for a, b, c, d in sticks
    ]
    picture = draw(shortened, unit, random.randint(4, 8), "#c8963c")
    for stick in shortened:
        x, y = random.choice((stick[:2], stick[2:]))
        ImageDraw.Draw(picture).circle((60 + unit * x, 60 + unit * y), 6, "#c22")
    return Figure(sticks), picture


def gapped(random):
    """A grid that lacks a few inner pieces, and so tempts a reader to complete it."""
    side = random.randint(5, 9)
    inner = [(x, y, x + 1, y) for x in range(side) for y in range(1, side)]
    inner += [(x, y, x, y + 1) for x in range(1, side) for y in range(side)]
    return Figure(
        [*frame(0, 0, side, side), *random.sample(inner, len(inner) - random.randint(1, 6))]
    )


def newsprint(figure, random):
    """As a poor phone shows a newspaper: thin and bold lines, digits, a curl, a shadow and blur."""
    _, _, right, bottom = figure.box
    unit = random.uniform(400, 520) / max(right, bottom)
    tiles = [region.tiles[0] for region in figure.regions]
    labels = [
        ((tile.x1 + 0.5, tile.y1 + 0.5), str(random.randint(1, 9)), 0.6)
        for tile in random.sample(tiles, len(tiles) // 3)
    ]
    labels.append(((right / 2, -30 / unit), random.choice(CAPTIONS), 20 / unit))
    bold = random.sample(figure.segments, len(figure.segments) // 3)
    thin = draw(figure.segments, unit, 1, random.choice(("#333", "#777")), "#ccc", labels=labels)
    picture = thin.copy()
    picture.paste(draw(bold, unit, 3, "#333", "#ccc"))
    picture = curled(ImageChops.darker(picture, thin), random.uniform(-10, 10))
    shadow = Image.new("L", picture.size, 255)
    centre = random.uniform(0, picture.width), random.uniform(0, picture.height)
    ImageDraw.Draw(shadow).circle(centre, 150, random.randint(130, 220))
    picture = ImageChops.multiply(picture, shadow.filter(ImageFilter.BoxBlur(15)).convert("RGB"))
    return photographed(picture.filter(ImageFilter.GaussianBlur(random.uniform(0, 1.3))), random)


def curled(picture, lift):
    """With its right side lifted by this many pixels, like a page near its fold."""
    width, height = picture.size
    mesh = []
    for left in range(0, width, 20):
        right = min(left + 20, width)
        one, two = lift * (left / width) ** 3, lift * (right / width) ** 3
        quad = left, one, left, height + one, right, height + two, right, two
        mesh.append(((left, 0, right, height), quad))
    smooth, paper = Image.Resampling.BILINEAR, picture.getpixel((0, 0))
    return picture.transform(picture.size, Image.Transform.MESH, mesh, smooth, fillcolor=paper)


def on_screen(picture, random):
    ground, ink, bar = random.choice((("white", "#222", "#dde"), ("#181a20", "#ddd", "#334")))
    screen = Image.new("RGB", (1920, 1080), ground)
    pen = ImageDraw.Draw(screen)
    pen.rectangle((0, 0, 1920, 70), bar)
    pen.rounded_rectangle((200, 15, 1500, 55), 18, ground)
    pen.rectangle((0, 70, 260, 1080), bar)
    for row in range(22):
        pen.text((1480, 120 + 32 * row), " ".join(random.sample(CAPTIONS, 2)), ink, font_size=20)
    for left in (1480, 1680):
        pen.rectangle((left, 900, left + 150, 950), outline=ink)
        pen.text((left + 40, 912), "Next", ink, font_size=22)
    picture.thumbnail((1100, 900))
    screen.paste(picture, (random.randint(280, 340), random.randint(90, 160)))
    return screen


def photographed(picture, random):
    """On a desk or filling the frame, tilted, in perspective, unevenly lit, blurred and noisy."""
    around = random.choice((picture.getpixel((0, 0)), "#754"))
    picture = ImageOps.expand(picture, max(picture.size) // 10, around)
    width, height = picture.size
    corners = (0, 0, 0, height, width, height, width, 0)
    quad = [at + random.uniform(-0.025, 0.025) * min(picture.size) for at in corners]
    smooth = Image.Resampling.BILINEAR
    picture = picture.transform(picture.size, Image.Transform.QUAD, quad, smooth, fillcolor=around)
    picture = picture.rotate(random.uniform(-10, 10), smooth, fillcolor=around)
    light = Image.frombytes("L", (3, 2), bytes(random.randint(140, 255) for _ in range(6)))
    picture = ImageChops.multiply(picture, light.resize(picture.size).convert("RGB"))
    noise = Image.frombytes("L", picture.size, random.randbytes(width * height))
    picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 1)))
    return Image.blend(picture, noise.convert("RGB"), random.uniform(0.02, 0.08))


def steep_court():
    """A tennis court seen from behind its baseline, and its four corners in that photo."""
    court = built_in("tennis").figure
    _, _, length, width = court.box
    photo = Image.new("RGB", (1800, 1200), "#2a5db0")

    def seen(along, across):
        distance = 1 + 1.6 * along / length
        return 900 + 1600 * (across / width - 0.5) / distance, 1400 / distance - 300

    for x1, y1, x2, y2 in court.segments:
        ImageDraw.Draw(photo).line((*seen(x1, y1), *seen(x2, y2)), "white", 6)
    corners = seen(length, 0), seen(length, width), seen(0, width), seen(0, 0)
    return photo.reduce(2), tuple((x / 2, y / 2) for x, y in corners)


def counts(figure):
    """Rectangles and squares, by brute force."""
    boxes = oracle.boxes(figure.segments)
    return len(boxes), sum(x2 - x1 == y2 - y1 for x1, y1, x2, y2 in boxes)
