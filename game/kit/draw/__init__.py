"""Drawing in layout units."""
