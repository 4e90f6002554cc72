"""Running a provider's own Go acceptance tests."""
