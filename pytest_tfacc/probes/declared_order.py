"""Refusing an `ordered` entry that names a set."""

import re
from collections.abc import Iterator

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.patterns import covers_text
from pytest_tfacc.model.step import Step
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import walk


def refuse_ordered_sets(step: Step, settings: Settings) -> None:
    """Raises `UsageError` for an entry that spells out the type and the path of a set in the step.

    With a wildcard in either, the entry may be meant for a list elsewhere.
    """
    __tracebackhide__ = True
    objects = [(address, found.value) for address, found in step.after.objects.items()]
    objects += [(each.address, each.after_value) for each in (step.plan.pending if step.plan else ())]
    for index, entry in enumerate(settings.ordered):
        for address, value in objects:
            for path in _named_sets(entry, address, value):
                raise UsageError(
                    f"{settings.place(('ordered', index))}: `ordered` has {entry!r}, but {format_path(path)} "
                    f"of {address} is a set, which has no order. Remove the entry, or make it a list."
                )


def _named_sets(entry: str, address: str, value: Value) -> Iterator[AttributePath]:
    words = [word for word in re.findall(r"[\w*-]+", entry) if word != "*" and not word.isdecimal()]
    if not any(word in address for word in words) or covers_text(entry, address):
        return
    for path, inner in walk(value):
        names = [step for step in path if type(step) is str]
        if (
            isinstance(inner.type, SetType)
            and words[-len(names) :] == names
            and Address.parse(address).type in words[: -len(names)]
            and covers_text(entry, f"{address}.{format_path(path)}")
        ):
            yield path
