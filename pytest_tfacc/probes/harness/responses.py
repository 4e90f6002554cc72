"""What the API said, ready to be said again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from pytest_tfacc.cassettes.generated import is_nonce_field
from pytest_tfacc.cassettes.interactions import Varying
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.replay.matcher import Matcher
from pytest_tfacc.traffic.documents import Document, document_of, mapped
from pytest_tfacc.traffic.encodings import decoded
from pytest_tfacc.traffic.meaning import Meaning, is_token_exchange


@dataclass(frozen=True)
class Exchange:
    call: Call
    meaning: Meaning
    key: str
    """The same for requests that ask the same."""

    @property
    def title(self) -> str:
        return f"{self.call.method} {self.call.path} {self.meaning.procedure}".rstrip()

    @cached_property
    def document(self) -> Document | None:
        return document_of(self.call.response) if self.call.succeeded else None

    def answered(self, response: Response) -> "Exchange":
        return Exchange(replace(self.call, response=response), self.meaning, self.key)


Responder: TypeAlias = Callable[[Exchange], Response | None]
"""Gives `None` to leave a request to the recorded answers."""


class Answers:
    """The latest answer to each request of the test."""

    def __init__(self, options: RecorderOptions) -> None:
        self._meaning = options.meaning
        self._matcher = Matcher(replace(options.match_options, varying=Varying()))
        self._latest: dict[str, Response] = {}

    def exchange(self, call: Call) -> Exchange:
        meaning = self._meaning(tidy_request(call.request))
        template = self._matcher.templates.of(meaning)
        if is_token_exchange(meaning):  # Its credentials may be the dummies of a replay.
            template = template.replace(query={}, body=None)
        parts = mapped(template.parts, lambda path, leaf: "" if is_nonce_field(path) else leaf)
        return Exchange(call, meaning, self._matcher.key_in_any_order(template.with_parts(parts)))

    def learn(self, calls: Iterable[Call]) -> list[Exchange]:
        learned = [self.exchange(replace(call, response=decoded(call.response))) for call in calls]
        self._latest.update((each.key, each.call.response) for each in learned)
        return learned

    def to(self, asked: Exchange) -> Response | None:
        return self._latest.get(asked.key)
