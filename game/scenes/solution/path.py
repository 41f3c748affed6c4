"""The search on the board: the path, its turns, and the ball."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position, between
from game.kit.draw.easing import ease_in_out, ease_out
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.puzzle import Step, StepKind
from game.puzzle.figure import Node

CLOSING_SHARE = 0.15  # of a find's time, the ball spends on the last edge
PROBE_REACH = 0.55


def draw_search(board: Board, step: Step, progress: float, letters: bool, hurrying: bool) -> None:
    canvas, theme = board.canvas, board.canvas.theme
    colour = theme.accent if step.kind is StepKind.NEW else theme.path
    settled, target, share = _motion(step, progress)
    start = board.position(settled[-1])
    ball = between(start, board.position(target), share) if target else start

    board.draw_ground()
    if step.rectangle and (step.kind is StepKind.NEW or not hurrying):
        wash = theme.highlight if step.kind is StepKind.NEW else theme.text
        strength = ease_out(progress / CLOSING_SHARE - 1) * (
            0.45 if wash == theme.highlight else 0.2
        )
        board.tint_box(step.rectangle.box, board.wash(wash, strength))
    board.draw_lines(faint=True)
    bends = [settled[0], *step.turns, settled[-1]]
    legs = list(pairwise(map(board.position, bends)))
    for one, other in legs:
        board.lit_line(one, other, colour)
    if target and step.kind is StepKind.DEAD_END:
        canvas.dashes(start, board.position(target), theme.warning, max(2, board.line_width))
    else:
        board.lit_line(start, ball, colour)
    canvas.disc(board.position(step.path[0]), 19, colour, ring=2.5)
    board.ball(ball)
    if letters and board.has_room_for_letters:
        for node in filter(None, (settled[-1], target)):
            if dist(ball, board.position(node)) < board.letter_radius:  # it shows as a halo there
                canvas.disc(board.position(node), board.letter_radius + 4.5, theme.accent)
    if letters:
        reached = step.path if share > 0.9 or not target else settled
        board.draw_letters(dict.fromkeys(reached, colour))
    if not hurrying:
        _draw_tags(
            board,
            step,
            legs,
            colour,
            _draw_weights(board, step.path if share > 0.5 else settled, step.turns),
        )


def _motion(step: Step, progress: float) -> tuple[tuple[Node, ...], Node | None, float]:
    """The part of the path that stands still, the node the ball is moving to or from, how far."""
    if step.kind is StepKind.BACKTRACK:
        return step.path, step.other, 1 - ease_in_out(progress)
    if step.kind is StepKind.DEAD_END:
        return step.path, step.other, PROBE_REACH * ease_in_out(progress)
    share = progress / CLOSING_SHARE if step.rectangle else progress
    return step.path[:-1], step.path[-1], ease_in_out(share)


def _draw_weights(board: Board, path: Sequence[Node], turns: Sequence[Node]) -> list[FRect]:
    """On each edge; or on each straight leg, if the edges are too short to tell apart."""
    canvas, places = board.canvas, []
    stops = (
        path
        if board.has_room_for_letters
        else [n for n in path if n in (path[0], *turns, path[-1])]
    )
    for one, other in pairwise(stops):
        start, end, weight = board.position(one), board.position(other), int(one.x == other.x)
        if dist(start, end) < 24:
            continue  # it would bury so short a line
        x, y = between(start, end, 0.5)
        aside = 19 * (dist(start, end) < 2 * board.letter_radius + 22)
        places.append(chip := around((x - aside * weight, y - aside * (1 - weight)), 17, 19))
        if board.rect.contains(chip):
            canvas.panel(chip, canvas.theme.background, 4)
            canvas.badge(str(weight), chip.center, 12, canvas.theme.path)
    return places


def _draw_tags(
    board: Board,
    step: Step,
    legs: list[tuple[Position, Position]],
    colour: Colour,
    weights: list[FRect],
) -> None:
    """Each tag takes a place beside its node that covers no letter, tag or path."""
    tags = [(f"turn {n}", step.path.index(node), colour) for n, node in enumerate(step.turns, 1)]
    if step.kind is StepKind.DEAD_END:
        tags.append(("dead end", len(step.path) - 1, board.canvas.theme.warning))
    size = 2 * board.letter_radius
    nodes = board.figure.nodes if board.has_room_for_letters else ()
    taken = weights + [around(board.position(node), size, size) for node in nodes]
    taken += [FRect(a, (0, 0)).union(FRect(b, (0, 0))).inflate(8, 8) for a, b in legs]
    for text, index, ink in tags:
        x, y = at = board.position(step.path[index])
        ends = step.path[index - 1], step.path[min(index + 1, len(step.path) - 1)]
        inside = between(board.position(ends[0]), board.position(ends[1]), 0.5)
        reach = board.tag_rect(text, at).w / 2 + 13
        places = [
            (x + a * reach, y + b * out) for out in (22, 29) for b in (-1, 1) for a in (1, -1)
        ]
        places.sort(key=lambda place: -dist(place, inside))  # outside the bend, if there is room
        for place in [*places, (x + reach + 4, y), (x - reach - 4, y), (x, y - 29), (x, y + 29)]:
            rect = board.tag_rect(text, place)
            if rect.collidelist(taken) < 0:
                board.tag(text, place, ink)
                taken.append(rect)
                break
