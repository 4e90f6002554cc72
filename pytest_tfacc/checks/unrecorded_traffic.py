"""`unrecorded-traffic`: a verdict depends on API calls, and the provider's went past the recorder."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pytest_tfacc.checks.common import paragraphs
from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.step import Step
from pytest_tfacc.model.unheard import UnheardProvider, type_at

_CONNECTION_ERROR = re.compile(
    r"(?i)dial tcp|no such host|connection refused|network is unreachable|no route to host|i/o timeout"
    r"|x509: |name or service not known|failure in name resolution|nodename nor servname"
)
_ORIGIN = re.compile(r"https?://[\w.-]+(?::\d+)?(?=[/\"\s?]|$)")


def check(step: Step) -> Iterator[Finding]:
    expected = step.expected
    asked = [name for name in ("transitions", "calls") if getattr(expected, name)]
    verdicts = " and ".join(f"`{name}`" for name in asked or ["max_per_step"])
    for provider in step.unheard:
        changes = provider.changes
        if asked and not step.calls:  # The calls of a refresh are missed in the same way.
            changes = changes or provider.earlier_changes
        elif step.kind == "teardown" and provider.earlier_changes:  # An earlier step has told of it.
            continue
        if provider.has_http_api and changes and (asked or step.max_transitions):
            yield Finding(
                Code.UNRECORDED_TRAFFIC,
                f"provider {provider.name} changed objects with no call seen, "
                f"so {verdicts} cannot be checked in {step.title}",
                changes[0].address,
                evidence=f"It ran: {', '.join(map(str, changes))}\n"
                "Its calls went past the recorder, so they reach the real API on replay too.",
                fix=_cure(provider),
            )


def is_unseen(step: Step) -> bool:
    """Whether this finding fails the step, so that a count of zero calls would only mislead."""
    return not all(is_allowed(finding, step.allowances) for finding in check(step))


def with_connection_hint(error: Diagnostic, step: Step) -> Diagnostic:
    """Adds the cure to a connection error of a provider that the recorder has not heard from."""
    if error.code is not Code.PROVIDER_ERROR or not _CONNECTION_ERROR.search(" ".join(str(error).split())):
        return error
    type_, origin = type_at(error.address or ""), _ORIGIN.search(str(error))
    hints = (
        f"No call of provider {provider.name} reached the recorder.\n{_cure(provider, origin and origin[0])}"
        for provider in step.unheard
        if provider.has_http_api and (not type_ or type_ in provider.types)
    )
    return replace(error, fix=paragraphs(error.fix, *hints))


def _cure(provider: UnheardProvider, dialled: str | None = None) -> str:
    setting, table = provider.url_setting, f"[providers.{provider.name}]"
    name, url = setting.name or "<its URL argument>", setting.url or dialled or "<the API's URL>"
    if setting.has_local_endpoint:
        return (
            f"{table} has a local endpoint for {url} in `{name}`, but the client did not use it.\n"
            "Find the argument or variable from which this client takes its URL, and set that one too."
        )
    cause = "A client that ignores HTTPS_PROXY, or calls a loopback address, needs a local endpoint."
    if setting.place == "provider block":
        return (
            f'{cause}\nIn the test\'s provider block, set `{name}` to what tfacc.endpoint("{url}") returns.'
        )
    line = f'env.{name} = "{url}"' if setting.place == "env" else f"config = '{name} = \"{url}\"'"
    lead = "Keep the first of these lines, and add the second" if setting.url else "Add these lines"
    return f'{cause}\n{lead}, under {table}:\n  {line}\n  local_endpoints = ["{url}"]'
