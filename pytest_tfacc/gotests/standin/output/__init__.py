"""What Terraform would print: its JSON, its plans and its diagnostics."""
