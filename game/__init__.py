"""How Many Rectangles? Only `game.puzzle` is public; every other module is internal."""

__version__ = "4.0.0"
TITLE = "How Many Rectangles?"
