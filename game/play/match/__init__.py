"""Match: courts, deals, rallies, the score, the rivals and their ladder."""
