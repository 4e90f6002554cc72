"""Making up values for a schema, and writing them as HCL."""
