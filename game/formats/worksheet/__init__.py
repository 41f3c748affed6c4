"""Figures on paper. Lengths are millimetres, and sizes of type are points."""

MAX_FIGURES = 60
MAX_TITLE = 200
