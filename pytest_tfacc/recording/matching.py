"""Keeps an import path of release 0.1.0 working."""

from pytest_tfacc.traffic.meaning import Meaning

__all__ = ["Meaning"]
