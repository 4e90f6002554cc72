"""The `stubs` and `ignore_requests` settings: requests that need no recording, and need not be sent."""

import json

from pytest_tfacc.model.http import Response
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.recorder.options import Stub
from pytest_tfacc.settings.models import Settings, StubSettings
from pytest_tfacc.settings.traffic import request_test


def stubs_of(settings: Settings) -> list[Stub]:
    # Not a 404, which a provider would take for a deleted object.
    refused = refusal("this request is in `ignore_requests`, and has no recording")
    return [
        *(Stub(request_test(stub.request), _response(stub)) for stub in settings.stubs),
        *(Stub(request_test(pattern), refused) for pattern in settings.ignore_requests),
    ]


def _response(stub: StubSettings) -> Response:
    if isinstance(stub.body, str):
        text, content_type = stub.body, "text/plain; charset=utf-8"
    else:
        text, content_type = json.dumps(stub.body, default=str), "application/json"
    headers = {"Content-Type": content_type} | {name.title(): value for name, value in stub.headers.items()}
    return Response(stub.status, tuple(headers.items()), text.encode())
