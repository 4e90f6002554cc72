"""What comes of reading the objects that a destroy has deleted."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError

_FIX = (
    "The destroy worked. This Read came after it, as one does when an object is deleted outside Terraform.\n"
    "Read must check for a missing object before it uses the response, and drop it from the state."
)


class CrashAfterDestroy(DiagnosticError):
    """A provider crashed while it read a deleted object. `still_there` is what the other reads found."""

    def __init__(self, crashes: Iterable[Diagnostic], still_there: list[Address]) -> None:
        super().__init__(replace(crash, fix=_FIX) for crash in crashes)
        self.still_there = still_there


def found_unless_crashed(found: Iterable[Address], crashes: Sequence[Diagnostic]) -> list[Address]:
    in_order = sorted(found, key=lambda address: address.sort_key)
    if crashes:
        raise CrashAfterDestroy(crashes, in_order)
    return in_order
