"""The response headers that a cassette usually leaves out, and that this recording needs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_tfacc.model.http import Call, Request
from pytest_tfacc.model.patterns import capture
from pytest_tfacc.recording.references import header_parts, used_headers
from pytest_tfacc.recording.secret_fields import REDACTED, credentials_in, secret_fields
from pytest_tfacc.recording.secret_shapes import secrets_by_shape
from pytest_tfacc.recording.tidying import is_usually_kept

# These would be wrong for a body in which a secret was replaced.
_NEVER_KEPT = ("content-length", "x-amz-crc32")


class KeptHeaders:
    """Those that a later request refers to, and those that the `keep_headers` patterns name."""

    def __init__(self, calls: Sequence[Call], patterns: Sequence[str]) -> None:
        self._patterns = [pattern.lower() for pattern in patterns]
        self._used = {(use.name, use.value) for use in used_headers(calls)}
        self._values = [
            value
            for call in calls
            for name, value in call.response.headers
            if not is_usually_kept(name, call) and self.includes(name, value)
        ]
        senders = calls if self._values else ()
        self._sent_as_secrets = {text.lower() for call in senders for text in _secrets_in(call.request)}

    def includes(self, name: str, value: str) -> bool:
        name = name.lower()
        is_named = any(capture(pattern, name) is not None for pattern in self._patterns)
        return name not in _NEVER_KEPT and (is_named or (name, value) in self._used)

    def secrets(self) -> list[str]:
        """What looks like a secret in these headers."""
        return [secret for value in self._values for secret in secrets_by_shape(value)]

    def without_short_secrets(self, call: Call) -> Call:
        """Hides what a request sent as a secret, and was too short to be replaced everywhere."""
        if not self._sent_as_secrets:
            return call
        headers = tuple(
            (name, value if is_usually_kept(name, call) else self._hidden(name, value))
            for name, value in call.response.headers
        )
        return replace(call, response=replace(call.response, headers=headers))

    def _hidden(self, name: str, value: str) -> str:
        for secret in sorted(header_parts(name, value) & self._sent_as_secrets, key=len, reverse=True):
            value = re.sub(re.escape(secret), REDACTED, value, flags=re.IGNORECASE)
        return value


def _secrets_in(request: Request) -> Iterator[str]:
    for header in request.headers:
        yield from credentials_in(*header)
    for text in (request.url, request.text):
        yield from (value for _, value in secret_fields(text))
