"""What any small pygame program needs. It imports nothing else of the game."""
