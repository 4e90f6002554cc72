import json
import tomllib

from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.settings.problems import key_lines

TEXT = '''\
note = """
[providers.b]
path = "in a string" \\""" """""
[providers.a]  # path = 1
env = { path = "x", 'a.b' = [1, { c = 2 }] }
path = 'a'
[providers . "b"]
when = 1979-05-27 07:32:00Z
path = [
  # ]
  "one", ["]"],
  { x.y = -1.5e3 },
]
[[rules]]
[[rules]]
[rules.inner]
key = true
'''


def test_strings_comments_and_namesakes_do_not_mislead():
    assert tomllib.loads(TEXT)
    expected = {
        ("providers", "a", "env", "a.b", 1, "c"): 5,
        ("providers", "a", "path"): 6,
        ("providers", "b"): 7,
        ("providers", "b", "path"): 9,
        ("providers", "b", "path", 1, 0): 11,
        ("providers", "b", "path", 2, "x", "y"): 12,
        ("rules", 1): 15,
        ("rules", 1, "inner", "key"): 17,
    }

    assert expected.items() <= key_lines(TEXT).items()


WORDS = st.text("ab.#=[]{},\"'\\\n é", max_size=4)
VALUES = st.recursive(
    WORDS | st.integers(), lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=8
)


def written(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {written(inner)}" for key, inner in value.items()) + "}"
    return "[\n" + ",\n".join(map(written, value)) + "]" if isinstance(value, list) else json.dumps(value)


def paths(value, keys):
    yield keys
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield from paths(each, (*keys, key))


@given(VALUES)
def test_it_finds_the_keys_that_the_parser_finds(value):
    text = f"top = {written(value)}\nlast = 1"
    assert tomllib.loads(text)["top"] == value

    lines = key_lines(text)

    assert lines.keys() == {*paths(value, ("top",)), ("last",)}
    assert lines["last",] == text.count("\n") + 1
