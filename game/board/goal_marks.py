"""What a challenge points at on the board."""

from game.board.board import LETTER_RADIUS, Board
from game.play.goals import Scope


def draw_goal(board: Board) -> None:
    """Every node is a dot, and only what the goal names stands out."""
    canvas, theme, goal = board.canvas, board.canvas.theme, board.puzzle.goal
    for node in board.figure.nodes:
        canvas.disc(board.position(node), board.line_width + 1.5, theme.text)
    if goal.scope is Scope.CORNER:
        corner_x, corner_y = goal.about
        corner = board.figure.node_at[corner_x, corner_y]
        x, y = at = board.position(corner)
        for end in ((x + 34, y), (x, y + 34)):
            canvas.stroke(at, end, theme.path, board.line_width + 4)
        canvas.disc(at, LETTER_RADIUS + 10, theme.path, ring=2.5)
        board.letter(corner, at, LETTER_RADIUS + 3, theme.path)
    elif goal.scope is Scope.COVER:
        (region_number,) = goal.about
        at = board.main_tile(board.figure.regions[int(region_number)]).center
        canvas.disc(at, 19, theme.background)
        canvas.star(at, 15, theme.path)
