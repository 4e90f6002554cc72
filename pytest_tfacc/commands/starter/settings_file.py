"""Reads the examples of a provider's registry pages, and writes a first tfacc.toml that collects them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.model.files import read_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.reports.values import quote  # A JSON string is a TOML string too.

_MOST_EXAMPLES = 10
"""Recording creates each for real, so more than these should be the user's own choice."""
_EXAMPLES = "examples/resources/*/resource.tf"

_MAX_BYTES = 1 << 20
_ALWAYS_THERE = ("count", "each", "local", "self", "terraform")


def settings_text(
    name: str, build: Mapping[str, str], config: str, credentials: Sequence[str], collect: str
) -> str:
    lines = [f"{collect}[providers.{name}]", *(f"{key} = {quote(value)}" for key, value in build.items())]
    if config:
        body = f"'''\n{config}'''" if "'''" not in config else quote(config)
        lines += ["# The provider block needs these. Check their values.", f"config = {body}"]
    else:
        lines += ["# config = 'region = \"north\"'    # the body of the provider block"]
    lines += ["# Recording passes your environment on. Replay passes on only this."]
    variables = ", ".join(f'{variable} = "dummy"' for variable in credentials)
    guess = re.sub(r"\W", "_", name).upper()
    lines += [
        f"replay_env = {{ {variables} }}" if variables else f'# replay_env = {{ {guess}_TOKEN = "dummy" }}'
    ]
    lines += ["", "# To record against an emulator in place of the real API:"]
    lines += ["# [upstreams]", '# "*" = "http://127.0.0.1:8600"']
    return "\n".join(lines) + "\n"


def collect_setting(root: Path, runnable: Collection[str]) -> str:
    present = sorted(file.parent.name for file in root.glob(_EXAMPLES))
    if not present:
        return ""
    left_out = ["!" + _EXAMPLES.replace("*", name) for name in present if name not in runnable]
    if not runnable or len(present) > _MOST_EXAMPLES:
        return f"# To run the examples as tests too:\n# collect = [{quote(_EXAMPLES)}]\n\n"
    entries = "".join(f"    {quote(entry)},\n" for entry in (_EXAMPLES, *left_out))
    return f"# Each example is a test too. A `!` leaves one out.\ncollect = [\n{entries}]\n\n"


def runnable_examples(root: Path, provider: str) -> dict[str, syntax.Body]:
    """By resource type, those that need no other provider, no variable, no file and no missing resource."""
    bodies = {file.parent.name: _parse(file) for file in sorted(root.glob(_EXAMPLES))}
    return {name: body for name, body in bodies.items() if body and _stands_alone(body, name, provider)}


def shows_import(root: Path, type_name: str) -> bool:
    return any((root / "examples/resources" / type_name).glob("import*"))


def provider_arguments(root: Path) -> dict[str, str]:
    """The constant arguments in the example of the provider block, as they are written."""
    body = _parse(root / "examples/provider/provider.tf")
    return {
        name: attribute.expression.span.text
        for block in (body.blocks if body else ())
        if block.type == "provider"
        for name, attribute in block.body.attributes.items()
        if isinstance(attribute.expression, syntax.Literal)
    }


def _parse(file: Path) -> syntax.Body | None:
    try:
        return parse_file(Source(file.name, read_text(file, _MAX_BYTES).replace("\r\n", "\n")))
    except (HclError, UsageError):
        return None


def _stands_alone(body: syntax.Body, type_name: str, provider: str) -> bool:
    declared: set[tuple[object, ...]] = set()
    for block in body.blocks:
        match block.type, block.labels:
            case "resource" | "data", (type_, name) if type_.partition("_")[0] == provider:
                declared.add((type_, name) if block.type == "resource" else ("data", type_))
            case "variable", (name,) if "default" in block.body.attributes:
                declared.add(("var", name))
            case (("output" | "locals" | "terraform"), _):
                pass
            case _:
                return False
    expressions = [
        each for block in body.blocks if block.type != "variable" for each in _expressions(block.body)
    ]
    references = (reference for each in expressions for reference in static.references(each))
    return (
        any(key[0] == type_name for key in declared)
        and all(each.root in _ALWAYS_THERE or (each.root, *each.steps[:1]) in declared for each in references)
        and not any("file" in name for each in expressions for name in static.function_names(each))
    )


def _expressions(body: syntax.Body) -> Iterator[syntax.Expression]:
    yield from (attribute.expression for attribute in body.attributes.values())
    for block in body.blocks:
        if block.type != "lifecycle":  # Its bare names are no references.
            yield from _expressions(block.body)
