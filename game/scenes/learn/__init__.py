"""Learn to count: the list of lessons, and a lesson."""
