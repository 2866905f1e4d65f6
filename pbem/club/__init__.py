"""The rating list and tournaments."""
