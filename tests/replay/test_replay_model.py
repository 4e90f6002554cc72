"""Replay against a small simulated cloud, in orders that the recording never saw."""

import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tfacc.cassettes.interactions import Interaction, Section
from pytest_tfacc.cassettes.tidying import collapse
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.player import Miss, Player
from pytest_tfacc.traffic.meaning import is_read, meaning_of

JSON = (("Content-Type", "application/json"),)


def rest(verb, name, size=None):
    return {
        "create": Request(
            "POST", "https://api.test/disks", JSON, json.dumps({"name": name, "size": size}).encode()
        ),
        "resize": Request("PATCH", f"https://api.test/disks/{name}/size", JSON, json.dumps(size).encode()),
        "delete": Request("DELETE", f"https://api.test/disks/{name}"),
        "get": Request("GET", f"https://api.test/disks/{name}"),
    }[verb]


def nested(*arguments):
    request = rest(*arguments)
    return replace(request, url=request.url.replace("/disks", "/v1/projects/p-1/disks"))


def rpc(verb, name, size=None):
    headers = (*JSON, ("X-Amz-Target", f"Disks.{verb.title()}Disk"))
    return Request(
        "POST",
        "https://api.test/",
        headers,
        json.dumps({"ProjectId": "p-1", "DiskName": name, "Size": size}).encode(),
    )


class Cloud:
    """A resize shows only after the disk has been read `delay` times."""

    def __init__(self, delay):
        self.delay, self.disks = delay, {}

    def __call__(self, verb, name, size=None):
        if verb == "get":
            answers = self.disks.get(name, [None])
            return answers.pop(0) if answers[1:] else answers[0]
        old = self.disks.get(name, [None])[-1]
        self.disks[name] = [old] * self.delay + [None if verb == "delete" else {"name": name, "size": size}]
        return {"name": name}


def operation(name, old, new, looks):
    """What a provider does to one disk. It yields requests and is sent the answers."""
    for _ in range(looks):
        assert (yield "get", name) == (old and {"name": name, "size": old})
    if new != old:
        yield ("create" if not old else "resize" if new else "delete"), name, new
        for _ in range(5):
            if (yield "get", name) == (new and {"name": name, "size": new}):
                break
        else:
            raise AssertionError("the poll never ended")
    for _ in range(looks):
        assert (yield "get", name) == (new and {"name": name, "size": new})


def run(steps, api, random, attributed, looks):
    sizes = {}
    for number, wanted in enumerate(steps, 1):
        running = {
            name: (operation(name, sizes.get(name), size, looks), None) for name, size in wanted.items()
        }
        while running:
            name = random.choice(sorted(running))
            script, answer = running.pop(name)
            try:
                request = script.send(answer)
            except StopIteration:
                continue
            by = Operation("update", f"disk.{name}") if attributed else None
            running[name] = (script, api(Section(number), by, *request))
        sizes |= wanted


@settings(max_examples=200)
@given(
    steps=st.lists(
        st.dictionaries(st.sampled_from("abc"), st.sampled_from([None, 1, 2]), min_size=1), max_size=4
    ),
    style=st.sampled_from([rest, nested, rpc]),
    delay=st.integers(0, 2),
    looks=st.tuples(st.integers(1, 2), st.integers(0, 3)),
    attributed=st.tuples(st.booleans(), st.booleans()),
    random=st.randoms(use_true_random=True),
)
def test_any_interleaving_sees_what_the_live_api_would_say(steps, style, delay, looks, attributed, random):
    cloud, interactions = Cloud(delay), []

    def live(section, by, *arguments):
        request, answer = style(*arguments), cloud(*arguments)
        response = Response(
            200 if answer else 404, JSON, json.dumps({"disk": answer, "project": "p-1"}).encode()
        )
        interactions.append(Interaction(section, Call(request, response, is_read(request), by)))
        return answer

    def replayed(section, by, *arguments):
        response = player.respond(meaning_of(style(*arguments)), section, by, by_test=False)
        assert not isinstance(response, Miss)
        return response.json()["disk"]

    run(steps, live, random, attributed[0], looks[0])
    player = Player(collapse(interactions, lambda r: meaning_of(r).key), is_read, meaning_of, settled=False)
    run(steps, replayed, random, attributed[1], looks[1])
    assert player.writes.all_played(range(len(player.writes.recorded)))


REQUESTS = st.builds(
    lambda method, path, body: Request(
        method, f"https://api.test{path}", JSON, body if method != "GET" else b""
    ),
    st.sampled_from(["GET", "GET", "GET", "POST", "PUT", "DELETE"]),
    st.sampled_from(["/a", "/a/1", "/a/1/power", "/a/2", "/a?id=1", "/b/main", "/a/1/c/3"]),
    st.sampled_from([b"", b'{"id": "1"}', b'{"name": "main", "ref": "2"}']),
)
OPERATIONS = st.sampled_from(
    [None, Operation("refresh", "x.a"), Operation("update", "x.a"), Operation("create", "x.b")]
)


@settings(max_examples=200)
@given(st.lists(st.lists(st.tuples(REQUESTS, OPERATIONS), min_size=6, max_size=14), min_size=1, max_size=2))
def test_an_unchanged_run_gets_the_recorded_responses_however_the_api_behaves(steps):
    interactions = []
    for number, step in enumerate(steps, 1):
        for request, by in step:
            response = Response(200, JSON, b'{"serial": %d}' % len(interactions))
            interactions.append(Interaction(Section(number), Call(request, response, is_read(request), by)))
    player = Player(interactions, is_read, meaning_of, settled=False)
    for section, call in interactions:
        assert (
            player.respond(meaning_of(call.request), section, call.operation, by_test=False) == call.response
        )
