"""Rush: quick challenges against the clock, with their drills and second tries."""
