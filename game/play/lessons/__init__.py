"""Learn to count: the lessons, and a player's way through one."""
