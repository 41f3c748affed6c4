"""The solution reveal: the real search, animated."""
