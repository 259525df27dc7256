"""What an event, an action, a sender and a record are."""
