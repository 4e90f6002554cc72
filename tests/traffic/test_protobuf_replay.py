"""Recording and replaying protobuf bodies through the proxy."""

import base64
import shutil
from pathlib import Path

import pytest

from pytest_tfacc.cassettes import files
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.traffic.codecs import decode
from tests.traffic.protos import enveloped, frame, thing

BARE, GRPC_WEB = "application/x-protobuf", "application/grpc-web"
SECRET = "made-up-5f1e9a77c3d04b21"


@pytest.fixture(autouse=True)
def echo(rig):
    rig.server.reply = lambda request: (200, [("Content-Type", request.header("content-type"))], request.body)


def post(rig, body, label=BARE):
    response = rig.send("POST /things", data=body, headers={"Content-Type": label})
    return response.content if response.ok else "miss"


def test_a_map_replays_in_another_order_and_a_miss_shows_the_field(rig):
    one, other = thing(labels={"a": "1"}), thing(labels={"b": "2"})
    with rig.recording():
        post(rig, one + other)
        post(rig, thing(name="web", size=2, blob=b"\xff"))
    recorder = rig.replay()

    assert post(rig, other + one) == one + other
    assert post(rig, thing(name="web", size=3, blob=b"\xff")) == "miss"

    (finding,) = recorder.end_step()
    assert '    "1": "web",\n-   "2": 2,\n+   "2": 3,' in finding.evidence


@pytest.mark.parametrize(
    ("wrap", "label"), [(bytes, BARE), (enveloped, BARE), (lambda raw: frame(raw, 1), GRPC_WEB)]
)
def test_secrets_and_generated_names_are_replaced_inside_messages(rig, wrap, label):
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, ["big-cat"])
        post(rig, wrap(thing(name="big-cat", child={"labels": {"password": SECRET}})), label)
    ((_, call),) = files.load(rig.cassette, "", {}).interactions
    assert SECRET not in repr(rig.recorder.options.meaning(call.request))
    rig.replay()

    new = thing(name="enormous-lion", child={"labels": {"password": "another-password"}})
    response = post(rig, wrap(new), label)

    assert decode(response, label)[1] == decode(wrap(new), label)[1]


def test_a_cassette_of_the_first_release_replays_though_a_placeholder_broke_its_lengths(rig):
    rig.cassette.parent.mkdir()
    shutil.copy(Path(__file__).with_name("released_protobuf.yaml"), rig.cassette)
    recorder = rig.replay()

    for body in (
        thing(name="plain"),
        thing(name="binary", size=-1, labels={"a": "1", "b": "2"}),
        thing(name="db", tags=[SECRET]),
        enveloped(thing(name="side")),
    ):
        assert post(rig, body) == body
    assert recorder.end_step() == []


def test_a_binary_secret_that_happens_to_read_as_a_message_reaches_no_cassette(rig):
    raw = b"\x0d\xf1\xe2\xd3\xc4\x15\xb5\xa6\x97\x88"
    recorder = rig.start(Mode.RECORD)
    recorder.redactor.add_sensitive([base64.b64encode(raw).decode()])
    post(rig, thing(blob=raw))

    with pytest.raises(UsageError, match="holds a secret"):
        recorder.backend.save(recorder.name)
