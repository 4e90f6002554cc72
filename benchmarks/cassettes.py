"""How a cassette's cost grows with its size.

2,000 interactions must load in under 0.5 s of CPU, and a look-up among them may cost at most 1.5 times
as much as one among 200. So may saving, for each call. All of that holds too where each write has its own
secret. The cassettes are recorded here, from a server on loopback. Name some of the APIs to run only those.
"""

import gc
import hashlib
import random
import sys
import tempfile
import time
import uuid
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.secrets import rule_set
from pytest_tfacc.secrets.origins import Origin
from tests.support.rig import Rig, Server

LOAD_SECONDS = 0.5
GROWTH = 1.5
SIZES = (200, 2000)


def rest(index):
    thing = {"id": f"t-{index}", "name": f"thing {index}", "size": index}
    yield "POST /things", thing, thing
    yield f"GET /things/t-{index}", None, thing
    yield f"PATCH /things/t-{index}", {"size": 0}, thing | {"size": 0}
    yield f"GET /things/t-{index}", None, thing | {"size": 0}


def rpc(index):
    """As AWS has it: every call is a POST, and a write has a new token and its tags in a new order."""
    name = {"Name": f"thing-{index}"}
    for verb in ("Create", "Update"):
        tags = [{"Key": key, "Value": verb} for key in random.sample("abcde", 5)]
        yield f"POST /?Action={verb}Thing", name | {"Tags": tags, "ClientToken": str(uuid.uuid4())}, name
        yield "POST /?Action=GetThing", name, name | {"Tags": tags}


def passwords(index):
    """Each object has its own password, and gets a key from the API."""
    user = {"id": f"u-{index}", "password": secret("password", index)}
    yield "POST /users", user, user | {"api_key": secret("key", index)}
    yield f"GET /users/u-{index}", None, user
    changed = user | {"password": secret("changed", index)}
    yield f"PUT /users/u-{index}", changed, changed
    yield f"GET /users/u-{index}", None, changed


def rotation(index):
    """The writes differ in nothing but their tokens."""
    for turn in range(4):
        hook = {"token": secret(turn, index)}
        yield "PUT /hook", hook, hook


def secret(kind, index):
    return hashlib.sha256(f"{kind} {index}".encode()).hexdigest()[:24]


def exchanges(api, size):
    return (exchange for index in range(size // 4) for exchange in api(index))


def load_seconds(rig):
    gc.collect()
    start = time.process_time()
    rig.start(Mode.REPLAY)
    return time.process_time() - start


def look_up_seconds(rig, api, size):
    """The player's own time for each request, without HTTP's, which would hide any growth."""
    player, spent = rig.replay().backend._player, []
    respond = player.respond

    def timed(*request):
        start = time.thread_time()
        try:
            return respond(*request)
        finally:
            spent.append(time.thread_time() - start)

    player.respond = timed
    for line, body, _ in exchanges(api, size):
        assert rig.send(line, body).ok
    assert rig.recorder.end_step() == []
    return sum(spent) / len(spent)


def measure(api, size):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server() as server,
        Rig(Path(folder), Authority(), server) as rig,
    ):
        with rig.recording() as recorder:
            for line, body, says in exchanges(api, size):
                rig.send(line, body, says=says)
                if api in (passwords, rotation) and body:
                    recorder.redactor.origins.note(Origin.GIVEN, body.values())
            start = time.process_time()
        save = time.process_time() - start
        assert rig.cassette.read_text().count("\n- tfacc:") == size
        return save, min(load_seconds(rig) for _ in range(3)), look_up_seconds(rig, api, size)


def main():
    missed, scale = False, SIZES[1] / SIZES[0]
    rule_set.credentials_in(secret("load the rules", 0))
    apis = {api.__name__: api for api in (rest, rpc, passwords, rotation)}
    for api in map(apis.__getitem__, sys.argv[1:] or apis):
        (small_save, _, small), (save, load, large) = (measure(api, size) for size in SIZES)
        print(
            f"{api.__name__:<9} {SIZES[1]} load in {load:.2f} s; a look-up takes {small * 1e6:.0f} µs "
            f"among {SIZES[0]} and {large * 1e6:.0f} µs among {SIZES[1]}, ratio {large / small:.2f}; "
            f"saving takes {small_save:.2f} s and {save:.2f} s, ratio {save / small_save / scale:.2f} a call",
            flush=True,
        )
        missed |= load > LOAD_SECONDS or max(large / small, save / small_save / scale) > GROWTH
    return "a target was missed" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
