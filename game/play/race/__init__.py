"""Beat the clock: a whole figure, against par."""
