import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pytest_tfacc.hcl.evaluator import evaluate_constant
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.hcl.writing import block, body_of, expression
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import DYNAMIC
from pytest_tfacc.values.value import tuple_of, unknown
from tests.hcl.evaluating import value_of

TEXT = st.text('ab-$%{}[]"\\~#U0 \n\r\b\u2028\U000e0001é😀', max_size=8) | st.sampled_from(
    ["for", "null", "if"]
)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.decimals(-9, 9, places=3) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)
INNER = Block({"x": Attribute(DYNAMIC, optional=True)})
SCHEMA = Block(
    {name: Attribute(DYNAMIC, optional=True) for name in ("a", "long")},
    {
        "one": Nested(Nesting.SINGLE, INNER),
        "many": Nested(Nesting.LIST, INNER),
        "named": Nested(Nesting.MAP, INNER),
    },
)


@given(DATA)
@example({"for": {"for": 1}})
def test_an_expression_reads_back_as_its_value(data):
    assert value_of(expression(from_python(data))) == from_python(data)


@given(TEXT, st.dictionaries(TEXT, DATA.filter(lambda data: data is not None), max_size=2))
def test_a_block_reads_back_with_its_labels_and_arguments(label, by_key):
    value = from_python({"named": {key: {"x": data} for key, data in by_key.items()}})
    [outer] = parse_file(Source("main.tf", block("resource", label, body=body_of(SCHEMA, value)))).blocks
    read = {
        each.labels[0]: evaluate_constant(each.body.attributes["x"].expression) for each in outer.body.blocks
    }
    assert list(outer.labels) == [label]
    assert read == {key: from_python(data) for key, data in by_key.items()}


def test_a_body_is_aligned_and_leaves_out_nulls():
    value = from_python({"a": 1, "long": "made up", "one": None, "many": [{"x": {"k": [1]}}, {"x": None}]})
    assert body_of(SCHEMA, value, {"long": "var.given"}) == (
        "a    = 1\nlong = var.given\nmany {\n  x = {\n    k = [1]\n  }\n}\nmany {\n}\n"
    )


def test_an_unknown_value_is_refused():
    with pytest.raises(ValueError, match="unknown value"):
        expression(tuple_of([unknown()]))
