"""What every scene shares."""
