"""The screens of Play and the daily puzzle."""
