"""The window and everything shared by the scenes. Pixels exist only here."""
