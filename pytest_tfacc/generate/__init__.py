"""Sample values, and resource blocks written from values."""
