"""The reference engine's own errors, in Terraform's words. A provider's are passed on as they are."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pytest_tfacc.model.actions import ACTION_SUMMARIES
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code


class Worded(NamedTuple):
    summary: str
    detail: str
    is_error: bool
    source: str = ""
    subject: str = ""


def in_terraforms_words(
    diagnostic: Diagnostic, sources: Mapping[str, str], provider_of: Callable[[str], str]
) -> Worded:
    has_subject = diagnostic.code is Code.PROVIDER_ERROR and diagnostic.summary not in ACTION_SUMMARIES
    subject = diagnostic.address or "" if has_subject else ""
    return Worded(diagnostic.summary, diagnostic.detail, diagnostic.is_error, diagnostic.source, subject)
