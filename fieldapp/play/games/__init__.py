"""Games, their devices and tokens, and restoring them."""
