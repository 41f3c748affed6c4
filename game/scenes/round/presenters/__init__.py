"""How each kind of play looks on the round screen, and what its input means."""
