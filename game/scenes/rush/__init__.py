"""The screens of a Rush, a drill and a second try."""
