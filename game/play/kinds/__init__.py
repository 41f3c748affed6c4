"""The back end of each kind of play."""
