"""A body means the same to the checks in every format, through real runs of a provider and a server."""

from http.server import BaseHTTPRequestHandler

import pytest

from tests.checks.box import box, box_settings
from tests.checks.formats import BOX_FORMATS

CODEC = """
class Fields:
    def accepts(self, body, content_type):
        return content_type == "text/x-fields"

    def decode(self, body, content_type):
        return dict(line.split(": ") for line in body.decode().splitlines())

    def encode(self, data, original, content_type):
        return "".join(f"{name}: {value}\\n" for name, value in data.items()).encode()

def pytest_tfacc_codecs():
    return [Fields()]
"""


def speak(server, format_):
    class Handler(BaseHTTPRequestHandler):
        def serve(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, fields = server.answer(self.command, self.path, format_.read(sent) if sent else {})
            body = format_.write(fields)
            self.send_response(status)
            self.send_header("Content-Type", format_.label)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = do_PATCH = do_DELETE = serve  # noqa: N815

        def log_message(self, *arguments):
            pass

    server.RequestHandlerClass = Handler


def prepare(project, server, name, steps, conftest=CODEC, settings=None, **env):
    speak(server, BOX_FORMATS[name])
    project.write("conftest.py", conftest)
    settings = box_settings(BOX_FORMAT=name, **env) | {"upstreams": {"*": server.url}} | (settings or {})
    project.test(f"""
        import pytest

        @pytest.fixture
        def tfacc_settings():
            return {settings!r}

        def test_it(tfacc):
            {"; ".join(f"tfacc.apply({config!r}, **{options!r})" for config, options in steps)}
    """)


@pytest.mark.parametrize("name", BOX_FORMATS)
def test_a_dropped_field_gives_the_same_finding_in_each_format(project, server, name):
    prepare(project, server, name, [(box("red"), {}), (box("green", "second"), {})], BOX_DROPS="1")

    recorded = project.failure("--tfacc-mode=record")
    server.broken_methods = {"GET", "POST", "PATCH", "DELETE"}
    replayed = project.failure(f"--tfacc-cassettes={project.path / '.pytest_cache/d/tfacc-failed'}")

    assert recorded.startswith(replayed)
    assert [line for line in replayed.splitlines() if "tfacc[" in line] == [
        "tfacc[silent-update] demo_box.a: color changed in the state, but Update sent nothing for it"
    ]


@pytest.mark.parametrize("name", BOX_FORMATS)
def test_a_transition_rule_matches_the_body_in_each_format(project, server, name):
    body = {"xml": {"box": {"color": "green"}}, "protobuf": {"1": "green"}}.get(name, {"color": "green"})
    rules = {"transitions": {"light": {"states": {"go": [{"request": "PATCH /boxes/{id}", "body": body}]}}}}
    steps = [
        (box(color), {"transitions": {"light": states}})
        for color, states in [("red", 0), ("amber", 0), ("green", ["go"])]
    ]
    prepare(project, server, name, steps, settings=rules)

    project.run("--tfacc-mode=live").assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[Fields()]", "[Fields]", "Fields'>, which is not a codec"),
        (
            "return dict(",
            "return {}[body] or dict(",
            "Fields.decode, from pytest_tfacc_codecs, raised KeyError at",
        ),
        (
            "return content_type",
            "return 1 / 0 or content_type",
            "Fields.accepts, from pytest_tfacc_codecs, raised",
        ),
        (
            "return dict(",
            "return object() or dict(",
            "must return only dicts with text keys, lists and scalars",
        ),
    ],
)
def test_a_faulty_codec_is_named_without_a_traceback(project, server, old, new, message):
    prepare(project, server, "own", [(box("red"), {})], CODEC.replace(old, new))

    result = project.run("--tfacc-mode=record")

    assert result.ret == pytest.ExitCode.TESTS_FAILED
    assert message in result.stdout.str()
    assert "codecs.py" not in result.stdout.str()
