"""The stack, the lit line and the key on screen, against a plain recursive search."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.puzzle import Figure, count_rectangles
from game.puzzle.rectangle import as_key
from game.puzzle.trace import Trace
from game.scenes.solution.listing import jobs_of
from game.scenes.solution.stack import call_at, depth_of
from tests import oracle

HEADINGS = (1, 0), (0, 1), (-1, 0), (0, -1)


def recursive_search(segments, short):
    """Each event as (line, stack, key), with points for nodes. It uses none of the engine."""
    edges = oracle.unit_edges(segments)

    def drawn(x, y, dx, dy):
        return (min(x, x + dx), min(y, y + dy), "-" if dx else "|") in edges

    def neighbour(point, heading):
        (x, y), (dx, dy) = point, HEADINGS[heading % 4]
        while drawn(x, y, dx, dy):
            x, y = x + dx, y + dy
            if drawn(x, y, dy, dx) or drawn(x, y, -dy, -dx):
                return x, y
        return None

    events, keys, stack = [], set(), []

    def note(line, key=None):
        events.append(
            (
                line,
                [(*frame[:2], tuple(frame[2]), frame[3], tuple(frame[4])) for frame in stack],
                key,
            )
        )

    def visit(point, heading, turns, turned):
        if heading is None:
            headings = [0] if short else range(4)
        else:
            headings = [heading + 1, heading, heading - 1][: 3 - short]
        ways = {neighbour(point, h): h % 4 for h in headings if neighbour(point, h)}
        stack.append(frame := [point, None, [], None, list(ways)])
        if heading is not None:
            note("FIRST_EDGE" if len(stack) == 2 else "COUNT_TURNS" if turned else "DEEPER")
            if not ways:
                note("EACH_WAY")
        for other, onward in ways.items():
            frame[3] = frame[4].pop(0)
            turn, path = heading not in (None, onward), [f[0] for f in stack]
            frame[1], returned = turns + turn, False
            if turns + turn > 3:
                note("FOURTH_TURN")
            elif other in path[1:]:
                note("ON_PATH")
            elif other == path[0]:
                key = tuple(sorted(path, key=lambda p: p[::-1]))
                note("DUPLICATE" if key in keys else "NEW", key)
                keys.add(key)
            else:
                visit(other, onward, turns + turn, turn)
                returned = True
            frame[2:4] = [*frame[2], other], None
            if returned:
                note("BACK_UP")
        stack.pop()

    for y in range(oracle.SIZE + 1):
        for x in range(oracle.SIZE + 1):
            flat, upright = (
                any(drawn(x, y, *HEADINGS[h]) for h in pair) for pair in ((0, 2), (1, 3))
            )
            if flat and upright and (not short or neighbour((x, y), 1)):
                visit((x, y), None, 0, False)
    return events


@settings(max_examples=40)
@given(oracle.figures, st.booleans(), st.randoms(use_true_random=False))
def test_any_step_shows_what_the_recursion_holds(segments, short, random):
    figure = Figure(segments)
    assume(count_rectangles(figure))
    events, trace = recursive_search(segments, short), Trace(figure, short=short)
    assert len(events) == trace.length

    def points(nodes):
        return tuple(node.point for node in nodes)

    start = random.randrange(trace.length)
    onward = range(start, min(start + 150, trace.length))
    for number in (*onward, *onward[::-1], *(random.randrange(trace.length) for _ in range(30))):
        step = trace.at(number).step
        frames = (call_at(figure, short, step, depth) for depth in range(depth_of(step)))
        stack = [
            (
                f.node.point,
                f.turns,
                points(f.tried),
                f.current and f.current.point,
                points(f.waiting),
            )
            for f in frames
        ]
        key = points(as_key(step.path[:-1])) if step.rectangle else None
        assert (jobs_of(step, is_new_start=False)[0].name, stack, key) == events[number]
