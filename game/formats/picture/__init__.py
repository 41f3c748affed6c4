"""Pictures of figures: `loading` decodes a file, and `tracing` finds the figure in it."""
