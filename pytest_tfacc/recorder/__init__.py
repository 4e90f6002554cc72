"""One test's HTTP traffic: recorded, replayed, or only watched."""
