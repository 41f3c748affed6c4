"""What each page of help says."""

from typing import NamedTuple

from game.kit.io.actions import DIRECTIONS, Action
from game.puzzle.geometry import Box
from game.shell.routes import Topic


class Card(NamedTuple):
    name: str
    text: str
    box: Box | None = None  # shown on the example figure


class Page(NamedTuple):
    title: str
    cards: tuple[Card, ...]
    controls: tuple[tuple[str | tuple[Action, ...], str], ...]


ARROWS = tuple(DIRECTIONS)
STRETCH = "stretch"  # stands for a held key or button and an arrow
EVERYWHERE = (
    ((Action.BACK,), "Pause, or go back"),
    ((Action.TAB,), "Move to the buttons"),
    ((Action.MUTE,), "Mute"),
    ((Action.FULL_SCREEN,), "Full screen"),
    ((Action.COPY, Action.PASTE), "Copy a code, paste a figure"),
    ((Action.PRINT,), "Print a worksheet"),
)
_PICKING = (
    (ARROWS, "Move the ball"),
    ((Action.SELECT,), "Pick a region, or let it go"),
    (STRETCH, "Stretch your pick"),
    ((Action.ADD,), "Add"),
    ((Action.CLEAR,), "Clear your pick"),
)
_CHOOSING = (ARROWS, "Move"), ((Action.SELECT,), "Choose")
_PAGING = (((Action.PREVIOUS, Action.NEXT), "Turn the page"),)

PAGES = {
    Topic.ROUND: Page(
        "Find every rectangle that the lines make",
        (
            Card(
                "Pick and add",
                "Click regions that fill a rectangle, then press Add. Squares count too.",
                Box(2, 0, 4, 2),
            ),
            Card(
                "Or drag", "Drag from one corner to the opposite one, and let go.", Box(2, 0, 7, 2)
            ),
            Card(
                "Count by corner",
                "Each top-left corner counts your finds. Or click its letter, and pencil a count.",
                Box(0, 0, 4, 4),
            ),
            Card(
                "Answer",
                "Give the number, or find them all. On the clock, a wrong shape costs 5 s.",
                Box(0, 0, 7, 4),
            ),
        ),
        (
            *_PICKING,
            ((Action.RUN, Action.DONE), "Pencil; say how many"),
            ((Action.DELETE, Action.UNDO), "Rub out a mark; bring it back"),
            ((Action.HINT, Action.TOTAL), "Hint; show the total"),
            ((Action.PREVIOUS, Action.NEXT), "Look through the gallery"),
            ((Action.WHY,), "Why is it a rectangle, or not?"),
            ((Action.RETRY,), "Start again"),
        ),
    ),
    Topic.CHALLENGE: Page(
        "One goal at a time",
        (
            Card(
                "Read the goal",
                "It names a corner, a star or a size. Drag out each rectangle that fits.",
                Box(0, 0, 4, 2),
            ),
            Card(
                "The missing one", "The thumbnails show all but one. Add that one.", Box(0, 0, 4, 4)
            ),
            Card("How many?", "Count in your head, and press the number.", Box(4, 0, 7, 4)),
            Card(
                "Keep moving",
                "The combo drops when its bar runs dry. A pass shows the answer and costs 5 s.",
                Box(0, 2, 7, 4),
            ),
        ),
        (
            *_PICKING,
            ("1 to 9", "Say how many"),
            ((Action.SKIP,), "Pass"),
            ((Action.RETRY,), "Start again"),
        ),
    ),
    Topic.MATCH: Page(
        "A rally of rectangles",
        (
            Card(
                "Hit",
                "The ball is on a corner. Click a dot at the far corner of a rectangle from it.",
                Box(0, 0, 4, 2),
            ),
            Card(
                "Win a point",
                "Leave the other side no way out. Four points win a game, and two games the match.",
            ),
            Card(
                "Think ahead",
                "A point starts with a win to find. Try the shot that leaves the fewest ways out.",
            ),
            Card("Lose a point", "Make no rectangle, run out of time, or be left with no way out."),
        ),
        (
            (ARROWS, "Move the ring"),
            ((Action.SELECT,), "Hit, or go on to the next point"),
            ((Action.RETRY,), "Try a lost point again, or a rematch"),
        ),
    ),
    Topic.RESULTS: Page(
        "Learn from a run",
        (
            Card(
                "The coach",
                "It names a sort of rectangle only when you clearly"
                " pass over that sort more than the rest.",
            ),
            Card("Practise", "A drill is five quick challenges on that sort. It sets no record."),
            Card(
                "Look back",
                "Click a miss to go back and find it, or to try its challenge again.",
            ),
        ),
        (
            ((Action.RUN,), "Practise"),
            ((Action.RETRY,), "Again"),
            ((Action.NEXT,), "Next figure"),
            ((Action.SOLUTION,), "Solution, or review"),
            ((Action.HINT,), "Go back to the misses"),
            ((Action.PAGE_UP, Action.PAGE_DOWN), "Look through the thumbnails"),
        ),
    ),
    Topic.LESSON: Page(
        "Learn to count",
        (
            Card("One sentence at a time", "Do what the sentence under the figure says."),
            Card(
                "The table",
                "It keeps your count. Point at a small picture to see it on the figure.",
            ),
            Card(
                "The tick",
                "Count the last figure right first time, with no hint. You can always try another.",
            ),
        ),
        (
            (ARROWS, "Move the ball, or change a bar"),
            ((Action.SELECT,), "Pick a region, or let it go"),
            ((Action.ADD,), "Add, answer, or go on"),
            ("0 to 9", "Enter a number"),
            ((Action.RUN,), "Pencil, on the last figure"),
            ((Action.HINT,), "Hint"),
            ((Action.PREVIOUS, Action.NEXT), "Look through the pictures"),
        ),
    ),
    Topic.SOLUTION: Page(
        "How the search finds them all",
        (
            Card(
                "Weights",
                "Flat edges weigh 0 and upright ones 1, so a change of weight is a turn,"
                " to the path's own right or left.",
            ),
            Card(
                "The stack",
                "It has a row for each point on the path, with the neighbours tried,"
                " now, and still waiting.",
            ),
            Card(
                "The key",
                "A closed path's letters, sorted, are the same from any corner."
                " That exposes duplicates.",
            ),
            Card(
                "Explore",
                "Click a line of the code to run to it, or a corner to search from there."
                " At the end, click a size.",
            ),
        ),
        (
            ((Action.SELECT,), "Run or pause"),
            ((Action.LEFT, Action.RIGHT), "Step back or on"),
            ((Action.PREVIOUS, Action.NEXT), "Previous or next find"),
            ((Action.DONE, Action.SKIP), "Next duplicate or backtrack"),
            ((Action.LESS, Action.MORE), "Slower or faster"),
            ((Action.UP, Action.DOWN), "Zoom a crowded figure"),
            ((Action.TOTAL,), "The stack, or the list"),
            ((Action.SWITCH,), "Full or short search"),
            ((Action.WHY,), "Why is it a rectangle?"),
            ((Action.END,), "The answer"),
        ),
    ),
    Topic.WHY: Page(
        "How the game judges a pick",
        (
            Card(
                "NormalizeRect",
                "It turns any pick into one rectangle with one name,"
                " or finds the step at which that fails.",
            ),
            Card(
                "Nodes and extremes",
                "A node is a lettered point where two lines meet."
                " XMin, XMax, YMin and YMax are how far the nodes reach. Y grows downward.",
            ),
            Card(
                "It is free",
                "It shows only the pick that you asked about,"
                " so your round can still set a record.",
            ),
        ),
        (
            ((Action.LEFT, Action.RIGHT), "Step back or on"),
            ((Action.LESS, Action.MORE), "Zoom a crowded figure"),
        ),
    ),
    Topic.EDITOR: Page(
        "Draw a figure of your own",
        (
            Card(
                "Draw",
                "Drag straight for a line, and diagonally for a box."
                " The count follows as you draw.",
            ),
            Card("Erase", "Right-click a piece, or drag across several."),
            Card(
                "Keep it",
                "The draft is always kept. Save gives it a name and a place among your figures.",
            ),
        ),
        (
            (ARROWS, "Move the cursor"),
            ((Action.SELECT,), "Start or end a stroke"),
            ((Action.ERASE,), "Draw or erase"),
            ((Action.MIRROR_X, Action.MIRROR_Y), "Mirrors"),
            ((Action.UNDO, Action.REDO), "Undo, redo"),
            ((Action.SAVE,), "Save"),
            ((Action.RUN, Action.SOLUTION), "Play it, or see its solution"),
        ),
    ),
    Topic.PICKER: Page(
        "Choose what to play",
        (
            Card(
                "Stars",
                "One for clearing it, two with no help or wrong answer, three within par time too.",
            ),
            Card(
                "Bring your own",
                "Draw one, or open a code, a file or a grid such as 4x4. Drop or paste a picture.",
            ),
            Card(
                "Pass it on",
                "A code holds the whole figure, and can be shown large. A worksheet has a key.",
            ),
        ),
        (*_CHOOSING, *_PAGING),
    ),
    Topic.PLAYERS: Page(
        "Several players on one computer",
        (
            Card(
                "Take turns",
                "Choose a name to play as that player. The game opens on the last one chosen.",
            ),
            Card(
                "Move a player",
                "Each has one file. Copy it into another computer's folder, and they appear there.",
            ),
            Card(
                "Nothing is lost",
                "A removed player's file goes to the folder called removed."
                " Move it back to undo that.",
            ),
        ),
        (*_CHOOSING, *_PAGING),
    ),
    Topic.PICTURE: Page(
        "From a picture to a figure",
        (
            Card("Check", "The bright lines are what was read. A ring marks something in doubt."),
            Card("Change a piece", "Click a piece of line to turn it off, or a gap to fill it."),
            Card(
                "Straighten and crop",
                "Drag the four corners onto the figure's own. Only what is inside them is read.",
            ),
        ),
        (
            (ARROWS, "Choose a piece or a corner"),
            ((Action.PREVIOUS, Action.NEXT), "Go round the doubts and corners"),
            ((Action.SELECT,), "Change the piece; hold the corner"),
            ((Action.SWITCH,), "Count ruled paper, or leave it out"),
            ((Action.HINT,), "Choose a square in a photo"),
            ((Action.ADD,), "Accept"),
            ((Action.ERASE,), "Open the editor, with the picture"),
            ((Action.CLEAR,), "Start again"),
        ),
    ),
    Topic.RECORDS: Page(
        "Your records",
        (
            Card(
                "Bests",
                "Each figure has a best for each clock. A best needs one sitting.",
            ),
            Card(
                "Help",
                "A round with a hint, or whose answer you saw, sets no best.",
            ),
            Card(
                "The streak",
                "It counts the daily puzzles cleared in a row. A past day does not mend it.",
            ),
        ),
        _PAGING,
    ),
    Topic.SETTINGS: Page(
        "Make it suit you",
        (
            Card(
                "Settings",
                "Each applies at once, and is saved."
                " The line under them explains the one you point at.",
            ),
            Card(
                "Keys",
                "Any action can have another key. The arrows, Enter, Esc and Tab always work too.",
            ),
            Card("For a class", "The light theme and larger text suit a projector."),
        ),
        _CHOOSING,
    ),
}
