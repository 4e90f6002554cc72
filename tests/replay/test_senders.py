"""A real provider whose requests are equal: from two aliases, for identical objects, or sent again."""

import contextlib
import itertools
import time

import pytest
import requests

from tests.support import tools
from tests.support.rig import Server


def store(hold=lambda request: None):
    """Numbers the objects that have no id, and keeps those of each tenant apart."""
    objects, numbers = {}, itertools.count(1)

    def reply(request):
        tenant, path = request.header("x-tenant"), request.path
        if request.method in ("POST", "PUT"):
            made = {"id": f"t-{next(numbers)}"} if request.method == "POST" else objects[tenant, path]
            made = made | request.json()
            path += f"/{made['id']}" * (request.method == "POST")
            objects[tenant, path] = made
        found = (objects.pop if request.method == "DELETE" else objects.get)((tenant, path), None)
        hold(request)
        return (200, [], found) if found else (404, [], {})

    return reply


def record(project, reply, settings="", config=""):
    with Server() as server:
        server.reply = reply
        project.settings(f"""
            {settings}
            upstreams = {{ "*" = "{server.url}" }}
            [providers.restapi]
            path = "{tools.released_provider("restapi", "3.0.0")}"
            config = '''
            uri                  = "https://rest.test"
            write_returns_object = true
            {config}
            '''
        """)
        result = project.run("--tfacc-mode=record")
    result.assert_outcomes(passed=1)
    result.stdout.no_fnmatch_line("*may not replay*")


@pytest.fixture
def replays(project, monkeypatch):
    def check():
        monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.tofu()))
        for option in ("--tfacc-seed=1", "--tfacc-seed=2", "--tfacc-engine=tofu"):
            project.run(option).assert_outcomes(passed=1)

    return check


def test_aliases_that_differ_by_a_header_get_their_own_objects(project, replays):
    project.test('''
        def test_it(tfacc):
            for size in (1, 2):
                tfacc.apply("".join(f"""
                    provider "restapi" {{
                      alias                = "{tenant}"
                      uri                  = "https://rest.test"
                      write_returns_object = true
                      headers              = {{ X-Tenant = "{tenant}" }}
                    }}
                    resource "restapi_object" "{tenant}" {{
                      provider = restapi.{tenant}
                      path     = "/settings"
                      data     = jsonencode({{ id = "main", owner = "{tenant}", size = {size} }})
                    }}
                    """ for tenant in ("east", "west")))
    ''')
    record(project, store())
    replays()


TWINS = '''
def test_it(tfacc):
    tfacc.apply("""
    resource "restapi_object" "twin" {
      count                     = 4
      path                      = "/things"
      data                      = jsonencode({ size = 1 })
      ignore_all_server_changes = true
    }
    resource "restapi_object" "user" {
      count = %d
      path  = "/users"
      data  = jsonencode({ id = "u${count.index}", thing = restapi_object.twin[count.index].id })
    }
    """)
'''


def test_identical_objects_that_were_made_side_by_side_keep_their_ids(project, replays):
    project.test(TWINS % 4)
    record(project, store(lambda request: time.sleep(0.1 * (request.method == "POST"))), "parallelism = 10")
    replays()


@pytest.mark.parametrize(
    ("then", "is_serial"), [("GET /things/t-{}", False), ("POST /things/t-{}/users", True)]
)
def test_operations_still_overlap_where_a_swap_does_no_harm(rig, then, is_serial):
    with rig.recording():
        for number in (1, 2):
            rig.send("POST /things", {}, says={"id": f"t-{number}"}, by=f"create thing.a[{number}]")
            rig.send(then.format(number), says={})
    assert rig.replay(parallelism=10).backend.needs_senders is is_serial


def test_a_write_that_timed_out_and_was_sent_again_replays(project):
    project.test('''
        def test_it(tfacc):
            for size in (1, 2):
                tfacc.apply(f"""
                resource "restapi_object" "a" {{
                  path = "/things"
                  data = jsonencode({{ id = "a1", size = {size} }})
                }}
                """)
    ''')
    puts = itertools.count()
    slow_at_first = store(lambda request: request.method == "PUT" and not next(puts) and time.sleep(2.5))
    record(
        project,
        slow_at_first,
        config="timeout = 2\nretries {\nmax_retries = 2\nmin_wait = 1\nmax_wait = 1\n}",
    )
    assert next(puts) == 2
    project.run().assert_outcomes(passed=1)


@pytest.mark.parametrize("timeout", [0.1, 20], ids=["gave up", "waited"])
def test_only_a_client_that_gave_up_has_one_write_for_two(rig, timeout):
    def put(timeout=20):
        return rig.session.put("https://api.example.test/a", timeout=timeout).ok

    with rig.recording():
        rig.get("/a")  # The connection is open before the clock runs.
        rig.server.reply = lambda _: time.sleep(0.4) or (200, [], {})
        with contextlib.suppress(requests.Timeout):
            put(timeout)
        put()
    writes = 1 if timeout < 1 else 2
    recorder = rig.replay()
    assert all(put() for _ in range(writes - 1))
    assert "never sent" in recorder.end_step()[0].summary
    rig.replay()
    assert [put() for _ in range(writes + 1)] == [True] * writes + [False]
