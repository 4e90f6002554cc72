"""Judging a trial, and making what it found small and ready to use."""
