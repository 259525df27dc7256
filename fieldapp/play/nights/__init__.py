"""Nights and their reports."""
