"""Which of a provider's types and attributes the tests exercise."""
