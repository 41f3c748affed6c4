"""Choosing a figure, or several for a worksheet."""
