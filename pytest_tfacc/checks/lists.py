"""`not-listed` and `list-mismatch`: a list lacks one of the test's objects, or gives it otherwise than Read.

It also checks a query's `expect` argument.
"""

from collections.abc import Iterator, Mapping, Sequence

from pytest_tfacc.checks.common import blanked, by_attribute, empty_as_null, is_declared, unknown_address
from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.listings import ExpectedResults, Listing, ListResult, QueryOutcome
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import columns
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import AttributePath, overlaps, parse_path
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.types import ListType, ObjectType
from pytest_tfacc.values.value import Value, deep_marks, deep_unmarked, null, with_elements
from pytest_tfacc.values.walk import changed_paths, value_at

_MOST_SHOWN = 5


def check(step: Step) -> Iterator[Finding]:
    outcome = step.query
    if outcome is None:
        if step.expected.lists and not is_cut_short(step):
            yield Finding(Code.UNMET_EXPECTATION, f"{step.title} listed nothing that `expect` could hold for")
        return
    listings = {str(each.address): each for each in outcome.listings}
    for address, expected in step.expected.lists.items():
        if address in listings:
            yield from _expected(listings[address], expected, step)
        else:
            yield unknown_address("expect", address, "query", listings)
    found = (finding for listing in outcome.listings for finding in _compared(listing, outcome, step))
    # Two lists of one type give an object alike.
    yield from {(each.code, each.address, each.path): each for each in found}.values()


def missing(listing: Listing, outcome: QueryOutcome) -> list[ResourceObject]:
    """The objects that belong in a list, that Read finds, and that the list lacks."""
    wanted = (outcome.read.get(address) for address in sorted(outcome.wanted.get(str(listing.address), ())))
    return [each for each in wanted if each and each.identity and listing.result_for(each) is None]


def differences(listed: Value, other: Value, ignore: Sequence[str]) -> list[AttributePath]:
    listed, other = (deep_unmarked(blanked(side, ignore)) for side in (listed, other))
    return list(changed_paths(listed, other))


def _expected(listing: Listing, expected: ExpectedResults, step: Step) -> Iterator[Finding]:
    address, objects = str(listing.address), step.after.objects
    read = step.query.read if step.query else {}
    if isinstance(expected, int):
        if (count := len(listing.results)) != expected:
            summary = f"it has {count} result{'s' * (count != 1)}, expected {expected}"
            yield Finding(Code.UNMET_EXPECTATION, summary, address, evidence=_results(listing))
        return
    for name in expected:
        if name not in objects:
            yield unknown_address("expect", name, "state", objects)
        elif objects[name].address.type != listing.address.type:
            yield Finding(Code.UNMET_EXPECTATION, f"{address} lists another type", name)
        elif reason := _why_not_sought(name, read):
            yield Finding(Code.UNMET_EXPECTATION, f"it cannot be in {address}, since {reason}", name)
    for name, own in objects.items():
        if name not in expected and own.address.type == listing.address.type and listing.result_for(own):
            summary = f"it is in {address}, and `expect` does not name it"
            yield Finding(Code.UNMET_EXPECTATION, summary, name, evidence=_results(listing))


def _why_not_sought(address: str, read: Mapping[str, ResourceObject]) -> str:
    if address not in read:
        return "Read no longer finds it"
    return "" if read[address].identity else "it has no identity"


def _compared(listing: Listing, outcome: QueryOutcome, step: Step) -> Iterator[Finding]:
    for found in missing(listing, outcome):
        if listing.may_be_cut_off and not isinstance(step.expected.lists.get(str(listing.address)), tuple):
            step.notices.append(f"{listing.address} may have reached its limit before {found.address}")
        else:
            yield _not_listed(listing, found)
    for address in sorted(outcome.wanted.get(str(listing.address), ())):
        if reason := _why_not_sought(address, outcome.read):
            step.notices.append(f"{address} was not looked for in {listing.address}, since {reason}")
    for address in sorted(listing.peers & outcome.read.keys()):
        found = outcome.read[address]
        results = [each for each in listing.results if each.is_of(found)]
        if len(results) > 1:
            summary = f"{listing.address} gives it {len(results)} times"
            fix = "Check that pages do not overlap, and that the identity tells objects apart."
            yield Finding(Code.LIST_MISMATCH, summary, address, "(identity)", _results(listing), fix)
        if results and listing.include_resource:
            yield from _mismatches(listing, results[0], found, outcome, step)


def _not_listed(listing: Listing, found: ResourceObject) -> Finding:
    assert found.identity is not None
    return Finding(
        Code.NOT_LISTED,
        f"Read finds it, but {listing.address} does not",
        str(found.address),
        evidence=f"Its identity is {format_value(found.identity)}.\n{_results(listing)}",
        fix="List must fetch every page, and give each object the identity that Read gives it.",
    )


def _results(listing: Listing) -> str:
    shown = [(repr(each.display_name), format_value(each.identity_value)) for each in listing.results]
    more = f"\n... and {len(shown) - _MOST_SHOWN} more" if len(shown) > _MOST_SHOWN else ""
    return (
        f"The list has:\n{columns(shown[:_MOST_SHOWN], gaps=(2,))}{more}" if shown else "The list is empty."
    )


def _mismatches(
    listing: Listing, result: ListResult, found: ResourceObject, outcome: QueryOutcome, step: Step
) -> Iterator[Finding]:
    """A list knows nothing of the config, so it may also give what an import gives."""
    address = str(found.address)
    if result.resource_value.is_null:
        fix = "Set the resource in List when `include_resource` is true."
        yield Finding(
            Code.LIST_MISMATCH, f"{listing.address} gives it without its attributes", address, fix=fix
        )
        return

    def comparable(value: Value) -> Value:
        value = _sorted_if_unordered(value, (), address, step.unordered)
        return value if address in outcome.exact else empty_as_null(_zero_as_null(value))

    listed, read, ignore = comparable(result.resource_value), comparable(found.value), step.expected.ignore
    paths = [path for path in differences(listed, read, ignore) if not _is_retired(found, listed, path)]
    if address in outcome.imported:
        imported = comparable(outcome.imported[address].value)
        too, unsteady = differences(listed, imported, ignore), differences(read, imported, ignore)
        unsteady = [path for path in unsteady if not _is_configurable(found, path)]
        paths = [path for path in paths if _touches(path, too) and not _touches(path, unsteady)]
    else:
        paths = [path for path in paths if not (_is_configurable(found, path) and _is_absent(listed, path))]
    for path, leaves in by_attribute(paths):
        yield Finding(
            Code.LIST_MISMATCH,
            f"{path} in {listing.address} differs from what Read gives",
            address,
            path,
            evidence=columns((row for leaf in leaves for row in _rows(leaf, read, listed)), gaps=(2, 1)),
            fix=f"Set it in List as Read does. If the list cannot know it, pass ignore=[{path!r}].",
            leaves=leaves,
        )


def _touches(path: AttributePath, others: Sequence[AttributePath]) -> bool:
    return any(overlaps(path, other) for other in others)


def _is_configurable(found: ResourceObject, path: AttributePath) -> bool:
    attribute = found.schema.attribute_at(path)
    return attribute is None or attribute.configurable


def _is_retired(found: ResourceObject, listed: Value, path: AttributePath) -> bool:
    """Whether the list leaves out something deprecated, which no generated config would have."""
    attribute, nested = found.schema.attributes.get(str(path[0])), found.schema.blocks.get(str(path[0]))
    is_deprecated = attribute.deprecated if attribute else bool(nested and nested.block.deprecated)
    return is_deprecated and _is_absent(empty_as_null(listed), path[:1])


def _zero_as_null(value: Value) -> Value:
    """SDKv2 cannot tell `false` or `0` from a value that is not set."""
    if isinstance(value.type, ObjectType) and isinstance(value.data, dict):
        attributes = (
            null(each.type).marked(each.marks) if each.data == 0 else _zero_as_null(each)
            for each in value.elements
        )
        return with_elements(value, attributes)
    return with_elements(value, map(_zero_as_null, value.elements)) if value.elements else value


def _is_absent(value: Value, path: AttributePath) -> bool:
    inner = value_at(value, path)
    return inner is None or inner.is_null


def _sorted_if_unordered(value: Value, path: AttributePath, address: str, patterns: Sequence[str]) -> Value:
    if not patterns or not isinstance(value.data, dict | tuple):
        return value
    inner = [_sorted_if_unordered(each, (*path, step), address, patterns) for step, each in value.children()]
    if isinstance(value.type, ListType) and is_declared(patterns, address, path):
        inner.sort(key=lambda each: repr(to_python(each)))
    return with_elements(value, inner)


def _rows(leaf: str, read: Value, listed: Value) -> Iterator[tuple[str, str, str]]:
    sides = {"read": value_at(read, parse_path(leaf)), "listed": value_at(listed, parse_path(leaf))}
    # Only the object in the state has the marks that come from the config, so they must hide both.
    marks = frozenset().union(*(deep_marks(value) for value in sides.values() if value))
    for label, value in sides.items():
        yield label, leaf, "is absent" if value is None else f"= {format_value(value.marked(marks))}"
