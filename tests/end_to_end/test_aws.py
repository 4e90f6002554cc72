"""The released aws provider under its real host names, recorded against moto and replayed without it."""

import socket

import pytest
from moto.server import ThreadedMotoServer

from tests.support import tools
from tests.support.rig import Server

KEYS = {"id": "AKIAONLYFORMOTO00001", "secret": "only/for+moto-0123456789"}
TEST = '''
    CONFIG = """
    variable "value" {{}}
    variable "team" {{}}
    resource "aws_ssm_parameter" "p" {{
      name  = var.tfacc_name
      type  = "SecureString"
      value = var.value
      tier  = "{tier}"
      tags  = {{ a = "1", b = "2", c = "3", d = "4", team = var.team }}
    }}
    """

    def test_it(tfacc):
        made = tfacc.apply(CONFIG, vars={{"value": "first-value", "team": "red"}})
        assert "POST / PutParameter" in [call.label for call in made.calls]
        tfacc.apply(CONFIG, vars={{"value": "{value}", "team": "{team}"}})
'''


def prepare(project, upstream, keys, account, tier="Standard", value="second-value", team="red"):
    project.settings(f"""
        upstreams = {{ "*" = "{upstream}" }}
        placeholders.account = "{account}"
        [providers.aws]
        path = "{tools.released_provider("aws", "6.46.0")}"
        env.AWS_EC2_METADATA_DISABLED = "true"
        config = '''
        region     = "us-east-1"
        access_key = "{keys["id"]}"
        secret_key = "{keys["secret"]}"
        '''
    """)
    project.test(TEST.format(tier=tier, value=value, team=team))
    return project


@pytest.fixture
def recorded(project):
    moto = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    moto.start()
    try:
        prepare(project, "http://{}:{}".format(*moto.get_host_and_port()), KEYS, "123456789012")
        project.run("--tfacc-mode=record").assert_outcomes(passed=1, warnings=0)
    finally:
        moto.stop()
    return (project.path / "cassettes/test_it/test_it.yaml").read_text()


@pytest.fixture
def watched(recorded, monkeypatch):
    """A server that is both the upstream and the outer proxy, and where this process connects or looks up."""
    reached = []
    with Server() as server:
        for name in ("HTTP_PROXY", "HTTPS_PROXY"):
            monkeypatch.setenv(name, server.url)
        monkeypatch.setattr(socket.socket, "connect", lambda _, address: reached.append(address))
        monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: reached.append(host))
        yield server, reached


def test_a_recording_is_safe_to_commit_and_replays_offline_noticing_each_change(project, recorded, watched):
    """One test, because a recording is dear."""
    server, reached = watched

    def replay(**changes):
        return prepare(project, server.url, {"id": "dummy", "secret": "dummy"}, "210987654321", **changes)

    for private in (*KEYS.values(), "first-value", "second-value", "123456789012", "127.0.0.1"):
        assert private not in recorded
    assert "uri: https://ssm.us-east-1.amazonaws.com/" in recorded

    replay().run().assert_outcomes(passed=1, warnings=0)

    changed = replay(tier="Advanced").failure()
    assert "aws_ssm_parameter.p: POST / PutParameter has no recording in step 1" in changed
    assert [line.split() for line in changed.splitlines() if line.startswith(("  -", "  +"))] == [
        ["-", '"Tier":', '"Standard",'],
        ["+", '"Tier":', '"Advanced",'],
    ]

    secret = replay(value="third-value").failure()
    assert "differ only in a secret value" in secret
    assert "third-value" not in secret

    extra = replay(team="blue").failure()
    assert "POST / AddTagsToResource has no recording in step 2" in extra
    assert '"Value": "blue"' in extra

    dropped = replay(value="first-value").failure()
    assert "POST / PutParameter was recorded in step 2 and never sent" in dropped
    assert '"Overwrite": true' in dropped

    assert (server.seen, reached) == ([], [])
