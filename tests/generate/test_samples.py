from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tfacc.generate.samples import variants


@settings(max_examples=60)
@given(st.booleans() | st.integers() | st.text('ab<&"é0-', max_size=5))
def test_each_value_has_variants_of_its_own_type(data):
    assert variants(data)
    assert all(type(each) is type(data) and each != data for each in variants(data))


def test_variants_keep_the_format():
    assert variants("10.1.0.0/16")[0] == "10.1.0.0/17"
    assert variants("2090-01-01T00:00:00Z")[0] == "2090-01-01T00:00:01Z"
    assert variants("true") == ["false"]
