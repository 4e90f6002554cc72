"""Choosing the recorded response to a request."""
