"""What the player is doing: the current figure, the draft and the rounds. It needs no window."""
