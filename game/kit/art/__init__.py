"""Pictures drawn by code: the rivals and the prizes."""
