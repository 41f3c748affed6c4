"""Help on the screen that it was asked for on."""
