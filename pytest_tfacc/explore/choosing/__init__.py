"""Choosing the experiments and their values, before anything is written."""
