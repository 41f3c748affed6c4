"""A round in any mode."""
