"""The rules of Match: courts, rallies, the score and the rivals."""
