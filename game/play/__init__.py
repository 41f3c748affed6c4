"""The rules of each mode, free of pygame and of storage."""
