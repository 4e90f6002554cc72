"""The backend that forwards to the live API, saves the cassette, and checks that it will replay."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.cassettes.interactions import Cassette, Interaction, Section
from pytest_tfacc.cassettes.references import lost_values, unexplained_ids
from pytest_tfacc.cassettes.tidying import condensed, fit_to_commit, scrubbed
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.proxy.upstreams import Unreachable, Upstreams
from pytest_tfacc.recorder.backend import Backend
from pytest_tfacc.recorder.log import CallLog
from pytest_tfacc.recorder.options import Mode, RecorderOptions
from pytest_tfacc.recorder.replaying import ReplayBackend, load_cassette
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.redactor import Redactor


class LiveBackend(Backend):
    def __init__(
        self,
        options: RecorderOptions,
        redactor: Redactor,
        log: CallLog,
        ambient: Callable[[], Mapping[str, str]],
    ) -> None:
        self.name = f"tfacc-{os.urandom(5).hex()}"
        self._options = options
        self._redactor = redactor
        self._log = log
        self._upstreams = Upstreams(options.upstreams, ambient)
        self._started = time.time()
        self._interactions: list[Interaction] = []

    def respond(self, sent: Request, call: Call, section: Section) -> Response:
        try:
            call = replace(call, response=self._upstreams.forward(sent)).with_codecs(self._options.codecs)
        except Unreachable as error:
            fix = "Check that the API is running and trusted, and that the `upstreams` setting points at it."
            return self._log.add_problem(f"{call.label} failed because {error}", call.operation, fix)
        self._redactor.learn(call)  # The cassette may be saved before the log has this call.
        self._interactions.append(Interaction(section, call))
        return call.response

    def save(self, name: str) -> str | None:
        path = self._options.cassette
        if self._options.mode == Mode.LIVE:
            return None
        if not self.save_to(path, name):
            path.unlink(missing_ok=True)
            return None
        problem = next(self._replay_problems(), None)
        return problem and self._redactor.redact(
            f"{display_path(path)} was written, but may not replay: {problem}"
        )

    def save_to(self, path: Path, name: str) -> bool:
        from pytest_tfacc.cassettes import files  # A live test need not import yaml.

        options, redactor = self._options, self._redactor
        if not self._interactions:
            return False
        with redactor.lock:
            interactions, varying = condensed(
                scrubbed(list(self._interactions), redactor, options.keep_headers),
                options.meaning,
                options.match_options.volatile_fields,
                redactor.origins,
                (self._started, time.time()),
            )
            interactions = fit_to_commit(interactions, redactor, options.placeholders, path)
            varying = replace(varying, secret_checks=redactor.checks())
        files.save(path, Cassette(name, options.parallelism, interactions, varying))
        return True

    def close(self) -> None:
        self._upstreams.close()

    def _replay_problems(self) -> Iterator[str]:
        """Plays the live calls against the saved file. No provider runs, and nothing is sent."""
        # The live requests hold the real secrets, and not the dummies.
        options, live = replace(self._options, replay_secrets={}), list(self._interactions)
        if (cassette := load_cassette(options)) is None:
            return
        calls = [call for _, call in live]
        yield from lost_values(calls, cassette)
        replay = ReplayBackend(cassette, options, self._redactor)
        for section, call in live:
            replay.respond(call.request, call, section)
            if replay.has_misses:
                yield (
                    f"it has no response to its own {call.label} in {section}. Check the `reads`, `writes`, "
                    "`volatile` and `placeholders` settings and the hooks that match requests, "
                    "and record again."
                )
        given = [*self._redactor.origins.values(Origin.GIVEN, Origin.OFFLINE), *options.placeholders.values()]
        yield from unexplained_ids(calls, cassette, given)
