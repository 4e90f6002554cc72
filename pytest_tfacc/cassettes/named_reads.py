"""Settles whether a POST that is named like a read was one, by the whole of a recording.

`POST /readReplicas` makes a replica. Taken for a read, it could be sent twice, or never, and still replay.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias
from urllib.parse import unquote

from pytest_tfacc.cassettes.interactions import Interaction
from pytest_tfacc.cassettes.tidying import same_response, status_of
from pytest_tfacc.model.http import Call, Request
from pytest_tfacc.model.operations import WRITING_ACTIONS
from pytest_tfacc.traffic.meaning import may_name_a_thing, meaning_of
from pytest_tfacc.traffic.search import has_part

Endpoint: TypeAlias = tuple[str, str, str]


def endpoint_of(call: Call) -> Endpoint:
    return call.host, call.path, meaning_of(call.request).procedure


def with_named_reads_settled(
    interactions: Sequence[Interaction], is_guessed_read: Callable[[Request], bool]
) -> list[Interaction]:
    """The interactions, with those as writes that only their names made reads, and that did not read."""
    by_endpoint: dict[Endpoint, list[Call]] = {}
    below: dict[tuple[str, str], list[Call]] = {}
    for _, call in interactions:
        if call.is_read and is_guessed_read(call.request):
            by_endpoint.setdefault(endpoint_of(call), []).append(call)
        else:
            for path in (call.path, call.path.rstrip("/").rpartition("/")[0]):
                below.setdefault((call.host, path), []).append(call)
    # One name may stand under many objects, as in /accounts/a-1/listKeys.
    refreshing = {_name(*endpoint) for endpoint, calls in by_endpoint.items() if any(map(_only_looks, calls))}
    writes = {
        id(call)
        for (host, path, procedure), calls in by_endpoint.items()
        if _name(host, path, procedure) not in refreshing
        and _wrote(calls, [] if procedure else below.get((host, path), []))
        for call in calls
    }
    return [
        Interaction(section, replace(call, is_read=False) if id(call) in writes else call)
        for section, call in interactions
    ]


class MisnamedWrites(set[Endpoint]):
    """The same verdict while a test is still running, from the calls to each endpoint so far."""

    def __init__(self) -> None:
        self._calls: dict[Endpoint, list[Call]] = {}

    def note(self, call: Call) -> None:
        """Takes a call that only its name makes a read."""
        if call.status != 201 and not may_name_a_thing(meaning_of(call.request)):
            return
        calls = self._calls.setdefault(endpoint := endpoint_of(call), [])
        calls.append(call)
        if not any(map(_only_looks, calls)) and _wrote(calls, []):
            self.add(endpoint)
        else:
            self.discard(endpoint)


def _name(host: str, path: str, procedure: str) -> tuple[str, str]:
    return host, procedure or path.rpartition("/")[2]


def _only_looks(call: Call) -> bool:
    return call.operation is not None and call.operation.action not in WRITING_ACTIONS


def _wrote(calls: list[Call], others: list[Call]) -> bool:
    """`calls` went to one endpoint, and `others` to its path or right below it."""
    if any(call.status == 201 for call in calls) or _is_a_place_of_objects(calls, others):
        return True
    # Where operations overlap, a call may be a refresh's, and engines differ in how often they refresh.
    is_applying = all(call.operation or call.by_test for call in calls)
    says_something = any(meaning_of(call.request).body for call in calls)
    is_doubtful = is_applying and says_something and may_name_a_thing(meaning_of(calls[0].request))
    return is_doubtful and not _is_polled(calls)


def _is_a_place_of_objects(calls: list[Call], others: list[Call]) -> bool:
    """Whether the path is an object's, or that of a collection which these calls added to."""
    if not others:
        return False
    path, said = calls[0].path, "\n".join(f"{call.request.text}\n{call.response.text}" for call in calls)
    return any(
        other.method in ("PUT", "PATCH", "DELETE")
        if other.path == path
        else other.method != "POST" and has_part(said, unquote(other.path.rstrip("/").rpartition("/")[2]))
        for other in others
    )


def _is_polled(calls: list[Call]) -> bool:
    """Whether one sender repeated a request, and got the same response or a status that had moved on."""
    latest: dict[object, Call] = {}
    for call in calls:
        same = (call.operation, call.url, call.request.body)
        earlier = latest.get(same)
        if earlier and call.succeeded:
            before, now = earlier.response, call.response
            if same_response(before, now) or status_of(before) != status_of(now):
                return True
        if call.succeeded or call.status == 404:
            latest[same] = call
    return False
