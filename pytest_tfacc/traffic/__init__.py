"""Reading HTTP calls: the formats of their bodies, what a request means, and the search for a value."""
