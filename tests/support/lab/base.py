"""What every resource type shares: the planning and storing that a framework would do for it."""

import os
from dataclasses import dataclass, field

from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute, Block, Nesting
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value, null, object_of, unknown, with_elements
from pytest_tfacc.values.wire import dump_json, from_document, load_json, to_document


class LabError(Exception):
    """Becomes an error diagnostic. `partial` is the object that a failed apply leaves."""

    def __init__(self, summary, detail="", path=(), partial=None):
        super().__init__(summary)
        self.summary, self.detail, self.path, self.partial = summary, detail, path, partial


@dataclass
class Call:
    """What a request brings beside its values, and what goes back with the reply."""

    private: bytes = b""
    warnings: list = field(default_factory=list)
    defers: bool = False


def optional(type_=STRING, **flags):
    return Attribute(type_, optional=True, **flags)


def computed(type_=STRING, **flags):
    return Attribute(type_, computed=True, **flags)


def resource_block(blocks=None, **attributes):
    common = {"id": computed(), "name": Attribute(STRING, required=True), "region": computed()}
    return Block({**common, **attributes}, blocks or {})


def get(value, name):
    """An attribute's data. `None` if it, or the object, is null, unknown or missing."""
    attribute = value.data.get(name) if isinstance(value.data, dict) else None
    return attribute.data if attribute is not None and attribute.is_known else None


def changed(value, /, **attributes):
    typed = {name: new if isinstance(new, Value) else from_python(new) for name, new in attributes.items()}
    return object_of({**value.data, **typed})


def rewrite(block, value, change):
    """Puts `change(name, attribute, owner)` in place of every attribute, at any depth."""
    if not isinstance(value.data, dict):
        return value
    data = {**value.data, **{name: change(name, each, value) for name, each in block.attributes.items()}}
    for name, nested in block.nested.items():
        inner = data[name]
        if nested.is_single:
            data[name] = rewrite(nested.block, inner, change)
        elif inner.elements:
            data[name] = with_elements(inner, [rewrite(nested.block, e, change) for e in inner.elements])
    return object_of(data)


class Resource:
    type_name = ""
    block = resource_block()
    version = 0
    identity = None
    legacy_type_system = False
    stable = ("id", "region")
    """The computed attributes that an update leaves as they are."""
    force_new = ()

    def __init__(self, provider):
        self.provider = provider
        self.cloud = provider.cloud
        self._cache = {} if os.environ.get("LAB_CACHE_READS") else None

    def validate(self, config):
        pass

    def upgrade(self, version, document):
        if version > self.version:
            raise LabError("State is from a newer release", f"It has version {version}.")
        return self.decode(document)

    def move(self, source_type_name, document):
        raise LabError("Cannot move", f"A {source_type_name} cannot become a {self.type_name}.")

    def import_(self, call, id_):
        return self.decode({"id": id_})

    def read(self, call, state):
        return self.fetch(get(state, "id"))

    def plan(self, call, prior, proposed, config):
        if proposed.is_null:
            if get(prior, "name") == "protected":
                raise LabError("Object is protected", "It cannot be destroyed.")
            return proposed
        if self._without_write_only(proposed) == prior:
            return prior
        planned = self._without_write_only(rewrite(self.block, config, _unknown_if_computed))
        if prior.is_null:
            return planned
        return changed(planned, **{name: proposed.data[name] for name in self.stable})

    def replace_paths(self, prior, planned):
        if prior.is_null or planned.is_null:
            return []
        before, after = (self._forcing(self.block, side, ()) for side in (prior, planned))
        return [path for path in {**before, **after} if before.get(path) != after.get(path)]

    def create(self, call, planned, config):
        id_ = self.cloud.reserve_id(self.type_name, get(planned, "name"))
        return self.update(call, null(), changed(planned, id=id_, region=self.provider.region), config)

    def update(self, call, prior, planned, config):
        def settle(name, attribute, owner):
            value = owner.data[name]
            return value if value.is_known else from_python(self.compute(name, owner, prior))

        result = rewrite(self.block, planned, settle)
        secrets = {name: config.data[name] for name, a in self.block.attributes.items() if a.write_only}
        text = dump_json(to_document(changed(result, **secrets), self.block.type))
        self.cloud.write(self.type_name, get(result, "id"), text)
        if self._cache is not None:
            self._cache[get(result, "id")] = text
        return result

    def delete(self, call, prior):
        self.cloud.remove(self.type_name, get(prior, "id"))
        if self._cache is not None:
            self._cache.pop(get(prior, "id"), None)

    def compute(self, name, owner, prior):
        """The value that apply gives to an unknown attribute of `owner`."""
        raise NotImplementedError(name)

    def fetch(self, id_):
        text = self.cloud.read(self.type_name, id_)
        if self._cache is not None:
            text = self._cache.setdefault(id_, text)
        return self._without_write_only(self.from_cloud(load_json(text))) if text else null(self.block.type)

    def from_cloud(self, document):
        return self.decode(document)

    def decode(self, document):
        known = {name: item for name, item in document.items() if name in self.block.type.attributes}
        return from_document(known, self.block.type)

    def _without_write_only(self, value):
        hidden = {name: null(each.type) for name, each in self.block.attributes.items() if each.write_only}
        return changed(value, **hidden)

    def _forcing(self, block, value, path):
        """The values that force a new object, by path. A path cannot lead into a set, so it ends there."""
        if not isinstance(value.data, dict):
            return {} if value.is_known else {path: value}
        names = [name for name in self.force_new if name in block.attributes]
        found = {(*path, name): value.data[name] for name in names if not value.data[name].is_null}
        for name, nested in block.nested.items():
            inner, inside = value.data[name], {}
            if not nested.block.attributes.keys() & set(self.force_new):
                continue
            for steps, element in nested.objects(inner) if inner.is_known else [((), inner)]:
                inside.update(self._forcing(nested.block, element, (*path, name, *steps)))
            if nested.nesting is Nesting.SET and inside:
                inside = {(*path, name): frozenset(inside.values())}
            found.update(inside)
        return found


def _unknown_if_computed(name, attribute, owner):
    value = owner.data[name]
    return unknown(attribute.type) if attribute.computed and value.is_null else value
