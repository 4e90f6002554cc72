"""Bodies and cassettes that are small on the way in, and would be huge inside."""

import base64
import gzip
import socket
import zlib
from urllib.parse import urlsplit

import pytest

from pytest_tfacc.cassettes import files, yaml_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Response
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.traffic import encodings

GZIPPED = (("Content-Encoding", "gzip"),)
MEGABYTE = gzip.compress(bytes(2**20))
BOMB = MEGABYTE * 10_000


def go_vcr_with(*bodies):
    entry = (
        "- request: {method: GET, url: 'https://api.test/'}\n"
        "  response: {code: 200, headers: {Content-Encoding: [gzip]}, body: !!binary %s}\n"
    )
    return "version: 2\ninteractions:\n" + "".join(entry % base64.b64encode(body).decode() for body in bodies)


def test_a_response_that_is_a_gzip_bomb_fails_the_step(rig):
    recorder = rig.start(Mode.LIVE)
    rig.server.says(BOMB, headers=GZIPPED)

    assert rig.send("GET /bomb").status_code == 400
    assert "a body that unpacks to over 256 MB" in recorder.end_step()[0].summary


def test_a_request_that_is_a_gzip_bomb_is_refused(rig):
    rig.start(Mode.LIVE)

    answer = rig.session.post("https://api.test/bomb", data=BOMB, headers=dict(GZIPPED))

    assert (answer.status_code, answer.text) == (413, "tfacc: the request's body unpacks to over 256 MB\n")


def test_a_request_that_announces_too_much_is_refused_unread(rig):
    endpoint = urlsplit(rig.start(Mode.LIVE).routes.endpoint("https://api.test"))

    with socket.create_connection((endpoint.hostname, endpoint.port), 30) as sock:
        sock.sendall(b"PUT / HTTP/1.1\r\nHost: a\r\nContent-Length: 300000000\r\n\r\n")

        assert sock.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize(
    "packed", [gzip.compress(b"ab") * 50_000, zlib.compress(b"ab" * 50_000)], ids=["gzip", "zlib"]
)
def test_every_member_of_a_gzip_stream_is_unpacked(packed):
    assert encodings.decoded(Response(200, GZIPPED, packed)).body == b"ab" * 50_000
    assert encodings.decoded(Response(200, GZIPPED, packed[:-1])).body == packed[:-1]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (go_vcr_with(MEGABYTE * 300), "a body unpacks to over 256 MB"),
        (go_vcr_with(*[MEGABYTE * 20] * 100), "its bodies unpack to over 256 MB"),
        (f"tfacc:\n  renamed: 'a={'b' * 10_000}'\n  name: {'a' * 10_000}", "not a list of OLD=NEW"),
    ],
    ids=["one", "many", "renamed"],
)
def test_a_cassette_that_would_grow_is_refused(tmp_path, text, problem):
    (tmp_path / "c.yaml").write_text(text)

    with pytest.raises(UsageError, match=problem):
        files.load(tmp_path / "c.yaml", "", {})


def test_yaml_with_too_many_values_is_neither_read_nor_written(monkeypatch):
    monkeypatch.setattr(yaml_text, "MAX_EVENTS", 20)
    assert yaml_text.load(yaml_text.dump(["a"] * 10).encode()) == ["a"] * 10

    for attempt in (lambda: yaml_text.dump(["a"] * 30), lambda: yaml_text.load(b"- a\n" * 30)):
        with pytest.raises(yaml_text.Malformed, match="YAML keys and values"):
            attempt()


RENAMED = """tfacc:
  renamed: 'aaaaaaaa11=bbbbbbbb22'
  format: 1
  name: tfacc-aaaaaaaa11
  parallelism: 1
interactions: []
version: 1
"""


@pytest.mark.parametrize(
    "content",
    [
        RENAMED.encode(),
        RENAMED.encode("utf-16"),
        RENAMED.replace("\n", "\r\n").encode("utf-8-sig"),
        RENAMED.replace("\n", "  # checked\n").encode(),
        RENAMED.replace("'", '"').replace("  ", "    ").encode(),
    ],
    ids=["plain", "utf-16", "crlf", "comments", "reformatted"],
)
def test_what_was_renamed_is_undone_however_the_cassette_was_saved(tmp_path, content):
    (tmp_path / "c.yaml").write_bytes(content)

    assert files.load(tmp_path / "c.yaml", "", {}).name == "tfacc-bbbbbbbb22"
