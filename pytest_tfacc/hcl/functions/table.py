"""Every built-in function by name."""

from collections.abc import Mapping

from pytest_tfacc.hcl.calling import Function
from pytest_tfacc.hcl.functions import (
    conversions,
    crypto,
    dates,
    encodings,
    files,
    formatting,
    json_text,
    mappings,
    networks,
    numeric,
    patterns,
    sequences,
    sets,
    strings,
    templates,
    yaml_text,
)
from pytest_tfacc.hcl.functions.declaring import FunctionEnvironment

_FAMILIES = (
    conversions.family,
    crypto.family,
    dates.family,
    encodings.family,
    files.family,
    formatting.family,
    json_text.family,
    mappings.family,
    networks.family,
    numeric.family,
    patterns.family,
    sequences.family,
    sets.family,
    strings.family,
    yaml_text.family,
)


def bind_all(environment: FunctionEnvironment) -> Mapping[str, Function]:
    table: dict[str, Function] = {"convert": conversions.CONVERT}
    for family in _FAMILIES:
        table.update(family.bind(environment))
    table.update(templates.family.bind(templates.Renderer(environment, table)))
    return table
