"""The solution: the real search, animated."""
