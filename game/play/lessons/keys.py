"""The lessons' keys alone, so that the menu can count them without loading the lessons."""

# "size" is the key of "Be sure of one corner". Players' files hold it, so it cannot change.
LESSON_KEYS = "join", "strip", "corner", "size", "grid", "overlap", "squares", "court"
