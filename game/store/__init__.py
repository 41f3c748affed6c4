"""The one SQLite file: rounds, records, settings and the player's figures."""
