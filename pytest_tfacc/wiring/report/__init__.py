"""The end of a run: its records, its verdict and its reports."""
