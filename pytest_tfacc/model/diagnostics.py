"""Errors and warnings from providers and engines."""

from collections.abc import Iterable
from dataclasses import dataclass

from pytest_tfacc.model.findings import Code
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.value import Value


@dataclass(frozen=True, repr=False)
class Mismatch:
    """The values that a contract violation is about, as far as the engine knows them."""

    expected: tuple[Value, ...] = ()
    """Any of these would have been right."""
    actual: Value | None = None
    element: Value | None = None
    """A planned element that the resulting set lacks, where the engine knows no more."""


@dataclass(frozen=True, repr=False)
class Diagnostic:
    summary: str
    detail: str = ""
    is_error: bool = True
    code: Code = Code.PROVIDER_ERROR
    """The finding that it becomes, if it is an error that the test did not expect."""
    address: str | None = None
    path: AttributePath = ()
    source: str = ""
    """The place in the config: `file:line:column`, then the line itself."""
    fix: str = ""
    mismatch: Mismatch | None = None

    def __str__(self) -> str:
        return f"{self.summary}: {self.detail}" if self.detail else self.summary

    def __repr__(self) -> str:
        return f"<{'Error' if self.is_error else 'Warning'} {str(self)!r}>"


class DiagnosticError(Exception):
    """An engine or a provider could not go on."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
