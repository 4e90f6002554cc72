from types import SimpleNamespace

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.steps.work.destroying import reads_of


def call(line, by=None):
    method, path = line.split()
    return Call(
        Request(method, f"https://api.test{path}"), Response(200), True, by and Operation("refresh", by)
    )


def test_a_look_for_an_object_is_its_own_call_or_one_that_names_it():
    state = SimpleNamespace(objects={"disk.a": SimpleNamespace(id="zone-1/d-1")})
    own = [call("GET /disks", by="disk.a"), call("GET /disks/d-1")]
    others = [call("POST /oauth/token", by="disk.a"), call("GET /disks/d-10"), call("GET /d-1", by="disk.b")]
    assert list(reads_of("disk.a", [*others, *own], state)) == own
