"""Where each arrow takes the ring that aims a shot. It knows nothing of which shots are good."""

from collections.abc import Sequence

from game.board.board import Board
from game.puzzle.figure import Node


def aimed(board: Board, start: Node, free: Sequence[Node], direction: tuple[int, int]) -> Node:
    """Up and down go to the next row with a free corner, and left and right along the row.

    So every free corner can be reached. At the end of a row, it goes on to the nearest beyond.
    """
    dx, dy = direction
    x, y = board.position(start)

    def offset(corner: Node) -> tuple[float, float]:
        corner_x, corner_y = board.position(corner)
        return corner_x - x, corner_y - y

    def rank(corner: Node) -> tuple[float, float]:
        across, down = offset(corner)
        return abs(down), abs(across)

    ahead = [c for c in free if dx * offset(c)[0] + dy * offset(c)[1] > 0]
    return min(ahead, key=rank, default=start)
