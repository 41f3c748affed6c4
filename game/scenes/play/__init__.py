"""Play, Beat the clock, Rush and the daily puzzle: one scene under different rules."""
