"""The secrets in a config that no plan or state shows.

They are the credentials of providers and state stores, write-only arguments, and the known parts of unknown
sensitive arguments. They are read from the root module's text, so that every engine hides the same ones.
What refers to a resource is passed over, and is hidden because that resource marks it.
"""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from pytest_tfacc.configs.static_module import StaticModule, attributes_of, parsed
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.state import State
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.secrets.policy import Policy
from pytest_tfacc.secrets.values import texts
from pytest_tfacc.values.schema import Attribute, Block
from pytest_tfacc.values.walk import unknown_paths, value_at


class ConfigSecrets:
    def __init__(
        self, config: Configuration, providers: Mapping[str, ProviderSpec], workdir: Path, policy: Policy
    ) -> None:
        self._policy = policy
        self._module = StaticModule.root(config, workdir)
        self.sources = self._module.sources
        self._providers = providers
        self._schemas = [
            schemas
            for spec in providers.values()
            if (schemas := description_of(spec.build(config.release)).schemas)
        ]

    def credentials(self) -> Iterator[str]:
        """Many providers, aws among them, do not mark their keys as sensitive, so names count too."""
        bodies = [block.body for block in self._module.blocks if block.type == "provider"]
        bodies += [parsed("config", spec.config, {}) for spec in self._providers.values()]
        for settings in (block for block in self._module.blocks if block.type == "terraform"):
            bodies += [store.body for store in _blocks_in(settings, "state_store", labels=1)]
        for body in bodies:
            for schema in [schemas.provider.block for schemas in self._schemas] or [Block()]:
                yield from self._picked(body, schema, self._is_credential)

    def sensitive(self) -> Iterator[str]:
        for block in self._module.blocks:
            if block.type == "variable" and block.labels:
                flags = [
                    each for name, each in attributes_of(block).items() if name in ("sensitive", "ephemeral")
                ]
                if any(self._module.evaluate(flag.expression).data is True for flag in flags):
                    yield from texts(self._module.value_of(("var", block.labels[0])))
            elif block.type == "resource" and block.labels:
                for schemas in self._schemas:
                    if schema := schemas.types[ResourceMode.MANAGED].get(block.labels[0]):
                        yield from self._picked(block.body, schema.block, _is_write_only_secret)
            elif block.type == "action" and block.labels:
                for schemas in self._schemas:
                    if schema := schemas.types[ResourceMode.ACTION].get(block.labels[0]):
                        for config in _blocks_in(block, "config", labels=0):
                            yield from self._picked(config.body, schema.block, _is_write_only_secret)

    def _picked(
        self, body: syntax.Body, schema: Block, wanted: Callable[[str, Attribute | None], bool]
    ) -> Iterator[str]:
        with contextlib.suppress(HclError):
            body = body.content(dict.fromkeys(schema.blocks, 0))
        for name, attribute in body.attributes.items():
            if wanted(name, schema.attributes.get(name)):
                yield from texts(self._module.evaluate(attribute.expression))
        for block in body.blocks:
            nested = schema.blocks.get(block.type)
            yield from self._picked(block.body, nested.block if nested else Block(), wanted)

    def _is_credential(self, name: str, attribute: Attribute | None) -> bool:
        return self._policy.is_secret(name, "variable") or bool(attribute and attribute.sensitive)


def _blocks_in(outer: syntax.Block, type_: str, *, labels: int) -> list[syntax.Block]:
    try:
        return [each for each in outer.body.content({type_: labels}).blocks if each.type == type_]
    except HclError:
        return []


def _is_write_only_secret(_name: str, attribute: Attribute | None) -> bool:
    return bool(attribute and attribute.write_only)


def unsettled_arguments(changes: Sequence[Change], state: State) -> set[tuple[str, str]]:
    """Sensitive arguments that the plan did not know and no apply settled, as `("db_user.a", "password")`."""
    found = set()
    for change in changes:
        made = state.objects.get(change.address)
        for name, *_ in filter(None, unknown_paths(change.after_value)):
            attribute = change.schema.attributes.get(str(name)) if change.schema else None
            is_as_before = not made or value_at(made.value, (name,)) == value_at(change.before_value, (name,))
            if attribute and attribute.sensitive and is_as_before:
                found.add((change.address.partition("[")[0], str(name)))
    return found


def known_parts(module: StaticModule, arguments: set[tuple[str, str]]) -> Iterator[str]:
    """The strings in these arguments that the config's text alone gives."""
    for block in module.blocks:
        for name, attribute in attributes_of(block).items() if block.type == "resource" else ():
            if (".".join(block.labels), name) in arguments:
                yield from _values(module, attribute.expression)


def _values(module: StaticModule, expression: syntax.Expression) -> Iterator[str]:
    """Keys are left out, and so is the text around an interpolation."""
    if isinstance(expression, syntax.ObjectConstructor):
        inner: Sequence[syntax.Expression] = [value for _, value in expression.items]
    elif isinstance(expression, syntax.TupleConstructor) or (
        isinstance(expression, syntax.Call) and expression.name in ("jsonencode", "yamlencode", "merge")
    ):
        inner = expression.children()
    else:
        inner = []
        yield from texts(module.evaluate(expression))
    for each in inner:
        yield from _values(module, each)
