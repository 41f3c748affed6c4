"""What the games' screens share: pausing and time, and the widgets of a hunt."""
