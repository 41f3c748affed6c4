"""Figures as tables of segments."""
