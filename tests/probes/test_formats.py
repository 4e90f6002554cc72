"""The probes find the same flaws whichever body format the API responds in."""

import json
import sys
from pathlib import Path

import pytest

from tests.probes.formats import TYPES, encode

NOTE = 'resource "demo_note" "n" {\ncolor = "red"\nsize = "2"\nitems = ["a", "b"]\n}'


def respond_in(kind, server):
    class Handler(server.RequestHandlerClass):
        def do_GET(self):  # noqa: N802
            found = server.objects.get(self.path)
            body = encode(kind, found) if found else b""
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", TYPES[kind])
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    server.RequestHandlerClass = Handler


@pytest.mark.parametrize("kind", TYPES)
def test_drift_and_order_read_and_alter_each_format(project, server, kind):
    respond_in(kind, server)
    project.settings(f"""
        upstreams = {{ "*" = "{server.url}" }}
        unordered = ["*.items"]
        [providers.demo]
        command = {json.dumps([sys.executable, str(Path(__file__).with_name("formats_provider.py"))])}
        source = "example/demo"
        config = 'endpoint = "http://rest.test"'
        env = {{ DEMO_TOKEN = "let-me-in", NOTE_FORMAT = "{kind}" }}
    """)
    project.write(
        "conftest.py",
        "from tests.probes.formats import LinesCodec\ndef pytest_tfacc_codecs(): return [LinesCodec()]",
    )
    project.test(f"def test_it(tfacc): tfacc.apply({NOTE!r})")
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    report = project.failure("--tfacc-probe=drift,order")

    assert [line for line in report.splitlines() if line.startswith("tfacc[")] == [
        "tfacc[order-dependent] demo_note.n: "
        "the plan changes items when the API returns the same items in another order",
        "tfacc[undetected-drift] demo_note.n: "
        "the plan stays empty when the API returns another value for size",
    ]
