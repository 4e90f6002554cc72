"""A program that stands in for the CLI under `TF_ACC_TERRAFORM_PATH`, and the server behind it."""
