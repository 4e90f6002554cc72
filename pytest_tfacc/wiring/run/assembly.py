"""Putting together the recorder, the engine and the steps of one test."""

from __future__ import annotations

import contextlib
import itertools
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.configs.sources import make_workdir
from pytest_tfacc.model.findings import Finding, UsageError
from pytest_tfacc.model.http import Request
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.recorder.options import Mode, RecorderOptions, goes_live
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.replay.matcher import MatchOptions
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.settings.providers import routed_providers
from pytest_tfacc.settings.traffic import read_by_settings
from pytest_tfacc.wiring.collect.cassettes import cassette_folder, cassette_name, chosen_cassette, command_for
from pytest_tfacc.wiring.run.cleanup import state_saver
from pytest_tfacc.wiring.run.go import built_providers
from pytest_tfacc.wiring.run.notices import NOTICE, SleepWatch, warn_of_silent_providers
from pytest_tfacc.wiring.run.observing import observe
from pytest_tfacc.wiring.run.probing import probing

if TYPE_CHECKING:
    from pytest_tfacc.cleanup.saver import FolderSaver
    from pytest_tfacc.engines.protocol import Engine, EngineFactory
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.steps.runner import StepRunner
    from pytest_tfacc.steps.tfacc import Tfacc

_AUTHORITY = pytest.StashKey[Authority]()
_AHEAD = pytest.StashKey[bool]()


@dataclass(frozen=True)
class Assembly:
    steps: Tfacc
    runner: StepRunner
    recorder: Recorder
    settings: Settings
    scratch: Path
    saver: FolderSaver | None
    check_providers_were_heard: Callable[[], None]


def as_settings(given: object, item: pytest.Item) -> Settings:
    """What an overridden `tfacc_settings` returned. A dict is merged into the file's settings."""
    if isinstance(given, Settings):
        return given
    if isinstance(given, Mapping):
        return load_settings(item.path.parent, item.config.rootpath).merged(given)
    raise UsageError(
        "The tfacc_settings fixture must return Settings or a dict, as tfacc_settings.merged() does."
    )


def engine_factory(item: pytest.Item, name: str) -> EngineFactory:
    offered: list[Mapping[str, EngineFactory]] = item.ihook.pytest_tfacc_engines()
    engines = {key: factory for engines in reversed(offered) for key, factory in engines.items()}
    if name not in engines:
        hint = did_you_mean(name, engines, otherwise=f"Choose from: {', '.join(engines)}.")
        raise UsageError(f"--tfacc-engine: there is no engine {name!r}. {hint}")
    return engines[name]


def assemble(
    request: pytest.FixtureRequest, settings: Settings, engine_name: str, cleanup: contextlib.ExitStack
) -> Assembly:
    item, option, hook = request.node, request.config.option, request.node.ihook
    make_engine = engine_factory(item, engine_name)
    scratch = _scratch_folder(request)
    engine: Engine | None = None
    recorder = _recorder(request, settings, scratch, lambda: engine.current_operation() if engine else None)
    cleanup.callback(recorder.close)
    workdir = make_workdir(scratch)
    saver = state_saver(item, settings, engine_name, recorder, workdir, cleanup)
    providers = _providers(request.config, settings, engine_name, recorder)
    launcher = Launcher(
        workdir,
        scratch / "providers.log",
        recorder.routes.provider_environment,
        settings.timeout,
        recorder.redactor.add_replaceable,
        schema_cache=schema_folder(request.config),
    )
    if engine_name == "reference" and not recorder.live and _AHEAD not in request.config.stash:
        # The first test has much to import, and a large provider can start meanwhile.
        request.config.stash[_AHEAD] = True
        for spec in providers.values():
            cleanup.enter_context(launcher.starting_ahead(spec.name, spec.current))
    with collector_paused():
        from pytest_tfacc.engines.protocol import EngineContext
        from pytest_tfacc.steps.missing_reads import forgiving
        from pytest_tfacc.steps.provenance import Provenance
        from pytest_tfacc.steps.runner import StepRunner
        from pytest_tfacc.steps.tfacc import Tfacc
        from pytest_tfacc.steps.transitions import TransitionTracker
        from pytest_tfacc.steps.unheard import UnheardProviders

    context = EngineContext(
        providers=providers,
        launcher=launcher,
        scratch=scratch / "engine",
        parallelism=settings.parallelism,
        seed=option.tfacc_seed,
        isolation=settings.isolation,
        strict=option.tfacc_strict,
        saver=saver,
        calls=lambda: recorder.log.calls,
    )
    engine = make_engine(context)
    cleanup.callback(engine.close)
    notices: list[str] = []
    cleanup.callback(lambda: item.user_properties.extend((NOTICE, text) for text in dict.fromkeys(notices)))
    if not recorder.live:
        watch = SleepWatch(engine.current_operation, lambda: len(recorder.log))
        cleanup.callback(lambda: notices.extend(watch.stop()))
    tracker = TransitionTracker(
        settings, lambda call: itertools.chain(*hook.pytest_tfacc_state_entries(call=call, settings=settings))
    )
    provenance = Provenance(recorder, context.providers, context.launcher.workdir)
    unheard = UnheardProviders(
        settings, context.providers, context.launcher.workdir, recorder.redactor.redact
    )
    probe = probing(
        item,
        settings,
        context,
        recorder,
        lambda: _providers(request.config, settings, "reference", recorder, as_on_replay=True),
        notices,
    )

    def check(step: Step) -> Iterable[Finding]:
        step.unheard = unheard.after(step, provenance.config)
        return itertools.chain(*hook.pytest_tfacc_check(step=step), probe(step, provenance.config))

    runner = StepRunner(
        settings,
        forgiving(engine, recorder, notices),
        context.journal,
        recorder,
        provenance,
        tracker,
        check,
    )
    cleanup.callback(lambda: notices.extend(runner.notices))
    observe(item, runner, context, engine_name)
    steps = Tfacc(runner, engine=engine_name, workdir=context.launcher.workdir, test_folder=item.path.parent)
    return Assembly(
        steps,
        runner,
        recorder,
        settings,
        scratch,
        saver,
        lambda: warn_of_silent_providers(unheard.latest),
    )


def _recorder(
    request: pytest.FixtureRequest,
    settings: Settings,
    scratch: Path,
    current_operation: Callable[[], Operation | None],
) -> Recorder:
    item, config, hook = request.node, request.config, request.node.ihook
    cassette = cassette_folder(config, settings) / cassette_name(item, settings)
    # The replay of a failed recording names a folder, which must win over the marker.
    if not (config.option.tfacc_cassettes and cassette.exists()):
        cassette = chosen_cassette(item, settings) or cassette
    mode = Mode(config.option.tfacc_mode)
    by_settings = read_by_settings(settings.reads, settings.writes)

    def is_read(sent: Request) -> bool:
        verdict = by_settings(sent)
        return bool(hook.pytest_tfacc_is_read(request=sent)) if verdict is None else verdict

    return Recorder(
        RecorderOptions(
            cassette=cassette,
            mode=mode,
            upstreams=_upstreams(request) if goes_live(mode, cassette) else {},
            folder=scratch / "recorder",
            authority=config.stash.setdefault(_AUTHORITY, Authority()),
            current_operation=current_operation,
            is_read=is_read,
            meaning=lambda sent: hook.pytest_tfacc_request_meaning(request=sent),
            record_command=command_for(item, "--tfacc-mode=record"),
            codecs=tuple(itertools.chain(*hook.pytest_tfacc_codecs())),
            polls=settings.polls,
            parallelism=settings.parallelism,
            match_options=MatchOptions(
                volatile_fields=tuple(settings.volatile), any_order=settings.list_order == "any"
            ),
            placeholders=settings.placeholders,
            replay_secrets=settings.replay_secrets,
            keep_headers=settings.keep_headers,
        )
    )


def _providers(
    config: pytest.Config, settings: Settings, engine: str, recorder: Recorder, *, as_on_replay: bool = False
) -> dict[str, ProviderSpec]:
    specs = built_providers(config, settings, engine, replaying=as_on_replay or not recorder.live)
    return routed_providers(specs, settings, recorder.routes.endpoint)


def _scratch_folder(request: pytest.FixtureRequest) -> Path:
    """Among pytest's temporary folders, so that it is there to look at after a failure."""
    factory: pytest.TempPathFactory = request.getfixturevalue("tmp_path_factory")
    scratch = Path(tempfile.mkdtemp(prefix="tfacc-", dir=factory.getbasetemp()))
    for name in ("engine", "recorder"):
        (scratch / name).mkdir()
    return scratch


def _upstreams(request: pytest.FixtureRequest) -> dict[str, str]:
    given = request.getfixturevalue("tfacc_upstreams")
    if not isinstance(given, Mapping):
        raise UsageError(
            'The tfacc_upstreams fixture must return a dict such as {"*": "http://127.0.0.1:8600"}.'
        )
    return {str(host): str(url) for host, url in given.items()}


def schema_folder(config: pytest.Config) -> Path | None:
    if cache := getattr(config, "cache", None):
        with contextlib.suppress(OSError):
            folder: Path = cache.mkdir("tfacc-schemas")
            return folder
    return None
