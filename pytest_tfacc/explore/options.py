"""The arguments of the explore step, checked, and merged with the `[explore]` table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_tfacc.explore.choosing.candidates import fits
from pytest_tfacc.explore.editing.drafts import Shape, attribute_of, shape_of
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.patterns import covers_text
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.steps.arguments import parse_argument, strings
from pytest_tfacc.steps.kinds import ExploreStep
from pytest_tfacc.values.paths import AttributePath, format_path, parse_path
from pytest_tfacc.values.plain import from_python, to_python
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.types import describe


@dataclass(frozen=True)
class Options:
    address: str | None
    own_values: Mapping[str, Sequence[Any]]
    shared_values: Mapping[str, Sequence[Any]]
    """The settings'. They are for all tests, so they need not fit this one's resources."""
    skip: Sequence[str]
    budget: int
    allow: Sequence[Allowance]

    def chosen(self, state: State) -> list[ResourceObject]:
        """One instance of each resource block that `address` names."""
        managed = [each for each in state.objects.values() if each.address.mode is ResourceMode.MANAGED]
        named = [each for each in managed if covers_text(self.address or "*", str(each.address))]
        if self.address and not named:
            known = [str(each.address) for each in managed]
            hint = did_you_mean(self.address, known, f"The state holds: {', '.join(known) or 'nothing'}.")
            raise UsageError(f"explore: no managed resource matches {self.address!r}. {hint}")
        for key in self.own_values:
            if not any(_shape_for(key, each) for each in named):
                known = [".".join(shape) for each in named for shape in _shapes(each.schema, ())]
                hint = did_you_mean(key, known, "A key is an attribute's path, such as disk.size.")
                raise UsageError(f"`values` is not valid: no explored resource has {key}. {hint}")
        firsts = {each.address.in_config: each for each in reversed(named)}
        return [each for each in reversed(firsts.values()) if each.address.type != "terraform_data"]

    def values_for(self, found: ResourceObject) -> dict[Shape, list[Any]]:
        given: dict[Shape, list[Any]] = {}
        for key, values in (*self.shared_values.items(), *self.own_values.items()):
            if (shape := _shape_for(key, found)) and (attribute := attribute_of(found.schema, shape)):
                # An element stands for a list of one.
                whole = [each if fits(each, attribute.type) else [each] for each in values]
                if all(fits(each, attribute.type) for each in whole):
                    given[shape] = whole
                elif key in self.own_values:
                    raise UsageError(
                        f"`values` is not valid: {key} takes values of type {describe(attribute.type)}."
                    )
        return given

    def skips(self, found: ResourceObject, path: AttributePath) -> bool:
        places = (format_path(path), ".".join(shape_of(path)))
        owners = (found.address, found.address.in_config, found.address.type)
        in_full = [f"{owner}.{place}" for owner in owners for place in places]
        # `vault*` is about attributes, though a type may begin like that too.
        return found.address.type in self.skip or any(
            covers_text(each, place) for each in self.skip for place in (*places, *in_full * ("." in each))
        )


def read_options(step: ExploreStep, settings: Settings) -> Options:
    if not isinstance(step.address, str | None):
        raise UsageError('`address` is not valid: it must be a pattern such as "demo_server.*".')
    budget = settings.explore.budget if step.budget is None else step.budget
    if type(budget) is not int or budget < 1:
        raise UsageError("`budget` is not valid: it must be a whole number of applies, and at least 1.")
    allow = parse_argument("allow", step.allow or (), lambda given: [*map(Allowance.parse, strings(given))])
    return Options(
        step.address,
        parse_argument("values", {} if step.values is None else step.values, _values),
        parse_argument("explore.values", settings.explore.values, _values),
        [*settings.explore.skip, *parse_argument("skip", step.skip or (), strings)],
        budget,
        [*map(Allowance.parse, settings.allow), *allow],
    )


def _values(given: object) -> dict[str, list[Any]]:
    if not isinstance(given, Mapping) or not all(
        isinstance(key, str) and isinstance(each, list | tuple) and each for key, each in given.items()
    ):
        raise ValueError('it must look like {"attribute": [value, ...]}')
    return {key: to_python(from_python(each)) for key, each in given.items()}


def _shape_for(key: str, found: ResourceObject) -> Shape | None:
    """A key is an attribute's path, alone or after a resource's type or address."""
    for owner in (f"{found.address}.", f"{found.address.in_config}.", f"{found.address.type}.", ""):
        if key.startswith(owner):
            try:
                shape = shape_of(parse_path(key.removeprefix(owner).replace("[*]", "")))
            except ValueError:
                continue
            if (attribute := attribute_of(found.schema, shape)) and attribute.configurable:
                return shape
    return None


def _shapes(schema: Block, shape: Shape) -> Iterator[Shape]:
    yield from ((*shape, name) for name in schema.attributes)
    for name, nested in schema.nested.items():
        yield from _shapes(nested.block, (*shape, name))
