"""The pieces of a match on the round screen."""
