"""The screens of Beat the clock."""
