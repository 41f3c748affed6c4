"""Figures on paper."""

MAX_FIGURES = 60
MAX_TITLE = 200
