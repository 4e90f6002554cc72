from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.engines.cli.notation import format_address, parse_address
from pytest_tfacc.hcl.parser import parse_expression
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.hcl.writing import quote
from pytest_tfacc.model.addresses import Address

TEXT = st.text('ab$%{}"\\U0 \n\b\fé😀', max_size=8)


@given(TEXT)
def test_a_quoted_string_means_its_text_in_hcl(text):
    assert parse_expression(Source("text", quote(text))).value.data == text


@given(TEXT, TEXT | st.integers(0, 9) | st.none())
def test_an_address_survives_the_cli_s_notation(module_key, key):
    address = Address("a_b", "c", key, module=(("m", module_key),))
    assert parse_address(format_address(address)) == address


def test_the_long_escape_of_hcl_is_read():
    assert parse_address(r'a_b.c["\U000e0001\\U00000041"]').key == "\U000e0001\\U00000041"
