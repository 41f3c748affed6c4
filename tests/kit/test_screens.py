"""Every screen at every size: nothing clips or overlaps, text is legible, keys reach it all."""

from itertools import combinations

import pygame
import pytest

from game.kit.draw import fonts
from game.kit.draw.canvas import Canvas
from game.kit.io.actions import DIRECTIONS, Action
from game.kit.widgets.focus import Focus
from game.kit.widgets.notices import Notices
from tests.tour import tour

SIZES = [(800, 540), (1280, 720), (1920, 1080), (800, 1280)]
USERS_TEXT = "Château"  # a long name may be shortened; our own words may not


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour[:3])
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def audit(game):
    """Draw one frame, checking each piece of text against the pixels that it lands on."""
    faults, inked = [], []
    stamp, shorten, shade, notices = Canvas.stamp, Canvas.shortened, Canvas.shade, Notices.draw

    def checked_stamp(canvas, text, area, pixels, colour, weight, align):
        surface, clip = canvas.surface, canvas.surface.get_clip()
        surface.set_clip(0, 0, 0, 0)
        place = stamp(canvas, text, area, pixels, colour, weight, align)
        surface.set_clip(clip)
        if place.w:
            ink = (
                fonts.render(text, weight, pixels, colour)[0]
                .get_bounding_rect(128)
                .move(place.topleft)
            )
            if not clip.contains(ink):
                faults.append(f"{text!r} is clipped")
            else:
                grounds = (
                    surface.get_at((ink.x + ink.w * n // 6, ink.centery)) for n in range(1, 6)
                )
                if (worst := min(contrast(colour, ground) for ground in grounds)) < 4.5:
                    faults.append(f"{text!r} has a contrast of {worst:.1f}")
            inked.append((text, ink))
        return stamp(canvas, text, area, pixels, colour, weight, align)

    def checked_shortening(canvas, text, *rest):
        short = shorten(canvas, text, *rest)
        if short != text and USERS_TEXT not in text:
            faults.append(f"{text!r} does not fit")
        return short

    def next_layer(draw):
        def checked(*arguments):
            pairs = combinations(inked, 2)
            faults.extend(f"{a!r} overlaps {b!r}" for (a, p), (b, q) in pairs if p.colliderect(q))
            inked.clear()
            draw(*arguments)

        return checked

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "stamp", checked_stamp)
        patch.setattr(Canvas, "shortened", checked_shortening)
        patch.setattr(Canvas, "shade", next_layer(shade))
        patch.setattr(Notices, "draw", next_layer(notices))
        game.send(pygame.WINDOWEXPOSED)
    window = game.context.canvas.rect
    faults += [f"{b.label} is off screen" for b in game.buttons if not window.contains(b.rect)]
    pairs = combinations(game.buttons, 2)
    return faults + [f"{a.label} covers {b.label}" for a, b in pairs if a.rect.colliderect(b.rect)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_in_both_themes_and_text_sizes(launch, size):
    game, faults = launch(size=SIZES[0]), []
    for stop in tour(game):
        game.resize(size)
        mixed = [(True, False), (False, True)] * (size == SIZES[0])
        for light, large in ((True, True), *mixed, (False, False)):
            game.context.change(light_theme=light, large_text=large)
            faults += [f"{stop}, {light=}, {large=}: {fault}" for fault in audit(game)]
        game.resize(SIZES[0])
    assert faults == []


def test_the_audit_notices_faults(game):
    def draw():
        canvas, rect = game.context.canvas, pygame.FRect(600, 5, 60, 20)
        canvas.text("dim", rect, 14, canvas.theme.panel)
        canvas.text("much too long to fit", rect, 14)
        canvas.text("edge", rect.move(-610, 0), 14)

    game.scene.draw = draw
    faults = " ".join(audit(game))
    assert all(kind in faults for kind in ("contrast", "does not fit", "overlaps", "clipped"))


def test_arrows_reach_every_button(game):
    """Without Tab, as on a d-pad. On a board, one Tab leads to the buttons first."""
    for stop in tour(game):
        buttons = game.buttons
        for button in buttons:
            button.adjust = button.adjust and (lambda _: None)
        has_board = (game.scene.dialog or game.scene).focus.has_board
        seen = [next(n for n, button in enumerate(buttons) if button.enabled)]
        for here in seen:
            for action in [*DIRECTIONS, *([Action.TAB] * has_board)]:
                focus = Focus(has_board)
                focus.index = here
                focus.on_action(buttons, action)
                seen += {focus.index} - {None, *seen}
        assert len(seen) == sum(button.enabled for button in buttons), stop


@pytest.mark.parametrize("size", [SIZES[0], SIZES[-1]], ids=str)
def test_a_notice_hides_no_button(launch, size):
    game = launch(size=size, large_text=True)
    notices = game.context.notices
    for stop in tour(game):
        if not game.scene.dialog:
            notices.clear()
            notices.tell("Sound off")
            game.wait(0.1, frame=0.1)
            (rect,) = notices._rects
            assert [b.label for b in game.buttons if b.rect.colliderect(rect)] == [], stop
            notices.clear()


@pytest.mark.parametrize("light", [False, True])
def test_a_frame_owes_nothing_to_the_one_before(launch, light):
    """Frames reuse buttons and thumbnails."""
    game = launch(size=(997, 611), light_theme=light)
    for stop in tour(game):
        surface = game.context.canvas.surface
        game.send(pygame.WINDOWFOCUSGAINED)
        reused = pygame.image.tobytes(surface, "RGB")
        surface.fill("magenta")
        game.send(pygame.WINDOWEXPOSED)
        same = pygame.image.tobytes(surface, "RGB") == reused
        assert same, stop


def test_no_screen_asks_the_database_while_it_draws(game):
    queries = []
    for stop in tour(game):
        connection = game.context.store.database._connection
        connection.set_trace_callback(queries.append)
        game.scene.render()
        connection.set_trace_callback(None)
        assert queries == [], stop
