"""Running one acceptance test, from its set-up to its final destroy."""
