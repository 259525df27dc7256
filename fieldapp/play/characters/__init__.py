"""Sheets and all that is done to them, and the flags raised for storytellers."""
