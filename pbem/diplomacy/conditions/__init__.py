"""Conditional orders: finding them in a text, what they may test, and whether it came true."""
