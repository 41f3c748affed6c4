"""Each character, painted from back to front. The numbers are places on the pen's square."""

from math import sqrt

from pygame import FRect

from game.kit.art.faces import Mood, eyelid, eyes, mouth
from game.kit.art.pen import DARK_GOLD, GOLD, INK, MIDDLE, WHITE, Pen, arc, both_sides, pair
from game.kit.draw.canvas import Position
from game.kit.draw.theme import DARK, rgb

CREAM, PINK = rgb("#FFF3DF"), rgb("#FF9DB0")


def _tennis_ball(pen: Pen, centre: Position, radius: float) -> None:
    x, y = centre
    seam, bend = rgb("#8CA014"), 0.85 * radius
    pen.disc(DARK.accent, centre, radius)
    pen.line(seam, radius / 6, *arc((x - 1.25 * radius, y), bend, bend, -46, 46))
    pen.line(seam, radius / 6, *arc((x + 1.25 * radius, y), bend, bend, 134, 226))


def machine(pen: Pen, mood: Mood) -> None:
    paint, shade, steel = rgb("#60DCFF"), rgb("#2BA5D6"), rgb("#98AAC2")
    wobble = {Mood.CALM: -4, Mood.THINKING: 4, Mood.GLAD: -8, Mood.SAD: 7}
    pen.tilt = wobble[mood]
    _tennis_ball(pen, (25, 15), 8)
    pen.line(shade, 15, (46, 36), (35, 25))
    pen.line(paint, 6, (26, 28), (38, 16))
    pen.line(steel, 3, (68, 34), (71, 21))
    pen.disc(rgb("#FF6B5A"), (71, 19), 4.5)
    pen.box(shade, FRect(9, 48, 82, 18), 4)
    pen.box(shade, FRect(15, 34, 70, 51), 14)
    pen.box(paint, FRect(15, 31, 70, 49), 14)
    eyes(pen, mood, away=15, y=50, radius=10, lid=shade)
    for cheek in pair(24, 66):
        pen.oval(PINK, cheek, 5, 3.2)
    mouth(pen, mood, y=65, half_width=11)
    for wheel in pair(21, 86):
        pen.disc(steel, wheel, 8.5)
        pen.disc(INK, wheel, 3)


def mole(pen: Pen, mood: Mood) -> None:
    fur, muzzle, frames = rgb("#9A7B73"), rgb("#D9BFB0"), rgb("#4E2F66")
    earth, clod = rgb("#6E4526"), rgb("#94623A")
    for tuft in ((43, 7), (50, 4.5), (57, 7)):
        pen.line(fur, 3.2, (50, 16), tuft)
    pen.polygon(fur, *arc((50, 47), 34, 35, 180, 360), (86, 88), (14, 88))
    pen.oval(muzzle, (50, 66), 19, 16)
    for arm in both_sides((22, 40), (16, 38)):
        pen.line(frames, 4, *arm)
    for lens in pair(17, 40):
        pen.disc(frames, lens, 17)
    eyes(pen, mood, away=17, y=40, radius=12, lid=muzzle, pupil=0.3)
    mouth(pen, mood, y=68, half_width=9)
    pen.oval(rgb("#F2668B"), (50, 58), 8.5, 6.2)
    pen.oval(WHITE, (52.5, 56), 2.4, 1.5)
    pen.rounded(earth, 4, (7, 93), (14, 86), (86, 86), (93, 93))
    for place in ((13, 91), (42, 92), (56, 88), (86, 92)):
        pen.oval(clod, place, 3.5, 2.2)
    for x, y in pair(26, 81):
        pen.oval(PINK, (x, y), 9, 6)
        for finger in (-6, 0, 6):
            pen.line(PINK, 4.6, (x + finger, y), (x + 1.2 * finger, y + 7))


def crab(pen: Pen, mood: Mood) -> None:
    shell, shade = rgb("#FF5F52"), rgb("#CF3A3C")
    legs = (
        [(26, 68), (11, 70), (6, 79)],
        [(28, 75), (17, 80), (14, 89)],
        [(36, 80), (28, 86), (27, 93)],
    )
    for leg in legs:
        for points in both_sides(*leg):
            pen.line(shade, 4.6, *points)
    claw_heights = {Mood.CALM: 31, Mood.THINKING: 31, Mood.GLAD: 19, Mood.SAD: 44}
    y = claw_heights[mood]
    for arm in both_sides((27, 64), (14, y + 20), (14, y + 8)):
        pen.line(shade, 6, *arm)
    for claw in both_sides((14, y + 1), *arc((14, y), 11, 14, -62, 252)):
        pen.polygon(shell, *claw)
    for stalk in both_sides((41, 54), (39, 38)):
        pen.line(shade, 6, *stalk)
    pen.oval(shade, (50, 68), 32, 20)
    pen.oval(shell, (50, 65.5), 32, 18.5)
    for socket in pair(11, 34):
        pen.disc(shell, socket, 11.2)
    eyes(pen, mood, away=11, y=34, radius=9, lid=shade)
    for cheek in pair(21, 65):
        pen.oval(PINK, cheek, 4.6, 3)
    mouth(pen, mood, y=64, half_width=12)


def fox(pen: Pen, mood: Mood) -> None:
    fur, shade, band = rgb("#FF8F2E"), rgb("#D9650F"), rgb("#1FC7A5")
    for ear in both_sides((17, 7), (42, 26), (18, 44)):
        pen.rounded(fur, 3, *ear)
    for hollow in both_sides((21, 15), (34, 26), (21, 33)):
        pen.rounded(rgb("#5C2A1A"), 1, *hollow)
    pen.oval(fur, (50, 52), 36, 29)
    pen.rounded(fur, 2, (17, 44), (6, 62), (50, 84), (94, 62), (83, 44))
    for cheek in both_sides((6, 62), (26, 61), (40, 66), (50, 74), (50, 93), (40, 91), (24, 78)):
        pen.rounded(CREAM, 2, *cheek)
    pen.rounded(fur, 2, (37, 58), (50, 71), (63, 58))
    pen.line(band, 7, *arc((50, 43), 36, 10, 208, 332))
    pen.line(WHITE, 1.6, *arc((50, 43), 36, 10, 208, 332))
    eyes(pen, mood, away=17, y=51, radius=8.5, lid=shade)
    if mood is Mood.CALM:  # a sly look
        left, right = pair(17, 51)
        eyelid(pen, left, 8.5, shade, 208, 355)
        eyelid(pen, right, 8.5, shade, 185, 332)
    mouth(pen, mood, y=79.5, half_width=10)
    pen.rounded(INK, 2.6, (46.5, 69), (53.5, 69), (50, 72.5))


def owl(pen: Pen, mood: Mood) -> None:
    feathers, shade, pale = rgb("#9571F0"), rgb("#6A48C8"), rgb("#DCCFFF")
    for tuft in both_sides((15, 18), (38, 28), (21, 42)):
        pen.rounded(shade, 2, *tuft)
    wing_tips = {
        Mood.CALM: (12, 80),
        Mood.THINKING: (12, 80),
        Mood.GLAD: (6, 46),
        Mood.SAD: (17, 88),
    }
    for wing in both_sides((22, 54), wing_tips[mood], (28, 78)):
        pen.rounded(shade, 4, *wing)
    pen.oval(feathers, (50, 58), 34, 36)
    pen.oval(pale, (50, 79), 20, 14)
    for feather in ((41, 80), (50, 84), (59, 80)):
        pen.line(feathers, 1.8, *arc(feather, 3.2, 3, 10, 170))
    for x, y in pair(12, 93):
        for toe in (-3.5, 0, 3.5):
            pen.line(GOLD, 3.6, (x + toe, y - 1.5), (x + toe, y + 2))
    for ring in pair(16, 47):
        pen.disc(GOLD, ring, 15)
    eyes(pen, mood, away=16, y=47, radius=12, lid=shade)
    _beak(pen, mood)
    if mood is Mood.SAD:  # the crown slips
        pen.tilt = 13
    pen.rounded(GOLD, 1, (39, 24), (36, 9), (44, 15), (50, 6), (56, 15), (64, 9), (61, 24))
    pen.line(DARK_GOLD, 3, (39, 24), (61, 24))
    pen.disc(rgb("#F0435F"), (50, 17.5), 2.4)


def _beak(pen: Pen, mood: Mood) -> None:
    horn = rgb("#FF8F2E")
    if mood is Mood.GLAD:
        pen.rounded(horn, 2, (43.5, 61), (56.5, 61), (50, 74))
        pen.rounded(INK, 1, (45, 62), (55, 62), (50, 70.5))
        pen.rounded(horn, 2, (50, 55), (56, 59), (50, 62), (44, 59))
        return
    tips = {Mood.CALM: (50, 68), Mood.THINKING: (54, 66), Mood.SAD: (50, 72)}
    pen.rounded(horn, 2, (50, 56), (55, 60), tips[mood], (45, 60))


def racket(pen: Pen) -> None:
    """Only the shape: it is shown in the player's own colour."""
    pen.tilt = 40
    y, across, down = 29, 23, 29
    for offset in (-13.5, -4.5, 4.5, 13.5):
        reach = down * sqrt(1 - (offset / across) ** 2)
        pen.line(INK, 1.6, (MIDDLE + offset, y - reach), (MIDDLE + offset, y + reach))
    for offset in (-18, -9, 0, 9, 18):
        reach = across * sqrt(1 - (offset / down) ** 2)
        pen.line(INK, 1.6, *pair(reach, y + offset))
    pen.line(INK, 5.5, *arc((MIDDLE, y), across, down))
    for throat in both_sides((36, 53), (49, 74)):
        pen.line(INK, 4.5, *throat)
    pen.line(INK, 6, (50, 73), (50, 82))
    pen.box(INK, FRect(45, 80, 10, 24), 3)
