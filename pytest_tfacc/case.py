"""Opening a test case: its recorder, providers, engine and working folder. It needs no pytest."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_tfacc.configs.sources import make_workdir
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Request
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.destinations import Upstream, plain_upstream
from pytest_tfacc.recorder.options import Mode, RecorderOptions, goes_live
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.replay.matcher import MatchOptions
from pytest_tfacc.settings.loading import live_upstreams, load_settings
from pytest_tfacc.settings.models import Settings, policy_of
from pytest_tfacc.settings.providers import provider_specs, routed_providers
from pytest_tfacc.settings.stubs import stubs_of
from pytest_tfacc.settings.traffic import read_by_settings
from pytest_tfacc.steps.exploring import ExploreHost, Exploring
from pytest_tfacc.steps.go_switches import with_switches
from pytest_tfacc.steps.hooks import Hooks, engine_named
from pytest_tfacc.traffic.meaning import is_read, is_read_by_name

if TYPE_CHECKING:
    from pytest_tfacc.engines.protocol import Engine
    from pytest_tfacc.engines.saving import StateSaver
    from pytest_tfacc.steps.kinds import ExploreStep
    from pytest_tfacc.steps.results import StepResult
    from pytest_tfacc.steps.runner import StepRunner
    from pytest_tfacc.steps.sharing import Sharing
    from pytest_tfacc.steps.tfacc import Tfacc


@dataclass(frozen=True, kw_only=True)
class Host:
    """What pytest or `tfacc cleanup` lends to the cases that it opens. It is not public."""

    ends_case: bool = False
    """Whether the host itself runs the final destroy and saves the cassette."""
    temp: Path | None = None
    """Each case makes a folder here, and leaves it. By default the folder is removed."""
    workdir: Path | None = None
    authority: Authority = field(default_factory=Authority)
    providers: Callable[..., Mapping[str, ProviderSpec]] = provider_specs
    saver: Callable[[Recorder, Path], contextlib.AbstractContextManager[StateSaver]] | None = None
    """Given the recorder and the working folder of a live case."""
    schema_cache: Path | None = None
    starts_ahead: bool = False
    """Whether to start large providers at once, while the rest of the package is imported."""
    sharing: Sharing | None = None
    """Where provider processes are kept between cases, under `isolation = "session"`."""
    record_command: str = 'open_case(..., mode="record")'
    upstreams: Callable[[], Mapping[str, Upstream]] | None = None
    """Asked only when a case goes live, since that may start an emulator."""
    exploring: ExploreHost = field(default_factory=ExploreHost)
    is_read: Callable[[Request], bool | None] = lambda _: None
    """The verdict of pytest's hooks, unless they leave it open."""


@contextlib.contextmanager
def open_case(
    settings: Settings | Mapping[str, Any] | None = None,
    cassette: Path | str | None = None,
    *,
    mode: str = "replay",
    engine: str = "reference",
    upstreams: Mapping[str, Upstream] | None = None,
    folder: Path | str = ".",
    probes: Iterable[str] | None = None,
    seed: int | None = None,
    strict: bool = False,
    hooks: Hooks | None = None,
    _host: Host | None = None,
) -> Iterator[Tfacc]:
    """Gives what the `tfacc` fixture gives. Leaving the block destroys the objects and saves the recording.

    `folder` stands for the test's folder: relative configs and the settings file are looked for there.
    A dict of settings is merged into the file's. `upstreams` and `probes` default to the settings'.
    """
    hooks, host, folder = hooks or Hooks(), _host or Host(), Path(folder).absolute()
    _check_arguments(settings, upstreams, folder)
    if not isinstance(settings, Settings):
        settings = load_settings(folder, folder).merged(settings or {})
    if mode not in list(Mode):
        raise UsageError(f"open_case: there is no mode {mode!r}. Choose from: {', '.join(Mode)}.")
    if cassette is None and mode.startswith("record"):
        raise UsageError(f"open_case: mode {mode!r} needs the path of a cassette.")
    make_engine = engine_named(engine, hooks.engines, "open_case")
    probes = [probes] if isinstance(probes, str) else probes
    with contextlib.ExitStack() as stack:
        temp = host.temp or stack.enter_context(tempfile.TemporaryDirectory(prefix="tfacc-"))
        scratch = Path(tempfile.mkdtemp(prefix="tfacc-", dir=temp))
        for name in ("engine", "recorder"):
            (scratch / name).mkdir()
        path, log = Path(cassette or scratch / "none.yaml"), scratch / "providers.log"
        shared = stack.enter_context(host.sharing.lent(log)) if host.sharing else None
        workdir = shared.workdir if shared else host.workdir or make_workdir(scratch)
        live_at = upstreams
        if live_at is None and goes_live(Mode(mode), path):
            live_at = host.upstreams() if host.upstreams else live_upstreams(settings)
        by_settings = read_by_settings(settings.reads, settings.writes)

        def said(sent: Request) -> bool | None:
            """Whether a setting or a hook calls it a read, if any does."""
            by_hooks = host.is_read if hooks.is_read is Hooks.is_read else hooks.is_read
            return by_hooks(sent) if (verdict := by_settings(sent)) is None else verdict

        running: Engine | None = None
        recorder = Recorder(
            RecorderOptions(
                cassette=path,
                mode=Mode(mode),
                upstreams={
                    str(key): plain_upstream(each, settings.root) for key, each in (live_at or {}).items()
                },
                folder=shared.recorder_folder if shared else scratch / "recorder",
                shared_proxy=shared.proxy if shared else None,
                authority=host.authority,
                current_operation=lambda: running.current_operation() if running else None,
                is_read=lambda sent: is_read(sent) if (verdict := said(sent)) is None else bool(verdict),
                is_guessed_read=lambda sent: is_read_by_name(sent) and said(sent) is None,
                meaning=hooks.request_meaning,
                record_command=host.record_command,
                codecs=tuple(hooks.codecs),
                polls=settings.polls if "polls" in settings.model_fields_set else None,
                made_up=settings.made_up,
                zero_values=settings.zero_values,
                stubs=stubs_of(settings),
                unsent_writes=settings.unsent_writes,
                parallelism=settings.parallelism,
                match_options=MatchOptions(
                    volatile_fields=tuple(settings.volatile), any_order=settings.list_order == "any"
                ),
                placeholders=settings.placeholders,
                replay_secrets=settings.replay_secrets,
                policy=policy_of(settings),
                keep_headers=settings.keep_headers,
            )
        )
        stack.callback(recorder.close)
        saver = stack.enter_context(host.saver(recorder, workdir)) if host.saver and recorder.live else None

        def routed(*, probing: bool) -> dict[str, ProviderSpec]:
            specs = host.providers(settings, replaying=probing or not recorder.live)
            specs = with_switches(specs, settings, recorder, probing=probing)
            return routed_providers(specs, settings, recorder.routes.endpoint)

        providers = routed(probing=False)
        launcher = Launcher(
            workdir,
            log,
            recorder.routes.provider_environment,
            settings.timeout,
            recorder.redactor.add_replaceable,
            schema_cache=host.schema_cache,
            _shared=shared.processes if shared else None,
        )
        for spec in providers.values() if host.starts_ahead else ():
            stack.enter_context(launcher.starting_ahead(spec.name, spec.current))
        with collector_paused():
            from pytest_tfacc.engines.protocol import EngineContext
            from pytest_tfacc.steps.probing import Probing
            from pytest_tfacc.steps.runner import StepRunner
            from pytest_tfacc.steps.tfacc import Tfacc

        context = EngineContext(
            providers=providers,
            launcher=launcher,
            scratch=scratch / "engine",
            parallelism=1 if recorder.backend.needs_senders else settings.parallelism,
            seed=seed,
            isolation=settings.isolation,
            strict=strict,
            saver=saver,
            calls=lambda: recorder.log.calls,
        )
        running = make_engine(context)
        stack.callback(running.close)
        probing = Probing(probes, hooks.probes, settings, context, recorder, lambda: routed(probing=True))
        runner = StepRunner(settings, running, context, recorder, hooks, probing)
        stack.callback(runner.close)

        def another(own_cassette: Path, own_mode: str) -> contextlib.AbstractContextManager[Tfacc]:
            return open_case(
                settings,
                own_cassette,
                mode=own_mode,
                engine=engine,
                upstreams=upstreams,
                folder=folder,
                probes=list(probing.counts),
                seed=seed,
                strict=strict,
                hooks=hooks,
                _host=replace(host, ends_case=True, workdir=None, starts_ahead=False),
            )

        is_rehearsal = host.exploring.dry_run and recorder.live
        runner.exploring = Exploring(host.exploring, another, _explore, is_rehearsal=is_rehearsal)
        tfacc = Tfacc(runner, engine=engine, test_folder=folder)
        if shared:
            stack.callback(lambda: setattr(shared, "is_kept", tfacc.kept))
        if host.ends_case:
            yield tfacc
            return
        with _ending(tfacc, runner):
            yield tfacc


def _explore(tfacc: Tfacc, step: ExploreStep) -> StepResult:
    from pytest_tfacc.explore.step import explore  # Most tests never need it.

    __tracebackhide__ = True
    return explore(tfacc, step)


@contextlib.contextmanager
def _ending(tfacc: Tfacc, runner: StepRunner) -> Iterator[None]:
    """Runs the final destroy after the block, and saves a recording that is sound."""
    try:
        yield
    except BaseException as failure:
        try:
            tfacc.destroy_leftovers()
        except Exception as second:
            if runner.recorder.live:  # A replay that stopped early has no recording of this destroy.
                failure.add_note(f"The final destroy failed too, so objects may be left:\n\n{second}")
        else:
            if failure is runner.exploring.failure:
                runner.save_cassette()
        raise
    tfacc.destroy_leftovers()
    runner.require_every_write()
    runner.save_cassette()


def _check_arguments(settings: object, upstreams: object, folder: Path) -> None:
    if not isinstance(settings, Settings | Mapping | None):
        raise UsageError("open_case: `settings` must be Settings or a dict. For a cassette, pass cassette=.")
    if not isinstance(upstreams, Mapping | None):
        raise UsageError('open_case: `upstreams` must be a dict such as {"*": "http://127.0.0.1:8600"}.')
    if not folder.is_dir():
        raise UsageError(f"open_case: {folder} is not a folder.")
