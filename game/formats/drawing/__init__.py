"""Figures drawn in characters."""
