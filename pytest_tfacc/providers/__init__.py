"""Launching provider binaries and speaking plugin protocols 5 and 6 to them."""
