"""Buttons, dialogs and notices."""
