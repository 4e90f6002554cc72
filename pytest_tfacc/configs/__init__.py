"""The configs that a test gives: reading them, staging their files, and what their text alone tells."""
