"""Reading the CLI's errors and warnings."""
