"""Checking, while the API is at hand, that a new cassette can replay the calls that it was made from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_tfacc.cassettes.interactions import Cassette, Interaction
from pytest_tfacc.cassettes.references import (
    asked_texts,
    body_words,
    looks_like_an_id,
    response_texts,
    used_headers,
)
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.http import Call
from pytest_tfacc.recorder.loading import load_player
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.replay.player import Miss, Player
from pytest_tfacc.secrets.policy import is_credential_header


def replay_problem(live: Sequence[Interaction], options: RecorderOptions) -> str | None:
    """The first reason why the saved file will not replay. No provider runs, and nothing is sent."""
    # The live requests hold the real secrets, and not the dummies.
    cassette, player = load_player(replace(options, replay_secrets={}), live=False)
    if cassette is None:
        return None
    calls = [call for _, call in live]
    problem = next(_lost_values(calls, cassette), None) or next(_misses(live, player, options), None)
    return problem and f"{display_path(options.cassette)} was written, but may not replay: {problem}"


def _misses(live: Sequence[Interaction], player: Player, options: RecorderOptions) -> Iterator[str]:
    for section, call in live:
        meaning = options.meaning(tidy_request(call.request))
        if isinstance(player.answer(meaning, section, call.operation, call.by_test), Miss):
            yield (
                f"it has no response to its own {call.label} in {section}. Check the `reads`, `writes`, "
                "`volatile` and `placeholders` settings and the hooks that match requests, and record again."
            )


def _lost_values(live: Sequence[Call], cassette: Cassette) -> Iterator[str]:
    """The saved requests that need a value which only a response gave, and which no saved response has."""
    saved = [call for _, call in cassette.interactions]
    needed = {text: call for call in reversed(saved) for text in asked_texts(call.request)}
    for response in {call.response for call in saved}:
        for text in response_texts(response):
            needed.pop(text, None)
    for use, source in used_headers(live).items():
        if use.part in needed and is_credential_header(use.name):
            yield (
                f"{needed[use.part].label} uses the {use.name} header of the response to {source.label}, "
                "which is hidden because its name is that of a credential. "
                "Run this test with --tfacc-mode=live."
            )
    ids = set(filter(looks_like_an_id, needed))
    for call in live:
        if not ids:
            return
        ids -= asked_texts(call.request)
        if lost := ids & body_words(call.response):
            yield (
                f"{needed[min(lost)].label} uses a value from the response to {call.label}, which was "
                "left out as a repeat or hidden as a secret. If each such response matters, list that "
                "request in the `writes` setting, and record again."
            )
