"""How a round went, and what to try next."""
