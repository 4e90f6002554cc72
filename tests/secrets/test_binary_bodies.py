"""Secrets in a body whose strings have their lengths before them, which only a codec can edit."""

import base64

import msgpack
import pytest

from pytest_tfacc.cassettes import files
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.secrets.origins import Origin

SECRET = "made-up-5f1e9a77c3d04b21"
TYPE = ("Content-Type", "application/msgpack")


class Msgpack:
    def accepts(self, body, content_type):
        return content_type == TYPE[1]

    def decode(self, body, content_type):
        return msgpack.unpackb(body, strict_map_key=False)

    def encode(self, data, original, content_type):
        return msgpack.packb(data)


CODECS = (Msgpack(),)
SHAPES = {
    "a named field": lambda value: {"password": value, "size": 1},
    "a map's entry": lambda value: {2: [{1: "user", 2: "me"}, {1: "password", 2: value}]},
    "bytes": lambda value: {2: [{1: "password", 2: b"\xff\0" + value.encode()}]},
    "a part of a string": lambda value: {1: f"postgres://me:{value}@db/app"},
    "JSON in a string": lambda value: {1: f'{{"token": "{value}"}}'},
}


@pytest.fixture(autouse=True)
def echo(rig):
    rig.server.reply = lambda request: (200, [TYPE], request.body)


def put(rig, data):
    response = rig.send("PUT /a", data=msgpack.packb(data), headers=dict([TYPE]))
    return msgpack.unpackb(response.content, strict_map_key=False) if response.ok else "miss"


def saved(rig):
    ((_, call),) = files.load(rig.cassette, "", {"project": "{{tfacc.project}}"}).interactions
    return call.request.body + call.response.body


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_secret_is_hidden_and_this_runs_value_comes_back(rig, shape):
    with rig.recording(codecs=CODECS):
        put(rig, shape(SECRET))
    assert SECRET.encode() not in saved(rig)
    rig.replay(codecs=CODECS)
    assert put(rig, shape(SECRET) | {9: "more"}) == "miss"
    assert put(rig, shape("another-length")) == shape("another-length")


def test_bytes_that_the_config_gives_in_base64_are_hidden_and_must_stay_the_same(rig):
    raw = bytes(range(120, 140))
    with rig.recording(codecs=CODECS) as recorder:
        recorder.redactor.add_sensitive([base64.b64encode(raw).decode()])
        put(rig, {1: raw})
    assert raw not in saved(rig)
    rig.replay(codecs=CODECS)
    assert put(rig, {1: raw[::-1]}) == "miss"
    assert put(rig, {1: raw}) == {1: raw}


def test_generated_values_and_named_placeholders_may_change_their_length(rig):
    with rig.recording(codecs=CODECS, placeholders={"project": "proj-one"}) as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, ["big-cat", "4711"])
        put(rig, {1: "in proj-one", 2: "big-cat", 3: 4711})
    assert b"proj-one" not in saved(rig)
    rig.replay(codecs=CODECS, placeholders={"project": "p2"})
    data = {1: "in p2", 2: "enormous-lion", 3: 12}
    assert put(rig, data) == data


@pytest.mark.parametrize(("secret", "data"), [(SECRET, {SECRET: 1}), ("98765432101", {1: 98765432101})])
def test_the_last_scan_refuses_a_secret_that_is_a_key_or_a_number(rig, secret, data):
    recorder = rig.start(Mode.RECORD, codecs=CODECS)
    recorder.redactor.add_sensitive([secret])
    put(rig, data)
    with pytest.raises(UsageError, match="the request of PUT /a holds a secret"):
        recorder.backend.save(recorder.name)
