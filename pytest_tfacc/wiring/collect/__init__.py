"""Finding the acceptance tests, their steps and their cassettes."""
