"""Who may see what, and publishing it."""
