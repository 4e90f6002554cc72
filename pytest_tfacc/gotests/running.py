"""Running one Go test in a process of its own, inside an open case."""

import contextlib
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_tfacc.engines.saving import StateSaver
from pytest_tfacc.gotests.judging import judge
from pytest_tfacc.gotests.listing import GoTest
from pytest_tfacc.gotests.mirror import Mirror, OwnReplay
from pytest_tfacc.gotests.output import Output
from pytest_tfacc.gotests.standin.server import open_stand_in
from pytest_tfacc.gotests.watching import Watcher
from pytest_tfacc.model.findings import StepFailure
from pytest_tfacc.model.step import Step
from pytest_tfacc.providers.go import switches
from pytest_tfacc.providers.go.building import Binary, GoPackage
from pytest_tfacc.providers.launcher import with_go_defaults
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.providers.watchdog import WATCHDOG, kill_group
from pytest_tfacc.settings.go_tests import selector
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.steps.go_switches import switches_of_test
from pytest_tfacc.steps.tfacc import Tfacc, runner_of

_ACCEPTANCE_TEST = re.compile(r"TestAcc(?![a-z])")
_DESTROY_MISSED = re.compile(
    r"\n.*: Error running post-test destroy.*(?=(?:\n {8}.*)*?cassette-miss)(?:\n {8}.*)*"
)
_GO_VCR_MISSED = "requested interaction not found"
_SECONDS_TO_DUMP_STACKS = 5
_LOOKS_PER_TIMEOUT = 10
_NEEDS_VARIABLES = " A replay passes on only the provider's `env` and `replay_env`."


@dataclass(frozen=True, kw_only=True)
class GoHost:
    """What pytest lends to a Go test."""

    cache: Path
    """Where the stand-in is built."""
    saver: Callable[[Path, Mapping[str, ProviderSpec]], StateSaver | None]
    """Given a working folder, and the providers in the test's process."""
    held_back: Callable[[], AbstractContextManager[object]]
    progress: Callable[[Callable[[float], str]], AbstractContextManager[object]]
    saw: Callable[[Step, float], object]
    """Is told of each step, with its seconds."""
    keep: bool = False
    counters: str = ""
    """The folder for Go coverage."""


@dataclass(frozen=True)
class Result:
    findings: StepFailure | None
    failure: str
    """Go's own message, if the test failed."""
    skipped: str
    """The reason, if it neither passed nor failed."""
    place: str | None
    printed: str


def package_of(test: GoTest, settings: Settings) -> GoPackage:
    """It is built as the provider is, so that they share what Go has compiled."""
    own = next((each for each in settings.providers.values() if each.go), None)
    flags = _with_tags((own and own.go_flags) or (), test.rule.tags)
    overlay = own is None or own.go_overlay is not False
    return GoPackage(
        "", test.file.parent, flags, settings.root.absolute(), test.origin, overlay, is_test=True
    )


def _with_tags(flags: Sequence[str], tags: Sequence[str]) -> tuple[str, ...]:
    """Go heeds only the last `-tags`, so that one repeats the provider's."""
    if not tags:
        return tuple(flags)
    given = ["", *re.findall(r"\0--?tags[=\0]([^\0]*)", "\0".join(["", *flags]))][-1]
    return (*flags, f"-tags={','.join([*given.replace(',', ' ').split(), *tags])}")


class GoRun:
    def __init__(self, tfacc: Tfacc, test: GoTest, binary: Binary, host: GoHost) -> None:
        self._tfacc, self._test, self._binary, self._host = tfacc, test, binary, host
        self._runner = runner_of(tfacc)
        self._recorder = self._runner.recorder
        self._folder = Path(tempfile.mkdtemp(prefix="go-", dir=self._runner.context.scratch.parent))
        self._output = Output(self._folder / "output")
        self._mirror = Mirror(self._recorder)
        self._own_cassettes = test.own_cassettes()
        self._timed_out = False
        self.watcher = Watcher(tfacc, test.file.parent, self._output, self._may_read_again, keep=host.keep)

    @property
    def providers(self) -> dict[str, ProviderSpec]:
        """Those in the test's process, under the settings' source where they have one."""
        own = self._runner.context.providers
        reattached = self.watcher.reattached.items()
        return {name: replace(spec, source=own.get(name, spec).source) for name, spec in reattached}

    def run(self) -> Result:
        recorder, output, clean = self._recorder, self._output, self._runner.clean
        own_replay = OwnReplay(recorder, self._own_cassettes) if self._own_cassettes else None
        if own_replay and not recorder.live:
            recorder.backend = own_replay
        try:
            status = self._run_process()
        finally:
            self.watcher.end_step()  # The redactor must know the last step's secrets, whatever happened.
            recorder.backend = own_replay or recorder.backend
        output.catch_up(to_the_end=True)
        findings = judge(self._tfacc, self._test.name, self.watcher, output, self._host.saw)
        place = output.failing_place()
        output.hide_secrets(clean)  # Before a message is cut short, or put on one line.
        self._runner.notices += map(clean, [*self.watcher.notices, *self._notices()])
        failure = self._failure(status)
        if not (own_replay or recorder.live):
            self._remove_recorded_refusals()
        skipped = "" if failure else self._skip_reason()
        if skipped and not findings and len(recorder.log) and not recorder.options.cassette.exists():
            self._runner.save_cassette()  # It skipped itself on what the API said, and a replay must too.
        printed = "\n".join(text for _, text in output.lines)
        return Result(findings, failure, skipped, place, printed)

    def _may_read_again(self) -> bool:
        return not (self._own_cassettes or self._mirror.has_own_replay)

    def _run_process(self) -> int:
        runner, host, watcher = self._runner, self._host, self.watcher
        with contextlib.ExitStack() as stack:
            stand_in = stack.enter_context(
                open_stand_in(
                    runner.context,
                    cache=host.cache,
                    engine=self._tfacc.engine,
                    observer=watcher,
                    saver=lambda folder: host.saver(folder, watcher.reattached),
                    deferral=self._test.rule.deferral,
                )
            )
            stack.enter_context(
                self._recorder.following(stand_in.current_operation, lambda: not watcher.in_command)
            )
            mirror = stack.enter_context(self._mirror.listening())
            environment = {**self._environment(), **stand_in.environment, switches.MIRROR: str(mirror)}
            process = stack.enter_context(self._started(environment, mirror))
            if self._recorder.live:
                stack.enter_context(host.progress(lambda s: self._doing(stand_in.current_operation(), s)))
            try:
                return self._wait(process, stand_in.current_operation)
            except BaseException:
                if self._recorder.live:  # The command under way ends, and Go's own destroy follows.
                    watcher.is_stopping = True
                    with host.held_back():
                        self._wait(process, stand_in.current_operation)
                raise

    def _environment(self) -> dict[str, str]:
        runner, recorder = self._runner, self._recorder
        specs = sorted(runner.context.providers.values(), key=lambda spec: spec.current.has_overlay)
        own = {name: value for spec in specs for name, value in spec.current.env.items()}
        variables = {
            **with_go_defaults(recorder.routes.provider_environment(own)),
            "TF_ACC": "1",
            "TF_ACC_TEMP_DIR": str(self._folder),
        }
        for name in ("TF_ACC_TERRAFORM_VERSION", "TF_REATTACH_PROVIDERS"):
            variables.pop(name, None)
        if self._binary.has_overlay:
            variables |= switches_of_test(own, runner.settings, recorder)
        return variables

    @contextlib.contextmanager
    def _started(self, environment: Mapping[str, str], mirror: int) -> Iterator["subprocess.Popen[bytes]"]:
        flags = [
            f"-test.run={selector(self._test.rule.run, self._test.name)}",
            "-test.v=test2json",
            "-test.fullpath",
            "-test.parallel=1",
            "-test.paniconexit0",
            *[f"-test.gocoverdir={self._host.counters}"] * bool(self._host.counters),
        ]
        with self._output.path.open("wb") as output:
            process = subprocess.Popen(
                [self._binary.path, *flags, *self._test.rule.args],
                cwd=self._test.file.parent,
                env={**environment, "PWD": str(self._test.file.parent)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                pass_fds=[mirror],
                start_new_session=True,
            )
        WATCHDOG.watch(process.pid, str(self._folder))
        try:
            yield process
        finally:
            kill_group(process)

    def _wait(self, process: "subprocess.Popen[bytes]", operation: Callable[[], object]) -> int:
        """Ends a test that is stuck. Go's own `-timeout` would count the time that the clock skips."""
        ended = threading.Event()

        def watch() -> None:  # `wait(timeout)` would poll.
            process.wait()
            ended.set()

        threading.Thread(target=watch, name="tfacc-go-test", daemon=True).start()
        limit, place, since = self._runner.settings.timeout, None, time.monotonic()
        while not ended.wait(limit / _LOOKS_PER_TIMEOUT):
            if (now := (self.watcher.events, operation())) != place:
                place, since = now, time.monotonic()
            elif time.monotonic() - since >= limit:
                self._timed_out = True
                process.send_signal(signal.SIGQUIT)
                ended.wait(_SECONDS_TO_DUMP_STACKS)
                return 1
        return process.wait()

    def _doing(self, operation: object, seconds: float) -> str:
        step = self.watcher.seen[-1].step.title if self.watcher.seen else "before step 1"
        return self._runner.clean(f"{step}, {seconds:.0f} s: {operation or 'Go code of the test'}")

    def _failure(self, status: int) -> str:
        name, output = self._test.name, self._output
        if not status and not output.has_failed(name):
            return ""
        ending = ""
        if self._timed_out:
            ending = f"{name} was ended, since it was stuck for longer than the `timeout` setting allows."
        elif name not in output.outcomes:
            ending = f"The test binary ended with status {status} before it ran {name}. Look at its TestMain."
        elif output.outcomes[name] == "RUN":
            ending = f"The test binary ended with status {status} in the middle of {name}."
        elif output.outcomes[name] != "FAIL":
            ending = f"The test binary ended with status {status}."
        text = output.failure()
        if _DESTROY_MISSED.search(text) and len(re.findall(r"\.go:\d+: ", text)) > 1:
            # A replay that stopped early has other objects to delete than the recording had, and leaves none.
            text = _DESTROY_MISSED.sub("", text)
        return "\n\n".join(filter(None, [text, ending])) or f"--- FAIL: {name}"

    def _skip_reason(self) -> str:
        name, output = self._test.name, self._output
        has_cassette = self._recorder.options.cassette.exists()
        hint = _NEEDS_VARIABLES * (has_cassette and not self._recorder.live)
        leaves = [
            each for each in output.outcomes if not any(o.startswith(f"{each}/") for o in output.outcomes)
        ]
        if output.outcomes[name] == "SKIP":
            return output.skip_reason(name) + hint
        if self.watcher.seen:
            return ""
        if all(output.outcomes[each] == "SKIP" for each in leaves):
            return f"every subtest was skipped: {output.skip_reason(leaves[0])}{hint}"
        is_meant_to = _ACCEPTANCE_TEST.match(name) or self._own_cassettes or has_cassette
        if is_meant_to and not len(self._recorder.log):
            return f"it passed in Go, but ran no step and made no call.{hint}"
        return ""

    def _notices(self) -> Iterator[str]:
        output, name = self._output, self._test.name
        skipped = [each for each, outcome in output.outcomes.items() if outcome == "SKIP" and each != name]
        for each in skipped if self.watcher.seen else ():
            yield f"{each} was skipped: {output.skip_reason(each)}"
        for step in (each.step for each in self.watcher.seen if not output.has_failed(each.test)):
            if any(_GO_VCR_MISSED in f"{each.summary} {each.detail}" for each in step.errors):
                yield f"{step.title} passed on what is only a miss of go-vcr. Tighten its ExpectError."
        has_changes = any(each.step.operations for each in self.watcher.seen)
        if self._own_cassettes and has_changes and not len(self._recorder.log):
            yield "no call of the provider was seen, so the checks and probes that need calls found nothing"

    def _remove_recorded_refusals(self) -> None:
        """go-vcr records when its file is missing, and would replay our refusals from then on."""
        for path in self._test.own_cassettes():
            if b"tfacc: cassette-miss" in path.read_bytes():
                path.unlink()
