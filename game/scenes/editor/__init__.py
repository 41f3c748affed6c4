"""Draw your own."""
