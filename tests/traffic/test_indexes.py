from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tfacc.traffic.indexes import Haystack, Needles

TEXT = st.text("ab", max_size=30)
FILLER = [f"other-{number}" for number in range(200)]


@settings(max_examples=50)
@given(st.lists(TEXT), TEXT, st.sampled_from([[], FILLER]))
def test_needles_are_found_as_by_a_plain_search(needles, text, filler):
    text *= 20
    assert Needles([*needles, *filler]).found_in(text) == {each for each in needles if each and each in text}


@settings(max_examples=30)
@given(st.lists(TEXT, min_size=2))
def test_a_haystack_answers_as_a_plain_search_does(texts):
    haystack = Haystack(texts[1:])
    haystack.extend(texts[:1])
    for part in (text[start : start + 9] for text in texts[:3] for start in list(range(10)) * 4):
        assert list(haystack.holders(part)) == [text for text in (*texts[1:], texts[0]) if part in text]
