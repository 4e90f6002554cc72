"""Choosing a resource to start with, and writing its test."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass

from pytest_tfacc.commands.starter import examples
from pytest_tfacc.generate import samples
from pytest_tfacc.hcl import writing
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Block

_MOST_TRIES = 30
_SMALL_BUDGET = 30
_TEST = '''\
CONFIG = {config}


def test_plan(tfacc):
    """This changes nothing, so most providers pass it with no recording."""
    tfacc.plan(CONFIG{expectation})


def test_apply(tfacc):
    """Applies, requires that the next plan is empty, and destroys."""
    tfacc.apply(CONFIG)
'''
_EXPLORE = """\
    # This changes each attribute in turn, which runs your Update code. `values` and `skip` guide it.
    tfacc.explore("{address}"{budget})
"""


@dataclass(frozen=True)
class FirstTest:
    type_name: str
    config: str
    address: str
    is_made_up: bool
    cost: str | None = None
    """Why recording it may cost money."""
    example: examples.Example | None = None

    @property
    def text(self) -> str:
        is_resource = not self.address.startswith("data.")
        is_plain = '"""' not in self.config and self.config.replace("\n", "").replace("\t", "").isprintable()
        raw = "r" if "\\" in self.config else ""
        text = _TEST.format(
            config=f'{raw}"""\n{self.config.strip()}\n"""' if is_plain else repr(self.config),
            expectation=f', actions={{"{self.address}": "create"}}' if is_resource else "",
        )
        if self.is_made_up:
            text = f"# These values are made up from the schema. Put in ones that the API accepts.\n{text}"
        if is_resource:
            imports = self.example and self.example.shows_import
            text += f'    {"" if imports else "# "}tfacc.import_("{self.address}")\n'
            text += _EXPLORE.format(
                address=self.address, budget=f", budget={_SMALL_BUDGET}" * bool(self.cost)
            )
        return text


def choose_first_test(provider: Provider, whole: Iterable[examples.Example]) -> FirstTest:
    """The shortest cheap example, or else the simplest type whose made-up values the provider finds valid."""
    managed = provider.schemas.types[ResourceMode.MANAGED]
    usable = [each for each in whole if each.type_name in managed and each.is_self_sufficient]
    for each in sorted(usable, key=_preference):
        if each.subject:
            address = ".".join(each.subject.labels)
            return FirstTest(each.type_name, each.with_unique_names(), address, False, each.cost, each)
    mode = ResourceMode.MANAGED if managed else ResourceMode.DATA
    blocks = {name: schema.block for name, schema in provider.schemas.types[mode].items()}
    if not blocks:
        raise UsageError("The provider has no resource and no data source to write a first test for.")
    costs = {name: _cost(name, block) if managed else None for name, block in blocks.items()}
    # A type that requires nothing often needs one of several optional arguments.
    names = sorted(blocks, key=lambda name: (bool(costs[name]), samples.effort(blocks[name]) or 2, name))
    valid = (
        (name, sample)
        for name in names[:_MOST_TRIES]
        if (sample := _valid_sample(provider, mode, name, blocks[name])) is not None
    )
    name, sample = next(valid, (names[0], samples.sample_of(blocks[names[0]])))
    keyword, prefix = ("resource", "") if managed else ("data", "data.")
    named = examples.name_argument(key for key, value in sample.items() if value == "example")
    written = {named: examples.unique_name("")} if named and managed else {}
    body = writing.body_of(blocks[name], from_python(sample), written)
    config = writing.block(keyword, name, "test", body=body)
    return FirstTest(name, config, f"{prefix}{name}.test", True, costs[name])


def _preference(example: examples.Example) -> tuple[bool, bool, int]:
    return bool(example.cost), not example.is_named, len(example.with_unique_names())


def _cost(name: str, block: Block) -> str | None:
    return examples.sign_of_cost(name, (key for key, each in block.attributes.items() if each.required))


def _valid_sample(provider: Provider, mode: ResourceMode, name: str, block: Block) -> samples.Sample | None:
    # A sample does not fit every type, and some providers crash when asked before they are configured.
    with contextlib.suppress(ValueError, DiagnosticError):
        return samples.valid_sample(block, lambda value: provider.validate(mode, name, value).diagnostics)
    return None
