"""The new state that core proposes to a provider.

It is the config, with the prior state's values for what is computed and for what `ignore_changes` names.
"""

from collections.abc import Iterable

from pytest_tfacc.engines.objchange.shapes import attribute_of, empty_object
from pytest_tfacc.values.paths import AttributePath, Key
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import MapType, SetType
from pytest_tfacc.values.value import Value, map_of, null, object_of, unknown, with_elements
from pytest_tfacc.values.walk import child_at


def propose(schema: Block, prior: Value, config: Value) -> Value:
    """With an unknown prior state, this is what a data source will be once it is read."""
    if not isinstance(config.data, dict):
        return config
    if prior.is_null:
        prior = empty_object(schema)
    values = {}
    for name, given in config.data.items():
        before = attribute_of(prior, name, schema)
        attribute = schema.attributes.get(name)
        if attribute and attribute.computed and given.is_null:
            values[name] = given if _was_configured(attribute, before) else before
        elif name in schema.nested:
            values[name] = _propose_nested(schema.nested[name], before, given)
        else:
            values[name] = given
    return object_of(values)


def _was_configured(attribute: Attribute, prior: Value) -> bool:
    """A nested attribute that holds something which is not computed must have come from an earlier config."""
    nested = attribute.nested
    if nested is None or not attribute.optional:
        return False
    return any(
        not inner.computed and not value.is_null
        for _, element in nested.objects(prior)
        for _, inner, value in nested.block.walk_attributes(element)
    )


def _propose_nested(nested: Nested, prior: Value, config: Value) -> Value:
    if nested.is_single:
        return propose(nested.block, prior, config)
    if not config.is_known or not config.data:
        return config
    if nested.nesting is Nesting.SET:
        return with_elements(config, _propose_set(nested.block, prior, config))
    proposed = []
    for step, given in config.children():
        before = child_at(prior, step) if prior.is_known else unknown(nested.block.type)
        proposed.append(given if before is None else propose(nested.block, before, given))
    return with_elements(config, proposed)


def _propose_set(schema: Block, prior: Value, config: Value) -> list[Value]:
    """Elements have no identity, so each takes the first prior one that it could have given rise to."""
    unused = list(prior.elements)
    proposed = []
    for given in config.elements:
        match = next(
            (index for index, old in enumerate(unused) if _could_come_from(schema, old, given)), None
        )
        proposed.append(propose(schema, null(schema.type) if match is None else unused.pop(match), given))
    return proposed


def _could_come_from(schema: Block, prior: Value, config: Value) -> bool:
    if prior == config or prior.is_null:
        return True
    if not isinstance(config.data, dict):
        return False
    for name, before in prior.children():
        given = config.data[name]
        if before == given:
            continue
        if isinstance(given.type, SetType):
            return False
        if nested := schema.nested.get(str(name)):
            if not _nested_could_come_from(nested, before, given):
                return False
        elif not (schema.attributes[str(name)].computed and given.is_null):
            return False
    return True


def _nested_could_come_from(nested: Nested, prior: Value, config: Value) -> bool:
    if nested.is_single:
        return _could_come_from(nested.block, prior, config)
    pairs = ((before, child_at(config, step)) for step, before in prior.children())
    return all(given is not None and _could_come_from(nested.block, before, given) for before, given in pairs)


def ignore_paths(prior: Value, config: Value, paths: Iterable[AttributePath]) -> Value:
    """The config, with the prior value at each path of `ignore_changes`."""
    for path in paths:
        key = str(path[-1]) if isinstance(path[-1], Key) else None
        config = _ignore(prior, config, path if key is None else path[:-1], key)
    return config


def _ignore(prior: Value, config: Value, path: AttributePath, key: str | None) -> Value:
    if not path:
        return _take_prior(prior, config, key)
    step = path[0]
    before, given = child_at(prior, step), child_at(config, step)
    # As in core, `tags.team` does not reach into a map. Only `tags["team"]` does.
    is_reachable = isinstance(step, Key) == isinstance(config.type, MapType)
    if before is None or given is None or not is_reachable or isinstance(config.type, SetType):
        return config
    kept = _ignore(before, given, path[1:], key)
    if kept is given:
        return config
    return with_elements(config, (kept if other == step else child for other, child in config.children()))


def _take_prior(prior: Value, config: Value, key: str | None) -> Value:
    if not isinstance(config.type, MapType):
        return prior
    if not config.is_known:
        # Core ignores nothing of an unknown map, not even when all of it is named.
        return config
    if key is None:
        return prior
    elements = {name: element for name, element in (config.data or {}).items() if name != key}
    if (before := child_at(prior, key)) is not None:
        elements[key] = before
    return (
        config
        if config.is_null and not elements
        else map_of(config.type.element, elements).marked(config.marks)
    )


def as_configured(schema: Block, prior: Value) -> Value:
    """For `ignore_changes = all`: the prior state, without what no config could set."""
    if not isinstance(prior.data, dict):
        return prior
    values = {}
    for name, value in prior.data.items():
        attribute, nested = schema.attributes.get(name), schema.nested.get(name)
        if attribute and not attribute.configurable:
            value = null(value.type)
        elif nested and nested.is_single:
            value = as_configured(nested.block, value)
        elif nested and value.data:
            value = with_elements(value, (as_configured(nested.block, each) for each in value.elements))
        values[name] = value
    return object_of(values).marked(prior.marks)
