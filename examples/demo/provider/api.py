"""A client for the cloud. Like most, it obeys HTTPS_PROXY and SSL_CERT_FILE, which is all recording needs."""

import json
import ssl
from functools import cache
from typing import Any, TypeAlias
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, Request, build_opener

Json: TypeAlias = dict[str, Any]

_tls_context = cache(ssl.create_default_context)


class ApiError(Exception):
    pass


class NotFound(ApiError):
    pass


class Api:
    def __init__(self, endpoint: str, token: str) -> None:
        self._endpoint = endpoint.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._opener = build_opener(HTTPSHandler(context=_tls_context()))

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        return self._send(method, path, body)[0]

    def start(self, method: str, path: str, body: Json | None = None) -> str:
        """Sends a write that takes a while, and returns the id to poll. Only a header holds it."""
        return self._send(method, path, body)[1]

    def _send(self, method: str, path: str, body: Json | None) -> tuple[Json, str]:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._endpoint + path, data, self._headers, method=method)
        try:
            with self._opener.open(request, timeout=30) as response:
                return json.loads(response.read() or b"{}"), response.headers.get("X-Request-Id", "")
        except HTTPError as error:
            kind = NotFound if error.code == 404 else ApiError
            raise kind(f"{method} {path}: {error.code} {error.read().decode(errors='replace')}") from None
        except OSError as error:
            raise ApiError(f"{method} {path}: {error}") from None
