"""Which values of a response are hidden unasked, which stay readable, and what the notices say."""

import base64
import gzip
import json
import random
import string

import pytest

from pytest_tfacc.model.http import Call, Request, Response, Trailer
from pytest_tfacc.secrets import review
from pytest_tfacc.secrets.policy import POLICY, Policy
from pytest_tfacc.secrets.redactor import Redactor

WORDY = "MADEUP-value-1234"
UUID = "0b9f6a52-7c1e-4d3a-9f08-5e2d7c41ab63"
PEM = "-----BEGIN EC PRIVATE KEY-----\nMADEUPMADEUPMADEUP\n-----END EC PRIVATE KEY-----\n"
JWT = "eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0.MADEUPMADEUP"


def made_up(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


def b64(text):
    return base64.b64encode(text if isinstance(text, bytes) else text.encode()).decode()


def call(says=b"", target="/a", sends=b"", headers=()):
    sent, said = (each if isinstance(each, bytes) else json.dumps(each).encode() for each in (sends, says))
    return Call(Request("PUT", f"https://api.test{target}", (), sent), Response(200, headers, said), False)


def scrubbed(*calls, policy=POLICY):
    redactor = Redactor({}, policy)
    for each in calls:
        redactor.learn(each)
    redactor.learn_by_rules(calls)
    done = [redactor.scrub(each) for each in calls]
    assert not any(map(redactor.leak_in, done))
    return done


def is_hidden(value, *calls, **options):
    return not any(
        value in each.url + each.request.text + each.response.text for each in scrubbed(*calls, **options)
    )


RANDOM = made_up(32)


@pytest.mark.parametrize(
    "name",
    [
        "pagerduty_token",
        "nextcloud_password",
        "statuspage_api_key",
        "exchange_token",
        "secret_id",
        "secret_value",
        "primaryKey",
        "pre_shared_key",
        "PreSharedKey",
        "secondaryMasterKey",
        "license_key",
        "tls.key",
        "admin_pass",
        "password_hash",
    ],
)
def test_a_name_is_read_by_whole_words(name):
    assert is_hidden(WORDY, call({name: WORDY}))
    assert is_hidden(WORDY, call({"settings": json.dumps({name: WORDY})}))
    assert is_hidden(WORDY, call(f"<r><{name}>{WORDY}</{name}></r>".encode()))


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ("hunter2", {"passwords": ["first", "hunter2"]}),
        (WORDY, {"api_keys": ["other-value-5678", WORDY]}),
        (RANDOM, {"keys": [RANDOM]}),
        (RANDOM, {"keys": [{"keyName": "key1", "value": RANDOM}]}),
        (RANDOM, {"name": "ci", "key": RANDOM}),
        (UUID, {"secret_id": UUID}),
        ("90817263", {"password": 90817263}),
        (WORDY, f"<Passwords><member>{WORDY}</member></Passwords>".encode()),
        (WORDY, f"a=1&Passwords.member.2={WORDY}".encode()),
        (WORDY, {"url": f"https://files.test/o?X-Goog-Signature={WORDY}"}),
        (WORDY, {"url": f"https://files.test/o?Expires=1&Signature={WORDY}"}),
        (WORDY, {"url": f"https://maps.test/o?key={WORDY}"}),
        (RANDOM, {"url": f"https://functions.test/run?code={RANDOM}"}),
        (made_up(24), {"note": "sk_" + f"live_{made_up(24)}"}),
        (made_up(24), {"url": f"https://hooks.slack.com/services/T0123ABCDE/B0123ABCDE/{made_up(24)}"}),
    ],
)
def test_lists_urls_and_known_shapes(value, says):
    assert is_hidden(value, call(says))


@pytest.mark.parametrize(
    "inner",
    [PEM, f"id: {JWT}\n", f"users:\n- user:\n    token: {WORDY}", f"a: b\nclient-key-data: {b64(PEM)}\n"],
)
def test_base64_is_hidden_inside_and_stays_base64(inner):
    (done,) = scrubbed(call({"config": b64(f"kind: Config\n{inner}")}))
    text = base64.b64decode(done.response.json()["config"], validate=True).decode()
    assert text.startswith("kind: Config\n")
    assert "MADEUP" not in text
    assert b64(PEM) not in text


def test_a_key_without_armour_and_a_secret_in_gzip():
    der = b64(b"\x30\x2e\x02\x01\x00\x30" + bytes(range(42)))
    packed = b64(gzip.compress(f"password={WORDY}".encode()))
    assert is_hidden(der, call({"blob": der}))
    assert is_hidden(packed, call({"user_data": packed}))


def test_a_trailer_is_scrubbed_and_stays_a_trailer():
    (done,) = scrubbed(call({"password": WORDY}, headers=((Trailer("grpc-message"), f"bad {WORDY}"),)))
    assert done.response.trailers == (("grpc-message", "bad REDACTED-1-"),)


@pytest.mark.parametrize(
    "calls",
    [
        [call({"NextToken": RANDOM, "next_page_token": b64('{"offset": 20}')}, f"/a?pageToken={RANDOM}")],
        [
            call(
                {"Tags": [{"Key": "cost-centre-2024"}], "tags": [{"key": "Team_2024_Name"}], "tag_key": WORDY}
            )
        ],
        [call(f"<Contents><Key>{RANDOM}</Key></Contents>".encode()), call(target="/a?key=logs/2024/a1.txt")],
        [call({"access_key": WORDY}), call(target=f"/keys/{WORDY}")],
        [call(sends={"SecretId": "db-2024-AbCdEf"}), call(sends={"SecretId": "arn:aws:secretsmanager:::x1"})],
        [call({"secret_id": "tfacc-5f1e9a77c3"}, sends={"secret_id": "tfacc-5f1e9a77c3"})],
        [call({"secret_id": UUID}), call({"id": UUID})],
        [call({"primaryKey": "customer_id", "keys": ["one", "folder/"], "secrets": ["db-login-2"]})],
        [call({"id": RANDOM, "public_key": RANDOM, "key": UUID, "kms_key": RANDOM, "max_tokens": 4096})],
        [call({"datadog_dashboard_id": made_up(40, "0123456789abcdef"), "user_data": b64("echo hello")})],
    ],
)
def test_names_ids_and_page_tokens_stay_readable_and_draw_no_notice(calls):
    assert scrubbed(*calls) == calls
    assert review.notices(calls, POLICY) == []


def test_the_settings_add_names_and_leave_names_alone():
    says = {"doorPin": "4711", "site_license": WORDY, "share_token": JWT, "token": "x"}
    policy = Policy(["door_pin", "*_license"], ["share-token"])
    (done,) = scrubbed(call(says), policy=policy)
    assert [name for name, value in done.response.json().items() if value == says[name]] == ["share_token"]
    assert is_hidden(WORDY, call(f"site_license: {WORDY}\n".encode()), policy=policy)


def test_notices_name_the_hidden_fields_and_the_suspects():
    says = {"password": WORDY, "config": b64(PEM), "entitlement": RANDOM, made_up(33): made_up(34)}
    hidden, suspects = review.notices(scrubbed(call(says, f"/a?key={WORDY}x")), POLICY)
    assert hidden == "the cassette hides the secrets in: config, key, password."
    assert "in: (text without a field name), entitlement." in suspects
    assert review.notices([call({"entitlement": RANDOM})], Policy([], ["entitlement"])) == []
