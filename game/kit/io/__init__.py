"""The window, input, sound and background work."""
