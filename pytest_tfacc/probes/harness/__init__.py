"""What every probe runs on: a second copy of the provider, and responses that can be altered."""
