"""Figures as text, codes and paper."""
