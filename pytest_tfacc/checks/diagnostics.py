"""Errors that the test did not expect, and the `error` and `warning` arguments."""

import dataclasses
import re
from collections.abc import Iterator, Sequence

from pytest_tfacc.checks.common import paragraphs
from pytest_tfacc.checks.responses import not_found_fix
from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.values.paths import format_path

_ORDINARY_ERRORS = (Code.PROVIDER_ERROR, Code.CONFIG_ERROR)


def check(step: Step) -> Iterator[Finding]:
    error, warning = step.expected.error, step.expected.warning
    unexpected = list(step.errors)
    if error is not None:
        # Ordinary errors come in groups, so one match accepts them all. A crash never passes that way.
        unexpected = [
            each for each in unexpected if each.code not in _ORDINARY_ERRORS and not _matches(error, each)
        ]
        yield from _require("error", error, step.errors, step)
    elif step.kind == "drift" and step.drift is None:
        # A refresh that fails is `undetected-drift`.
        unexpected = [each for each in unexpected if each.code is not Code.PROVIDER_ERROR]
    for each in dict.fromkeys([*unexpected, *step.forgiven]):
        yield as_finding(_with_advice(each, step))
    if warning is not None and all(_is_accepted(each, step) for each in unexpected):
        yield from _require("warning", warning, step.warnings, step)


def is_cut_short(step: Step) -> bool:
    """Whether an error fails the step anyway, so that its other unmet expectations would only be noise."""
    return step.expected.error is None and not all(_is_accepted(each, step) for each in step.errors)


def _is_accepted(error: Diagnostic, step: Step) -> bool:
    finding = as_finding(error)
    if step.kind == "drift" and step.drift is None and error.code is Code.PROVIDER_ERROR:
        finding = Finding(Code.UNDETECTED_DRIFT, "", error.address)
    return is_allowed(finding, step.allowances)


def describe(diagnostic: Diagnostic) -> str:
    return "\n".join(filter(None, (str(diagnostic), diagnostic.source)))


def _with_advice(error: Diagnostic, step: Step) -> Diagnostic:
    if error.code is not Code.PROVIDER_ERROR or error.fix:
        return error
    return dataclasses.replace(error, fix=not_found_fix(step, error.address))


def as_finding(diagnostic: Diagnostic) -> Finding:
    summary, _, rest = diagnostic.summary.strip().partition("\n")
    return Finding(
        diagnostic.code,
        summary,
        diagnostic.address,
        format_path(diagnostic.path) or None,
        evidence=paragraphs(rest, diagnostic.source, diagnostic.detail.strip()),
        fix=diagnostic.fix,
    )


def _require(
    kind: str, pattern: re.Pattern[str], found: Sequence[Diagnostic], step: Step
) -> Iterator[Finding]:
    if not any(_matches(pattern, diagnostic) for diagnostic in found):
        outcome = f"none of its {kind}s matches" if found else f"it gave no {kind}"
        yield Finding(
            Code.UNMET_EXPECTATION,
            f"{step.title} should give {'an' if kind == 'error' else 'a'} {kind} matching "
            f"/{pattern.pattern}/, but {outcome}",
            next((diagnostic.address for diagnostic in found), None),
            evidence="\n\n".join(map(describe, found)),
        )


def _matches(pattern: re.Pattern[str], diagnostic: Diagnostic) -> bool:
    as_printed = (
        f"{'Error' if diagnostic.is_error else 'Warning'}: {diagnostic.summary}\n\n{diagnostic.detail}"
    )
    texts = map(without_control_codes, (diagnostic.summary, diagnostic.detail, str(diagnostic), as_printed))
    return any(pattern.search(text) or pattern.search(" ".join(text.split())) for text in texts)
