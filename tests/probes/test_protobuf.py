"""The probes on an API that speaks protobuf, where many fields hold the same small number."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest

from tests.support.rig import Server
from tests.traffic.protos import Thing

NOTE = """resource "demo_note" "n" {
  color = "red"
  size = 1
  on = true
  tier = "BASIC"
  items = ["beta", "alpha"]
  retries = 1
}"""


def prepare(project, url, overlooks, unordered=(), more=""):
    project.settings(f"""
        unordered = {json.dumps(unordered)}
        upstreams = {{ "*" = "{url}" }}
        [providers.demo]
        command = {json.dumps([sys.executable, str(Path(__file__).with_name("protobuf_provider.py"))])}
        source = "example/demo"
        config = 'endpoint = "http://rest.test"'
        env = {{ DEMO_TOKEN = "let-me-in", NOTE_OVERLOOKS = "{overlooks}"{more} }}
    """)
    project.test(f"def test_it(tfacc): tfacc.apply({NOTE!r})")


@pytest.fixture
def probe(project):
    """Applies the note with some probes, and gives the output."""
    notes = []

    def run(probes, overlooks="", label="application/x-protobuf", unordered=()):
        def reply(request):
            if request.method == "POST":
                notes.append(Thing.FromString(request.body).child)
                notes[0].child.size = 1  # A revision, which no attribute holds.
            elif request.method == "DELETE":
                notes.clear()
            found = notes[0].SerializeToString() if notes else b""
            return 200 if found or request.method == "DELETE" else 404, [("Content-Type", label)], found

        server.reply = reply
        prepare(project, server.url, overlooks, unordered)
        return project.run("--tfacc-mode=live", f"--tfacc-probe={probes}").stdout.str()

    with Server() as server:
        yield run


def findings(output):
    return sorted(
        {line.partition("demo_note.n: ")[2] for line in output.splitlines() if line.startswith("tfacc[")}
    )


def test_a_right_provider_has_every_value_verified_but_its_own(probe):
    output = probe("drift,order,faults")

    assert "1 passed" in output
    assert "drift   1 object: 6 values, 1 deletion; 1 unverifiable" in output
    assert "the drift probe cannot verify retries: it finds no such value" in output
    assert "faults  1 object: 2 failed calls" in output


def test_an_overlooked_text_number_flag_and_enum_are_each_found(probe):
    assert findings(probe("drift", overlooks="color size on tier")) == [
        f"the plan stays empty when the API returns another value for {name}"
        for name in ("color", "on", "size", "tier")
    ]


def test_a_list_that_the_api_keeps_in_order_is_only_a_notice(probe):
    assert "the order probe cannot verify items: the plan depends on the order" in probe("order")


def test_a_list_that_the_api_orders_is_reordered(probe):
    output = probe("order", unordered=["*.items"])

    assert findings(output) == ["the plan changes items when the API returns the same items in another order"]
    assert "With field 5 in the response to GET /notes/n-1 in another order" in output


def test_the_notices_name_a_response_that_no_codec_reads(probe):
    output = probe("drift,order", overlooks="size", label="application/x-packed")

    reason = "no codec reads the response to GET /notes/n-1 (application/x-packed)"
    assert "1 passed" in output
    assert f"the drift probe cannot verify color, items, on, retries, size, tier: {reason}" in output
    assert f"the order probe cannot verify items: {reason}" in output


def test_a_recording_of_grpc_is_probed_for_drift_and_faults(project):
    notes = []

    def get(_request, context):
        return notes[0] if notes else context.abort(grpc.StatusCode.NOT_FOUND, "no such note")

    methods = {
        "CreateNote": lambda request, _: (
            notes.append(Thing.FromString(request).child.SerializeToString()) or b""
        ),
        "GetNote": get,
        "DeleteNote": lambda *_: notes.pop(),
    }
    handlers = {name: grpc.unary_unary_rpc_method_handler(each) for name, each in methods.items()}
    server = grpc.server(
        ThreadPoolExecutor(2), [grpc.method_handlers_generic_handler("test.Notes", handlers)]
    )
    url = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    prepare(project, url, "on errors", more=', NOTE_GRPC = "1"')
    server.start()
    try:
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    finally:
        server.stop(0).wait()

    output = project.run("--tfacc-probe=drift,faults").stdout.str()

    assert findings(output) == [
        "a 500 on read drops it from the state, though it still exists",
        "the plan stays empty when the API returns another value for on",
    ]
    assert "6 values, 1 deletion; 1 unverifiable" in output
