"""Secrets that nobody declared, and that are no plain field of a body."""

import json

import pytest

from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.policy import POLICY

SECRET = "4f9a1c77abcd4f9a1c77abcd"
SHAPES = [
    '<r><Password type="text">@</Password></r>',
    "<r><Password><![CDATA[@]]></Password></r>",
    '<user name="a" password="@"/>',
    '{"token": {"value": "@"}}',
    '{"admin_pwd": "@"}',
    '{"privateKeyData": "@"}',
    '[{"name": "DB_PASSWORD", "value": "@"}]',
    '{"connection": "Server=x;AccountKey=@;Port=1"}',
    '{"link": "https://a.test/cb#access_token=@&x=1"}',
    '{"headers": {"Authorization": "Bearer @"}}',
    '{"material": "-----BEGIN RSA PRIVATE KEY-----\\n@\\n-----END RSA PRIVATE KEY-----"}',
    '{"ticket": "eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0.@"}',
    '{"note": "glpat-@"}',
    json.dumps({"query": 'mutation { login(password: "@") { id } }'}),
    "user%5Bpassword%5D=@&name=a",
    "user:\n  token: @\n",
    '--b\r\nContent-Disposition: form-data; name="token"\r\nContent-Type: text/plain\r\n\r\n@\r\n--b--\r\n',
]
BODIES = [*(shape.replace("@", SECRET) for shape in SHAPES), f'{{"url": "postgres://app:{SECRET}@db/x"}}']


def test_each_is_replaced_and_comes_back_on_replay(rig):
    for number, shape in enumerate(BODIES):
        body = shape.replace(SECRET, f"{SECRET}{number:02}")
        rig.server.says(body.encode())
        with rig.recording() as recorder:
            recorder.redactor.origins.note(Origin.GIVEN, [body, body.replace("\\n", "\n")])
            rig.send("POST /things", data=body)
        assert SECRET not in rig.cassette.read_text(), shape
        recorder = rig.replay()
        assert not rig.send("POST /things", data=body.replace(SECRET, SECRET[::-1])).ok, shape
        assert rig.send("POST /things", data=body).text == body
        (finding,) = recorder.end_step()
        assert SECRET[::-1] not in str(finding)


@pytest.mark.parametrize(
    "text",
    [
        '{"ARN": "arn:aws:secretsmanager:us-east-1:1:secret:name-AbCdEf"}',
        '{"SecretId": "name-AbCdEf", "NextToken": "4f9a1c77abcd", "token_type": "something-long"}',
        "/things?page_token=4f9a1c77abcd",
        '{"script": "login --password=$DB_PASSWORD", "url": "https://host:8443/a@b"}',
        '{"name": "DB_PASSWORD", "value": "arn:aws:ssm:us-east-1:1:parameter/db"}',
        '<Password nil="true"/>something-long</r>',
    ],
)
def test_a_name_a_reference_and_a_paging_token_are_left_alone(text):
    assert list(POLICY.by_shape(text)) == []
