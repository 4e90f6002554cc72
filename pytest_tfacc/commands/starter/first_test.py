"""Choosing a resource to start with, and writing its test."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.commands.starter import settings_file
from pytest_tfacc.generate import samples
from pytest_tfacc.hcl import writing
from pytest_tfacc.hcl.syntax import Body
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Block

_MOST_TRIES = 30
_TEST = '''\
CONFIG = {config}


def test_plan(tfacc):
    """This changes nothing, so most providers pass it with no recording."""
    tfacc.plan(CONFIG{expectation})


def test_apply(tfacc):
    """Applies, requires that the next plan is empty, and destroys."""
    tfacc.apply(CONFIG)
'''
_UPDATE = """\
    # Nothing runs your Update code until a step changes a value. Add one for each that can change:
    # tfacc.apply(CONFIG.replace("old value", "new value"))
"""


@dataclass(frozen=True)
class FirstTest:
    type_name: str
    config: str
    address: str
    is_made_up: bool
    imports: bool = False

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
            text += f'    {"" if self.imports else "# "}tfacc.import_("{self.address}")\n' + _UPDATE
        return text


def choose_first_test(provider: Provider, root: Path, runnable: Mapping[str, Body]) -> FirstTest:
    """The shortest example, or else the simplest type whose made-up values the provider finds valid."""
    managed = provider.schemas.types[ResourceMode.MANAGED]
    for name, body in sorted(runnable.items(), key=lambda pair: len(pair[1].span.source.text)):
        block = next(block for block in body.blocks if block.type == "resource" and block.labels[0] == name)
        if name in managed and block.body.attributes.keys().isdisjoint(("count", "for_each")):
            imports = settings_file.shows_import(root, name)
            return FirstTest(name, body.span.source.text, ".".join(block.labels), False, imports)
    mode = ResourceMode.MANAGED if managed else ResourceMode.DATA
    blocks = {name: schema.block for name, schema in provider.schemas.types[mode].items()}
    if not blocks:
        raise UsageError("The provider has no resource and no data source to write a first test for.")
    # A type that requires nothing often needs one of several optional arguments.
    names = sorted(blocks, key=lambda name: (samples.effort(blocks[name]) or 2, name))
    valid = (
        (name, sample)
        for name in names[:_MOST_TRIES]
        if (sample := _valid_sample(provider, mode, name, blocks[name])) is not None
    )
    name, sample = next(valid, (names[0], samples.sample_of(blocks[names[0]])))
    keyword, prefix = ("resource", "") if managed else ("data", "data.")
    config = writing.block(keyword, name, "test", body=writing.body_of(blocks[name], from_python(sample)))
    return FirstTest(name, config, f"{prefix}{name}.test", True)


def _valid_sample(provider: Provider, mode: ResourceMode, name: str, block: Block) -> samples.Sample | None:
    # A sample does not fit every type, and some providers crash when asked before they are configured.
    with contextlib.suppress(ValueError, DiagnosticError):
        return samples.valid_sample(block, lambda value: provider.validate(mode, name, value).diagnostics)
    return None
