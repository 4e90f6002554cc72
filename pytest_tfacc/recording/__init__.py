"""Keeps an import path of release 0.1.0 working."""
