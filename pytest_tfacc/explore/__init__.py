"""Exploring: generating the steps that nobody wrote from one config, and judging what they lead to."""
