import base64
import gzip
import json
from urllib.parse import quote

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.recorder.options import Mode

SECRET = 'c0rrect/horse+"battery"&é'
TOKEN = "tok-5f1e9a77c3d04b21"


def echo(request):
    return 200, [("Content-Type", request.header("content-type"))], request.body


def test_auth_headers_and_cookies_reach_the_api_and_not_the_cassette(rig):
    sent = {name: f"value-of-{name}" for name in ("Authorization", "Cookie", "X-Api-Key", "X-Unheard-Of")}
    answered = {name: f"value-of-{name}" for name in ("Set-Cookie", "X-Subject-Token", "X-Auth-Key")}
    rig.server.says({}, headers=[*answered.items(), ("X-Next-Page-Token", "page-two")])
    with rig.recording():
        assert answered.items() <= rig.send("GET /a", headers=sent).headers.items()
    assert sent.items() <= set(rig.server.seen[0].headers)
    assert "value-of" not in rig.cassette.read_text()
    rig.replay()
    headers = rig.send("GET /a", headers=dict.fromkeys(sent, "dummy")).headers
    assert (headers["X-Subject-Token"], headers["X-Next-Page-Token"]) == ("REDACTED", "page-two")


def test_a_credential_that_the_api_echoes_is_removed(rig):
    with rig.recording():
        rig.send("GET /whoami", says={"you": TOKEN}, headers={"Authorization": f"Bearer {TOKEN}"})
        rig.send("GET /basic", says={"you": "pa55-w0rd"}, auth=("me", "pa55-w0rd"))
    assert TOKEN not in rig.cassette.read_text()
    assert "pa55" not in rig.cassette.read_text()


def test_a_token_exchange_replays_any_number_of_times_with_dummy_credentials(rig):
    def log_in_and_read(secret, token=None):
        form = {"grant_type": "client_credentials", "client_id": f"id-{len(secret)}", "client_secret": secret}
        token = rig.send("POST /oauth/token", data=form, says=token and {"access_token": token}).json()[
            "access_token"
        ]
        return rig.get(f"/me?access_token={token}", says={"name": "me"})

    with rig.recording():
        log_in_and_read(SECRET, TOKEN)
        log_in_and_read(SECRET, TOKEN + "-second")
    assert "horse" not in rig.cassette.read_text()
    assert TOKEN not in rig.cassette.read_text()
    recorder = rig.replay()
    assert [log_in_and_read("dummy") for _ in range(3)] == [{"name": "me"}] * 3
    assert recorder.end_step() == []


def test_a_credential_from_the_environment_is_replaced_wherever_it_is(rig):
    with rig.recording(env={"CHAT_TOKEN": TOKEN}):
        rig.send(f"POST /bot{TOKEN}/send?k={TOKEN}", {"text": "hi"})
    assert TOKEN not in rig.cassette.read_text()
    rig.replay(env={"CHAT_TOKEN": "dummy"})
    assert not rig.send("POST /botdummy/send?k=dummy", {"text": "bye"}).ok
    assert rig.send("POST /botdummy/send?k=dummy", {"text": "hi"}).ok


BODIES = {
    "json": lambda value: ("application/x-amz-json-1.1", json.dumps({"Value": value})),
    "a json string": lambda value: ("application/json", json.dumps({"dsn": f"db://me:{value}@db"})),
    "json in json": lambda value: ("application/json", json.dumps({"doc": json.dumps({"k": value})})),
    "form": lambda value: ("application/x-www-form-urlencoded", f"Value={quote(value, safe='')}"),
    "xml": lambda value: ("text/xml", "<v>{}</v>".format(value.replace("&", "&amp;").replace('"', "&quot;"))),
    "base64": lambda value: (
        "application/json",
        json.dumps({"v": base64.b64encode(value.encode()).decode()}),
    ),
    "text": lambda value: ("text/plain", f"it is {value}."),
}


@pytest.mark.parametrize("body", BODIES)
def test_a_sensitive_value_is_replaced_and_comes_back_on_replay(rig, body):
    def put(value):
        content_type, text = BODIES[body](value)
        response = rig.send("PUT /a", data=text.encode(), headers={"Content-Type": content_type})
        assert response.content.decode() == text

    rig.server.reply = echo
    with rig.recording() as recorder:
        put(SECRET)
        recorder.redactor.add_replaceable([SECRET])
    assert "horse" not in rig.cassette.read_text()
    assert any(each in rig.cassette.read_text() for each in ("REDACTED-1-", "UkVEQUNURUQtMS0="))
    for value in (SECRET, 'another "one"'):
        rig.replay()
        put(value)


class TestChangingAPassword:
    @pytest.fixture(autouse=True)
    def recorded(self, rig):
        with rig.recording():
            rig.send("POST /users", {"password": "abc"})
            rig.send("POST /check", {"password": "abc"})
            rig.send("PUT /users/1", {"password": "xyz"})
        assert "abc" not in rig.cassette.read_text().partition("interactions")[2]
        rig.replay()
        assert rig.send("POST /users", {"password": "abc"}).ok

    def test_the_same_requests_replay(self, rig):
        assert rig.send("POST /check", {"password": "abc"}).ok
        assert rig.send("PUT /users/1", {"password": "xyz"}).ok

    def test_a_value_that_was_the_same_may_not_differ(self, rig):
        assert not rig.send("POST /check", {"password": "xyz"}).ok

    @pytest.mark.parametrize("body", [{"password": "abc"}, {"password": ""}, {"password": None}, {}])
    def test_the_old_value_or_none_does_not_pass_for_the_new_one(self, rig, body):
        assert not rig.send("PUT /users/1", body).ok


def test_a_secret_that_is_an_everyday_word_spoils_nothing_else(rig):
    answer = {"test": "a test server", "password_policy": "latest", "NextToken": "abcdefgh1", "secret": "***"}
    with rig.recording() as recorder:
        recorder.redactor.add_sensitive(["test", "password", "", "1"])
        rig.get("/test/1", says=answer)
    rig.replay()
    assert rig.get("/test/1") == answer


@pytest.mark.parametrize("prefix", ["", "a", "ab"])
def test_the_last_scan_refuses_a_secret_inside_cut_base64_and_keeps_the_old_cassette(rig, prefix):
    with rig.recording():
        rig.get("/a")
    before = rig.cassette.read_bytes()
    recorder = rig.start(Mode.RECORD)
    recorder.redactor.add_sensitive([TOKEN])
    cut = base64.b64encode(f"{prefix}T={TOKEN}\nrun it".encode()).decode()[1:-5]
    rig.send("POST /servers", {"user_data": cut})
    with pytest.raises(UsageError, match="the request of POST /servers holds a secret") as error:
        recorder.backend.save(recorder.name)
    assert TOKEN not in str(error.value)
    assert rig.cassette.read_bytes() == before


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (quote(quote(SECRET)).encode(), []),
        (json.dumps(json.dumps(json.dumps(SECRET))).encode(), []),
        (gzip.compress(SECRET.encode()), [("Content-Encoding", "gzip"), ("ETag", "stored-as-it-is")]),
    ],
    ids=["quoted twice", "escaped three times", "compressed"],
)
def test_the_last_scan_sees_through_layers(rig, body, headers):
    recorder = rig.start(Mode.RECORD)
    recorder.redactor.add_sensitive([SECRET])
    rig.server.says(body, headers=headers)
    rig.send("GET /a", headers={"Accept-Encoding": "identity"})
    with pytest.raises(UsageError, match="the response of GET /a holds a secret"):
        recorder.backend.save(recorder.name)


@pytest.mark.parametrize(
    "body",
    [
        json.dumps({"auth": {"client_token": TOKEN}}),
        json.dumps({"settings": json.dumps({"db_password": f'"{TOKEN}"', "port": 1})}),
        json.dumps({"link": f"https://files.test/a?size=1&sig={TOKEN}"}),
        f"<Credentials><SecretAccessKey>{TOKEN}</SecretAccessKey></Credentials>",
        f"scope=all&refresh_token={TOKEN}",
    ],
)
def test_a_field_with_a_secrets_name_is_replaced_unasked(rig, body):
    with rig.recording():
        rig.send("GET /a", says=body.encode())
    rig.replay()
    assert rig.send("GET /a").text == body.replace(rf"\\\"{TOKEN}\\\"", TOKEN).replace(TOKEN, "REDACTED-1-")


def test_a_miss_shows_no_secret(rig):
    with rig.recording():
        rig.send("POST /users", {"name": "a"})
    recorder = rig.replay()
    recorder.redactor.add_sensitive([SECRET, "first line\nsecond line"])
    body = {"name": "b", "note": "x" * 180 + SECRET, "password": "abc"}
    rig.send(f"POST /users?api_key={TOKEN}", body)
    rig.send("POST /notes", data="first line\nsecond line")
    text = "".join(map(str, recorder.end_step()))
    assert '"name": "b"' in text
    assert [word for word in ("c0rrect", '"abc"', TOKEN, "second line") if word in text] == []


def test_messages_lose_their_secrets_and_keep_the_rest(rig):
    recorder = rig.replay()
    recorder.redactor.add_sensitive([SECRET, "test"])
    message = f"got {SECRET} and {quote(SECRET)} from api.test, latest is test."
    assert recorder.redactor.redact(message) == "got REDACTED and REDACTED from api.test, latest is REDACTED."


def test_a_secret_that_is_a_json_number_still_replays(rig):
    with rig.recording() as recorder:
        recorder.redactor.add_sensitive(["98765432101", "12345678909"])
        rig.send("PUT /card", {"pin": 98765432101, "size": 1}, says={"pin": 98765432101, "puk": 12345678909})
    assert "98765432101" not in rig.cassette.read_text()
    rig.replay()
    assert not rig.send("PUT /card", {"pin": 98765432102, "size": 1}).ok
    assert rig.send("PUT /card", {"size": 1, "pin": 98765432101}).json() == {"pin": 98765432101, "puk": 0}
