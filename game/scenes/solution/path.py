"""The search on the board: the path, its turns, and the ball."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position, between
from game.kit.draw.easing import ease_in_out, ease_out
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.puzzle import Step, StepKind
from game.puzzle.figure import Node
from game.scenes.solution.stack import edge_weight

CLOSING_SHARE = 0.15  # the ball spends this much of a find's time on the last edge
PROBE_REACH = 0.55  # how far along an edge the ball tries a way that it skips
# How far along its edge the ball is when the edge's weight shows, and when its far letter lights.
WEIGHT_SHOWS, LETTER_LIGHTS = 0.5, 0.9
SHORTEST_WEIGHTED = 24  # a weight would bury a shorter line
WEIGHT_ROOM = 22  # with less than this between two letters, the weight stands beside the line
WEIGHT_ASIDE = 19  # and this far from it

Leg = tuple[Position, Position]


class _Motion(NamedTuple):
    settled: tuple[Node, ...]  # the part of the path that stands still
    target: Node | None  # the node that the ball is moving to, or back from
    share: float  # of the way from the settled end to the target


def draw_search(
    board: Board, step: Step, progress: float, letters: bool, hurrying: bool, is_dead_end: bool
) -> None:
    canvas, theme = board.canvas, board.canvas.theme
    colour = theme.accent if step.kind is StepKind.NEW else theme.path
    settled, target, share = _motion(step, progress)
    start = board.position(settled[-1])
    ball = between(start, board.position(target), share) if target else start

    board.draw_ground()
    if step.rectangle:
        faded_in = ease_out(progress / CLOSING_SHARE - 1)
        if step.kind is StepKind.NEW:
            board.tint_box(step.rectangle.box, board.wash(theme.highlight, 0.45 * faded_in))
        elif not hurrying:
            board.tint_box(step.rectangle.box, board.wash(theme.text, 0.2 * faded_in))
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
        # A letter would hide the ball, so there it shows as a halo.
        for node in (settled[-1], target):
            if node and dist(ball, board.position(node)) < board.letter_radius:
                canvas.disc(board.position(node), board.letter_radius + 4.5, theme.accent)
    if letters:
        reached = step.path if share > LETTER_LIGHTS or not target else settled
        board.draw_letters(dict.fromkeys(reached, colour))
    if not hurrying:
        weighted = step.path if share > WEIGHT_SHOWS else settled
        weights = _draw_weights(board, weighted, step.turns)
        _draw_tags(board, step, legs, colour, weights, is_dead_end)


def _motion(step: Step, progress: float) -> _Motion:
    if step.kind is StepKind.BACKTRACK:
        return _Motion(step.path, step.other, 1 - ease_in_out(progress))
    if step.kind is StepKind.DEAD_END:
        return _Motion(step.path, step.other, PROBE_REACH * ease_in_out(progress))
    share = progress / CLOSING_SHARE if step.rectangle else progress
    return _Motion(step.path[:-1], step.path[-1], ease_in_out(share))


def _draw_weights(board: Board, path: Sequence[Node], turns: Sequence[Node]) -> list[FRect]:
    """One on each edge, or on each straight leg of a crowded board. Returns their places."""
    canvas = board.canvas
    stops = path
    if not board.has_room_for_letters:
        stops = [node for node in path if node in (path[0], *turns, path[-1])]
    chips: list[FRect] = []
    for one, other in pairwise(stops):
        start, end = board.position(one), board.position(other)
        length = dist(start, end)
        if length < SHORTEST_WEIGHTED:
            continue
        x, y = between(start, end, 0.5)
        chip = around((x, y), 17, 19)
        if length < 2 * board.letter_radius + WEIGHT_ROOM:
            dx, dy = (WEIGHT_ASIDE, 0) if one.x == other.x else (0, WEIGHT_ASIDE)
            is_taken = chip.move(-dx, -dy).collidelist(chips) >= 0
            chip = chip.move(dx, dy) if is_taken else chip.move(-dx, -dy)
        chips.append(chip)
        if board.rect.contains(chip):
            canvas.panel(chip, canvas.theme.background, 4)
            canvas.badge(str(edge_weight(one, other)), chip.center, 12, canvas.theme.path)
    return chips


def _draw_tags(
    board: Board,
    step: Step,
    legs: list[Leg],
    colour: Colour,
    weights: list[FRect],
    is_dead_end: bool,
) -> None:
    """Each tag takes a place beside its node that covers no letter, weight, tag or path."""
    tags = [(f"turn {n}", step.path.index(node), colour) for n, node in enumerate(step.turns, 1)]
    if step.kind is StepKind.DEAD_END:
        verdict = "dead end" if is_dead_end else "skip"
        tags.append((verdict, len(step.path) - 1, board.canvas.theme.warning))
    taken = list(weights)
    if board.has_room_for_letters:
        size = 2 * board.letter_radius
        taken += [around(board.position(node), size, size) for node in board.figure.nodes]
    for start, end in legs:
        taken.append(FRect(start, (0, 0)).union(FRect(end, (0, 0))).inflate(8, 8))
    for text, index, ink in tags:
        for place in _tag_places(board, text, step.path, index):
            rect = board.tag_rect(text, place)
            if rect.collidelist(taken) < 0:
                board.tag(text, place, ink)
                taken.append(rect)
                break


def _tag_places(board: Board, text: str, path: Sequence[Node], index: int) -> list[Position]:
    """Around a node of the path, best first: diagonally outside its bend, and last in line."""
    x, y = at = board.position(path[index])
    before, after = path[index - 1], path[min(index + 1, len(path) - 1)]
    inside_bend = between(board.position(before), board.position(after), 0.5)
    reach = board.tag_rect(text, at).w / 2 + 13
    diagonal = [(x + dx, y + dy) for dy in (-22, 22, -29, 29) for dx in (reach, -reach)]
    diagonal.sort(key=lambda place: dist(place, inside_bend), reverse=True)
    return [*diagonal, (x + reach + 4, y), (x - reach - 4, y), (x, y - 29), (x, y + 29)]
