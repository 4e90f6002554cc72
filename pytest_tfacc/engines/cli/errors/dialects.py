"""The parts of the language that only one CLI has, or only its later versions.

A CLI calls such a part a mistake. The config is valid all the same, so we call it `unsupported`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from pytest_tfacc.engines.cli.job import holds
from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Span

Version: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Feature:
    name: str
    terraform: Version | None = None
    """The first version that has it."""
    tofu: Version | None = None

    @property
    def since(self) -> Mapping[str, Version]:
        versions = {"Terraform": self.terraform, "OpenTofu": self.tofu}
        return {product: version for product, version in versions.items() if version}

    def is_in(self, product: str, version: Version) -> bool:
        return product in self.since and version >= self.since[product]

    @property
    def fix(self) -> str:
        releases = (f"{product} {'.'.join(map(str, version))}" for product, version in self.since.items())
        return f"It needs at least {' or '.join(releases)}."


_BY_PATH = {
    "action": Feature("actions", terraform=(1, 14)),
    "ephemeral": Feature("ephemeral resources", (1, 10), (1, 11)),
    "import.identity": Feature("import by identity", (1, 12), (1, 12)),
    "language": Feature("`language` blocks", tofu=(1, 12)),
    "module.ignore_nested_deprecations": Feature("ignore_nested_deprecations", terraform=(1, 15)),
    "module.lifecycle": Feature("`lifecycle` in a module call", tofu=(1, 11)),
    "output.deprecated": Feature("deprecated outputs", (1, 15), (1, 10)),
    "output.ephemeral": Feature("ephemeral outputs", (1, 10), (1, 11)),
    "output.type": Feature("typed outputs", terraform=(1, 15)),
    "provider.for_each": Feature("for_each in a provider block", tofu=(1, 9)),
    "removed.connection": Feature("`connection` in a removed block", terraform=(1, 9)),
    "resource.lifecycle.action_trigger": Feature("actions", terraform=(1, 14)),
    "resource.lifecycle.destroy": Feature("`destroy` in a resource's lifecycle", (1, 16), (1, 12)),
    "terraform.encryption": Feature("state encryption", tofu=(1, 7)),
    "variable.const": Feature("const variables", (1, 15), (1, 12)),
    "variable.deprecated": Feature("deprecated variables", (1, 15), (1, 10)),
    "variable.ephemeral": Feature("ephemeral variables", (1, 10), (1, 11)),
    **{
        f"{kind}.lifecycle.enabled": Feature("`enabled` in a lifecycle block", tofu=(1, 11))
        for kind in ("resource", "data", "ephemeral")
    },
}
_FUNCTIONS = {
    "convert": Feature("convert()", terraform=(1, 15)),
    **{name: Feature(f"{name}()", tofu=(1, 7)) for name in ("base64gunzip", "cidrcontains", "urldecode")},
}
_TOFU_OBJECT = Feature("references to `tofu`", tofu=(1, 8))
_COMPUTED_GUARD = Feature("an expression in prevent_destroy", tofu=(1, 12))
_NESTED_IMPORT = Feature("import blocks in called modules", terraform=(1, 16))
_STORE = Feature("the `store` block of terraform_data", terraform=(1, 16))

_LABELS: Mapping[str, Mapping[str, int]] = {
    "": {
        **dict.fromkeys(("resource", "data", "ephemeral", "action"), 2),
        **dict.fromkeys(("variable", "output", "module", "provider"), 1),
        **dict.fromkeys(("terraform", "language", "import", "removed", "locals"), 0),
    },
    "terraform": {"encryption": 0},
    "removed": {"connection": 0},
    "resource.lifecycle": {"action_trigger": 0},
    **{kind: {"lifecycle": 0} for kind in ("resource", "data", "ephemeral", "module")},
}
"""What JSON needs to tell blocks from arguments."""


def features_at(span: Span, *, in_root: bool) -> Iterator[Feature]:
    """Those that the CLI may mean with an error at `span`."""
    try:
        body = parse_file(span.source)
    except HclError:
        return
    for feature, place in _uses(body, "", ()):
        if holds(place, span) and not (in_root and feature is _NESTED_IMPORT):
            yield feature


def _uses(body: syntax.Body, path: str, labels: tuple[str, ...]) -> Iterator[tuple[Feature, Span]]:
    body = body.content(_LABELS.get(path, {}))
    for name, attribute in body.attributes.items():
        if feature := _BY_PATH.get(f"{path}.{name}"):
            yield feature, attribute.span
        yield from _in_expression(attribute.expression)
        is_guard = (path, name) == ("resource.lifecycle", "prevent_destroy")
        if is_guard and not static.is_constant(attribute.expression):
            yield _COMPUTED_GUARD, attribute.span
    for block in body.blocks:
        inner = f"{path}.{block.type}".removeprefix(".")
        if feature := _BY_PATH.get(inner):
            yield feature, block.span
        elif inner == "import":
            yield _NESTED_IMPORT, block.span
        elif inner == "resource.store" and labels[:1] == ("terraform_data",):
            yield _STORE, block.span
        yield from _uses(block.body, inner, block.labels)


def _in_expression(expression: syntax.Expression) -> Iterator[tuple[Feature, Span]]:
    for node in syntax.nodes(expression):
        if isinstance(node, syntax.Call) and (feature := _FUNCTIONS.get(node.name.removeprefix("core::"))):
            yield feature, node.span
    yield from ((_TOFU_OBJECT, each.span) for each in static.references(expression) if each.root == "tofu")
