"""A figure on screen."""
