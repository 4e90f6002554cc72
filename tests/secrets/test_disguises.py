"""Secrets in other charsets, escapes and wrappings, from a recording to its replay."""

import base64
import gzip
import io
import json
import random
import zipfile
import zlib
from urllib.parse import quote

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc import UsageError
from pytest_tfacc.secrets.archives import unpacked
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES
from pytest_tfacc.values.value import string
from tests.secrets.test_guesses import JWT, PEM, b64, call, is_hidden

ACCENTED, TOKEN = "MADEUP-pässwörd&+", "MADEUP4Jd83hfKs02mdXk19"
OTHER_BASE64 = pytest.mark.parametrize(
    "encode",
    [base64.encodebytes, base64.urlsafe_b64encode, lambda raw: base64.b64encode(raw).rstrip(b"=")],
    ids=["in lines", "for URLs", "unpadded"],
)


def saved(rig):
    """The cassette's values, with those in `!!binary` as they read."""
    return repr(yaml.safe_load(rig.cassette.read_text()))


def post(rig, **options):
    return rig.session.post("http://api.test/a", **options)


@pytest.mark.parametrize(
    ("request_", "headers", "body"),
    [
        ({"json": {"password": ACCENTED}}, [("X-Echo", ACCENTED.encode().decode("latin-1"))], {}),
        ({"json": {"password": ACCENTED}, "headers": {"x-amz-meta-a": ACCENTED.encode()}}, [], {}),
        ({"json": {"password": ACCENTED}}, [], f"not {ACCENTED}".encode("latin-1")),
        ({"json": {"password": ACCENTED}}, [], rb'{"seen": "MADEUP-p\u00E4ssw\u00F6rd\u0026\u002B"}'),
        ({"json": {"password": ACCENTED}}, [], {"seen": "MADEUP" + quote(ACCENTED[6:]).lower()}),
        ({"headers": {"X-Api-Key": ACCENTED.encode()}}, [], {"seen": ACCENTED}),
        ({"auth": ("me", ACCENTED)}, [], {"seen": ACCENTED}),
        ({}, [("X-Identity", JWT), ("X-Database", f"postgres://me:{TOKEN}@db.test/app")], {}),
        ({"files": {"key": ("key.pem", PEM), "other": ("other.bin", b"\0\1")}}, [], {}),
    ],
)
def test_a_secret_in_disguise_is_hidden_and_the_call_replays(rig, request_, headers, body):
    with rig.recording():
        rig.server.says(body, headers=headers)
        post(rig, **request_)
    assert "MADEUP" not in saved(rig)
    rig.replay()
    assert post(rig, **request_).ok


@pytest.mark.parametrize(
    "says",
    [
        f"token: |\n  {TOKEN}\n".encode(),
        {"config": f"users:\n- user:\n    token: {TOKEN}"},
        {"env": [{"value": TOKEN, "name": "DB_PASSWORD"}]},
        {"Parameters": [{"ParameterKey": "DBPassword", "ParameterValue": TOKEN}]},
        f"<a><Name>password</Name><Value>{TOKEN}</Value></a>".encode(),
        f"<a><password><![CDATA[{TOKEN} & more]]></password></a>".encode(),
        {"dsn": f"me:{TOKEN}@tcp(db.test:3306)/app"},
        {"command": f"agent --join-token {TOKEN}"},
        {"headers": {"Authorization": f"Token {TOKEN}"}},
    ],
)
def test_a_secret_after_such_a_label_is_hidden(says):
    assert is_hidden(TOKEN, call(says))


def test_what_only_looks_like_those_labels_stays():
    says = {
        "error": "no such secret: my-application-secret-1",
        "env": [{"value": "my-application-secret-1", "name": "SECRET_NAME"}],
        "command": "agent --secret my-application-secret-1",
    }
    assert not is_hidden(json.dumps(says), call(says))


def test_a_secret_in_hexadecimal_is_hidden():
    assert is_hidden(TOKEN.encode().hex(), call({"raw": TOKEN.encode().hex()}, sends={"token": TOKEN}))


@OTHER_BASE64
def test_other_base64_is_hidden_whole_if_it_holds_a_secret(rig, encode):
    texts = {"blob": f"??????\ntoken: {TOKEN}\n{PEM}", "note": "??????" + "nothing to hide. " * 8}
    body = {name: encode(text.encode()).decode() for name, text in texts.items()}
    with rig.recording():
        rig.send("PUT /a", body, says=body)
    assert body["blob"][-40:].strip().split()[0] not in saved(rig)
    assert body["note"][:60] in saved(rig)
    rig.replay()
    assert rig.send("PUT /a", body).json() == body


@pytest.mark.parametrize(
    "body", [f"<a>{TOKEN}</a>".encode("utf-16"), gzip.compress(TOKEN.encode() * 9)], ids=["UTF-16", "gzip"]
)
def test_a_known_secret_in_utf_16_or_a_gzip_file_keeps_the_cassette_from_being_written(rig, body):
    with pytest.raises(UsageError, match="cannot be replaced"), rig.recording():
        rig.send("PUT /a", {"token": TOKEN}, says=body)
    assert not rig.cassette.exists()


def zipped(**files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def code(value):
    return zipped(library=bytes(MAX_PARSED_BYTES + 1), settings=f"connect({value!r})\n" * 9)


@pytest.mark.parametrize(
    "upload",
    [
        lambda value: {"data": code(value)},
        lambda value: {"files": {"code": ("code.zip", code(value))}},
        lambda value: {"files": {"code": ("code.gz", gzip.compress(value.encode() * 9))}},
    ],
    ids=["zip", "zip in multipart", "gzip in multipart"],
)
def test_an_archive_keeps_the_cassette_from_being_written_only_if_it_holds_a_secret(rig, upload):
    def record(request):
        with rig.recording():
            rig.send("PUT /b", {"token": TOKEN})
            post(rig, **request)

    with pytest.raises(UsageError, match="the request of POST /a holds a secret"):
        record(upload(TOKEN))
    assert not rig.cassette.exists()

    record(upload("nothing to hide"))
    assert rig.cassette.exists()


def test_a_zip_file_in_base64_is_hidden_whole_if_it_holds_a_known_secret(rig):
    body = {"token": TOKEN, "ZipFile": b64(code(TOKEN)), "Layer": b64(code("nothing to hide"))}
    with rig.recording():
        rig.send("PUT /a", body, says=body)
    assert body["ZipFile"] not in saved(rig)
    assert body["Layer"] in saved(rig)
    rig.replay()
    assert rig.send("PUT /a", body).json() == body


@pytest.mark.parametrize("pack", [gzip.compress, lambda raw: zipped(settings=raw)], ids=["gzip", "zip"])
@OTHER_BASE64
def test_an_archive_in_other_base64_is_hidden_whole_if_it_holds_a_known_secret(rig, encode, pack):
    noise = random.Random(0).randbytes(600)
    archives = {"code": noise + TOKEN.encode() * 9, "layer": noise[::-1]}
    body = {"token": TOKEN, **{name: encode(pack(raw)).decode() for name, raw in archives.items()}}
    with rig.recording():
        rig.send("PUT /a", body, says=body)
    assert max(body["code"].split()[-2:], key=len)[-40:] not in saved(rig)
    assert body["layer"][:60] in saved(rig)
    rig.replay()
    assert rig.send("PUT /a", body).json() == body


@given(st.integers(4), st.binary(min_size=1, max_size=4))
def test_a_damaged_member_of_a_zip_file_raises_nothing_and_hides_no_other(place, junk):
    archive = bytearray(zipped(first="one " * 9, second=TOKEN * 9))
    second = archive.index(b"PK\3\4", 4)
    start = 4 + place % (len(archive) - 4)
    archive[start : start + len(junk)] = junk
    text = unpacked(bytes(archive))
    assert TOKEN in text or start + len(junk) > second


@pytest.mark.parametrize(
    ("headers", "body", "named"),
    [
        ([], {"secrets": {"db": TOKEN}}, "secrets"),
        ([("Content-Encoding", "deflate")], zlib.compress(b64(TOKEN).encode())[2:-4], "(a body that"),
    ],
)
def test_what_may_hold_a_secret_draws_a_warning(rig, headers, body, named):
    with rig.recording() as recorder:
        rig.server.says(body, headers=headers)
        post(rig)
    assert f"may still hold a secret in: {named}" in recorder.backend.secret_notices()[-1]


def test_a_report_hides_a_short_marked_value_where_it_is_a_word():
    redactor = Redactor({})
    redactor.add_marked(string("4711"), is_marked=True)
    assert redactor.redact_report('pin = "4711" of s-47110') == 'pin = "(sensitive value)" of s-47110'


@pytest.mark.parametrize("other", ["another-password-1", quote(ACCENTED)])
@pytest.mark.parametrize("is_chosen", [True, False])
def test_a_password_in_a_query_must_stay_the_same_if_the_test_chose_it(rig, other, is_chosen):
    with rig.recording() as recorder:
        if is_chosen:
            recorder.redactor.origins.note(Origin.GIVEN, [ACCENTED])
        else:
            recorder.redactor.add_environment({"DEMO_PASSWORD": ACCENTED})
        post(rig, params={"password": ACCENTED})
    assert "MADEUP" not in saved(rig)
    rig.replay()
    assert post(rig, params={"password": other}).ok != is_chosen
    rig.replay()
    assert post(rig, params={"password": ACCENTED}).ok
