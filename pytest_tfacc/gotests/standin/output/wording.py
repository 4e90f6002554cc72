"""The reference engine's own errors, in Terraform's words. A provider's are passed on as they are."""

import json
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.gotests.standin.output.contract import violation_text
from pytest_tfacc.model.actions import ACTION_SUMMARIES
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code


class Worded(NamedTuple):
    summary: str
    detail: str
    is_error: bool
    source: str = ""
    subject: str = ""
    """What follows `with`."""
    names_block: bool = True
    """Whether the place ends in the header of its block."""


class _Rule(NamedTuple):
    """Terraform's text for the detail that fits a pattern. `{0}` and so on are the pattern's groups."""

    pattern: str
    detail: str
    summary: str = ""
    has_place: bool = True
    has_subject: bool = False
    names_block: bool = True


_UNTIL_APPLY = "depends on resource attributes that cannot be determined until apply"
_RULES = (
    _Rule(r'(No more than \d+ ".*" blocks are allowed)\.', "{0}"),
    _Rule(
        r'There is no managed resource (".*") definition in (.*)\.',
        "A managed resource {0} has not been declared in {1}.",
    ),
    _Rule(
        r'There is no data resource (".*") definition in (.*)\.',
        "A data resource {0} has not been declared in {1}.",
    ),
    _Rule(
        r'(An input variable with the name (".*") has not been declared\.)',
        "{0} This variable can be declared with a variable {1} {{}} block.",
    ),
    _Rule(
        r'(The root module input variable ".*" is not set, and has no default value\.)',
        "{0} Use a -var or -var-file command line argument to provide a value for this variable.",
        names_block=False,
    ),
    _Rule(
        r"(Resource .* has lifecycle\.prevent_destroy set), but the plan would destroy it\.",
        "{0}, but the plan calls for this resource to be destroyed. To avoid this error and continue with "
        "the plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan using the "
        "-target option.",
        names_block=False,
    ),
    _Rule(
        r"output\..* holds a sensitive value, so it must be explicitly marked as sensitive\.",
        "To reduce the risk of accidentally exporting sensitive data that was intended to be only internal, "
        "Terraform requires that any root module output containing sensitive data be explicitly marked as "
        "sensitive, to confirm your intent.\n\nIf you do intend to export this data, annotate the output "
        "value as sensitive by adding the following argument:\n    sensitive = true",
        names_block=False,
    ),
    _Rule(
        r'(".*") is saved in the state, so it cannot hold an ephemeral value\.',
        "Ephemeral values are not valid for {0}, because it is not a write-only attribute and must be "
        "persisted to state.",
        "Invalid use of ephemeral value",
        has_subject=True,
    ),
    _Rule(
        rf'(The "count" value {_UNTIL_APPLY})\.',
        "{0}, so Terraform cannot predict how many instances will be created. To work around this, use the "
        "-target argument to first apply only the resources that the count depends on.",
    ),
    _Rule(
        r"The provider detected that no object exists with the given id\.",
        "While attempting to import an existing object to {quoted}, the provider detected that no object "
        "exists with the given id. Only pre-existing objects can be imported; check that the id is correct "
        "and that it is associated with the provider's configured region or endpoint, or use "
        '"terraform apply" to create a new remote object for this resource.',
        has_place=False,
    ),
)
_UNKNOWN_TYPE = re.compile(r"The provider (\S+)( does not support .*)")
_PROVIDER_BLOCK = re.compile(r"((?:module\.[\w-]+\.)*)provider\.([\w-]+)(\.[\w-]+)?")
_VIOLATIONS = (Code.INVALID_PLAN, Code.INCONSISTENT_RESULT)


def in_terraforms_words(
    diagnostic: Diagnostic, sources: Mapping[str, str], provider_of: Callable[[str], str]
) -> Worded:
    """`sources` has each provider's address, and `provider_of` gives that of an object's provider block."""
    summary, detail, subject = diagnostic.summary, diagnostic.detail, _subject(diagnostic.address, sources)
    if diagnostic.code in _VIOLATIONS and diagnostic.address:
        return Worded(summary, violation_text(diagnostic, subject, provider_of(diagnostic.address)), True)
    if summary in ACTION_SUMMARIES:
        return Worded(summary, detail, diagnostic.is_error, diagnostic.source)
    # Only the engine's own errors have a fix, or a code other than this one.
    if diagnostic.code is Code.PROVIDER_ERROR and not diagnostic.fix:
        return Worded(summary, detail, diagnostic.is_error, diagnostic.source, subject)
    for rule in _RULES:
        if match := re.fullmatch(rule.pattern, detail):
            return Worded(
                rule.summary or summary,
                rule.detail.format(*match.groups(), quoted=json.dumps(subject)),
                diagnostic.is_error,
                diagnostic.source if rule.has_place else "",
                subject if rule.has_subject else "",
                rule.names_block,
            )
    if (match := _UNKNOWN_TYPE.fullmatch(detail)) and match[1] in sources:
        detail = f"The provider {sources[match[1]].removeprefix('registry.terraform.io/')}{match[2]}"
    return Worded(summary, _with_advice(detail, diagnostic), diagnostic.is_error, diagnostic.source)


def _with_advice(detail: str, diagnostic: Diagnostic) -> str:
    """Most fixes speak of the Python API. Terraform has only the guesses at a misspelt name."""
    if diagnostic.code is Code.UNSUPPORTED:
        # On a line that is not wrapped, so that it can be copied.
        return "\n\n".join(filter(None, [detail, diagnostic.fix and f"  {diagnostic.fix}"]))
    guess = diagnostic.fix.removesuffix(" If so, leave out the equals sign.")
    guess = guess.replace("use the equals sign.", "use the equals sign to assign it a value.")
    return f"{detail} {guess}" if guess.startswith("Did you mean") else detail


def _subject(address: str | None, sources: Mapping[str, str]) -> str:
    if match := _PROVIDER_BLOCK.fullmatch(address or ""):
        return f'{match[1]}provider["{sources.get(match[2], match[2])}"]{match[3] or ""}'
    try:
        return format_address(Address.parse(address or ""))
    except ValueError:
        return address or ""
