"""The notices of an ignored change, and of a replacement that only a release causes."""

import pytest

from tests.support.providers import quirky_lab

IGNORE = "\nlifecycle {{ ignore_changes = {} }}"


def thing(body):
    return f'variable "v" {{ default = 1 }}\nresource "lab_thing" "t" {{\nname = "t"\n{body}\n}}'


@pytest.fixture
def tfacc_settings():
    releases = {"plain": quirky_lab(), "same": quirky_lab(), "rezoning": quirky_lab("rezone")}
    return {"providers": {"lab": {**quirky_lab("deaf"), "releases": releases}}}


@pytest.mark.parametrize(
    ("old", "changes"),
    [
        (
            'size = var.v\nitems = ["a"]\nports = [1, 2]\ntier = "gold"\nzone = "a"',
            [
                ('size = 2\nitems = ["a"]\nports = [1, 2]', {}, ["size"]),
                ('size = var.v\nitems = ["a"]\nports = [1, 2]', {"vars": {"v": 0}}, ["size"]),
                ('items = ["a", "b"]\nports = [2, 1]\npassword = "hunter22"', {}, ["items", "password"]),
                ('items = ["a"]', {}, ["ports"]),
                ('size = "1"\nitems = ["a"]\nports = [1, 2]\nzone = "A"\ntags = {}', {}, []),
            ],
        ),
        (
            "size = 1",
            [
                ('size = 1\ntier = "basic"\nzone = ""', {}, []),
                ('size = 1\ntimeouts { create = "1s" }', {}, []),
                ("size = 2" + IGNORE.format("[size]"), {}, []),
                ("size = 2" + IGNORE.format("all"), {}, []),
                ("size = 2" + IGNORE.format("[zone]"), {}, ["size"]),
                ("size = 2", {"actions": {}}, []),
                ("size = 2", {"actions": {"lab_thing.t": "no-op"}}, []),
                ("size = 2", {"allow": ["ignored-input:lab_thing.t.size"]}, []),
                ("size = 2", {"release": "plain"}, []),
            ],
        ),
        (
            "zone = jsonencode({ a = 1, b = 2 })",
            [
                ('zone = "{\\"b\\": 2, \\"a\\": 1}"', {}, []),
                ("zone = jsonencode({ a = 1, b = 3 })", {}, ["zone"]),
            ],
        ),
    ],
)
def test_a_change_that_plans_nothing(tfacc, old, changes):
    tfacc.apply(thing(old))

    for new, options, paths in changes:
        seen = len(tfacc.notices)
        tfacc.plan(thing(new), **options)
        assert sorted(each.rpartition(".")[2] for each in tfacc.notices[seen:]) == paths, new


def test_an_apply_passes_and_tells_once(tfacc):
    for size in (1, 2, 2):
        tfacc.apply(thing(f"size = {size}"))

    assert tfacc.notices == [
        "lab_thing.t: the config changed size in step 2, but the plan leaves it as it was. "
        "If that is intended, allow ignored-input:lab_thing.t.size"
    ]


def test_a_replacement_by_the_release_alone(tfacc):
    config = thing("size = 1")
    tfacc.apply(config, release="plain")

    tfacc.plan(config, release="same")
    tfacc.plan(config, release="same", replace=["lab_thing.t"])
    tfacc.plan(config, release="rezoning", actions={"lab_thing.t": "replace"})
    tfacc.plan(thing('size = 1\nzone = "b"'), release="same")
    assert tfacc.notices == []

    tfacc.plan(config, release="rezoning")
    (notice,) = tfacc.notices
    assert (
        "from release plain to release rezoning replaces it under the same config (forced by zone)" in notice
    )
