"""The lessons' keys alone, so that the menu can count them without loading the lessons."""

LESSON_KEYS = "join", "strip", "corner", "size", "grid", "overlap", "squares", "court"
