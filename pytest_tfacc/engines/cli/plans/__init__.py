"""Reading a plan that the CLI has saved."""
