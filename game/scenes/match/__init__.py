"""The screens of Match."""
