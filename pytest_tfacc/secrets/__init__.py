"""What is a secret, and keeping it out of cassettes, reports, logs and saved states."""
