"""What a client gets for a hidden secret, and what it must send for one."""

import base64
import html
import json
import re
import uuid
from urllib.parse import quote, quote_plus, urlsplit

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.policy import Policy
from tests.secrets.test_guesses import JWT, UUID, b64
from tests.secrets.test_secrets import echo

PASSWORD = "Hunter2&abc+def"


def pem(key, layout):
    return key.private_bytes(serialization.Encoding.PEM, layout, serialization.NoEncryption()).decode()


def key_in(text):
    return serialization.load_pem_private_key(text.encode(), None)


def test_a_secret_that_only_the_api_knew_gets_a_dummy_of_its_form(rig):
    curve = pem(ec.generate_private_key(ec.SECP256R1()), serialization.PrivateFormat.TraditionalOpenSSL)
    primes = pem(rsa.generate_private_key(65537, 2048), serialization.PrivateFormat.PKCS8)
    says = {
        "private_key": primes,
        "tls.key": b64(curve),
        "config": b64(f"server: a.test\nclient-key-data: {b64(curve)}\n"),
        "account": json.dumps({"private_key": curve}),
        "id_token": JWT,
        "db_secret": "postgres://me:made-up@db.test/app",
        "secret_id": UUID,
        "pin_secret": "90817263",
        "master_key": b64(bytes(range(32))),
        "password": b64("made-up"),
    }
    with rig.recording():
        rig.get("/a", says=says)
    rig.replay()
    got = rig.get("/a")
    assert [name for name in says if got[name] == says[name]] == []
    assert isinstance(key_in(got["private_key"]), rsa.RSAPrivateKey)
    config = base64.b64decode(got["config"]).decode()
    for text in (got["tls.key"], config.removeprefix("server: a.test\nclient-key-data: ")):
        assert isinstance(key_in(base64.b64decode(text).decode()), ec.EllipticCurvePrivateKey)
    assert key_in(json.loads(got["account"])["private_key"])
    assert json.loads(base64.urlsafe_b64decode(got["id_token"].split(".")[1] + "=="))["exp"]
    assert urlsplit(got["db_secret"]).scheme == "postgres"
    assert uuid.UUID(got["secret_id"])
    assert int(got["pin_secret"])
    assert len(base64.b64decode(got["master_key"], validate=True)) == 32
    assert base64.b64decode(got["password"], validate=True)
    assert rig.get("/a") == got


def test_a_dummy_may_be_sent_back(rig):
    with rig.recording():
        rig.send("POST /oauth/token", says={"access_token": JWT})
        rig.send("POST /ids", says={"secret_id": UUID})
        rig.send("POST /revoke", {"secret_id": UUID}, says={})
    rig.replay()
    assert rig.send("POST /oauth/token").json()["access_token"].count(".") == 2
    assert rig.send("POST /revoke", rig.send("POST /ids").json()).ok


@pytest.mark.parametrize("secret", ["made-up-phrase-4711", "short"])
def test_a_secret_that_is_sent_plain_comes_back_in_base64(rig, secret):
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, [secret])
        recorder.redactor.add_sensitive([secret])
        rig.send("POST /a", {"stringData": {"phrase": secret}}, says={"data": {"phrase": b64(secret)}})
    assert b64(secret) not in rig.cassette.read_text()
    rig.replay()
    assert rig.send("POST /a", {"stringData": {"phrase": "new"}}).json() == {"data": {"phrase": b64("new")}}


@pytest.mark.parametrize("layers", [b64, lambda text: b64(f"inner: {b64(text)}")])
@pytest.mark.parametrize("syntax", ["json", "data"])
def test_the_rest_of_what_base64_holds_must_still_match(rig, layers, syntax):
    def put(password, command="run>>>"):
        body = {"UserData": layers(f"export X={password}\n{command}")}
        response = rig.send("PUT /a", body) if syntax == "json" else rig.send("PUT /a", data=body)
        return (
            response.ok and response.content == response.request.body
        ) or response.text == response.request.body

    rig.server.reply = echo
    with rig.recording() as recorder:
        recorder.redactor.add_replaceable([PASSWORD])
        assert put(PASSWORD)
    recorder = rig.replay()
    recorder.redactor.add_replaceable(["another-one???"])
    assert not put("another-one???", "stop")
    assert put("another-one???")
    (finding,) = recorder.end_step()
    assert layers("export X=another-one???\nstop") not in str(finding)


class TestReEncoding:
    def record(self, rig, *bodies):
        with rig.recording() as recorder:
            recorder.redactor.origins.note(Origin.GIVEN, [PASSWORD])
            recorder.redactor.add_sensitive([PASSWORD])
            for body in bodies:
                rig.send("POST /a", body)

    @pytest.mark.parametrize(
        "encode", [quote, quote_plus, html.escape, b64, lambda text: text.replace("&", "\\u0026")]
    )
    def test_a_password_that_is_now_encoded_misses(self, rig, encode):
        self.record(rig, {"password": PASSWORD})
        rig.replay()
        assert not rig.send("POST /a", {"password": encode(PASSWORD)}).ok
        assert rig.send("POST /a", {"password": PASSWORD}).ok

    def test_each_place_keeps_its_own_encoding(self, rig):
        plain, encoded = ({"dsn": f"db://me:{each}@db"} for each in (PASSWORD, quote_plus(PASSWORD)))
        self.record(rig, encoded | {"n": 1}, plain)
        rig.replay()
        assert not rig.send("POST /a", plain | {"n": 1}).ok
        assert rig.send("POST /a", encoded | {"n": 1}).ok
        assert not rig.send("POST /a", encoded).ok
        assert rig.send("POST /a", plain).ok

    def test_a_check_as_version_1_wrote_it_passes_an_encoded_password(self, rig):
        self.record(rig, {"password": PASSWORD})
        text, count = re.subn(r"(REDACTED-1-: )'?=(\w{4})'?", r"\1'\2'", rig.cassette.read_text())
        rig.cassette.write_text(text)
        rig.replay()
        assert count == 1
        assert rig.send("POST /a", {"password": quote(PASSWORD)}).ok


def test_a_cassette_that_holds_in_plain_what_is_now_hidden_replays(rig):
    body = {"pagerduty_token": "made-up-1234", "config": b64(f"id: {JWT}")}
    with rig.recording(policy=Policy([], ["pagerduty_token", "config", "key"])):
        rig.send("POST /a?key=made-up-value-5678", body, says=body)
    assert "REDACTED" not in rig.cassette.read_text()
    rig.replay()
    assert rig.send("POST /a?key=made-up-value-5678", body).json() == body


def test_keys_in_a_query_still_tell_requests_apart(rig):
    keys = ["first-object-1234", "second-object-1234"]
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.GIVEN, keys)
        for number, key in enumerate(keys):
            rig.get(f"/a?key={key}", says={"n": number})
    rig.replay()
    assert [rig.get(f"/a?key={key}") for key in (*keys[::-1], "third-1234")] == [{"n": 1}, {"n": 0}, "miss"]


def test_a_password_in_a_body_that_is_too_large_to_parse(rig):
    body = {"filler": "some text " * 900_000, "password": "made-up-5f1e9a77"}
    with rig.recording():
        rig.send("PUT /a", body)
    assert "5f1e9a77" not in rig.cassette.read_text()
    rig.replay()
    assert not rig.send("PUT /a", body | {"size": 1}).ok
    assert rig.send("PUT /a", body).ok


def test_many_changes_of_one_password_are_each_played_once(rig):
    passwords = [f"made-up-{number:04}" for number in range(5)]
    with rig.recording():
        for password in passwords:
            rig.send("PUT /a", {"password": password})
            rig.get(f"/check?password={password}")
    rig.replay()
    assert [rig.send("PUT /a", {"password": each}).ok for each in (*passwords, passwords[0])] == [
        True
    ] * 5 + [False]
