"""Opening a test's case from pytest's options, markers, fixtures and hooks."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.case import Host, open_case
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.destinations import Upstream
from pytest_tfacc.recorder.options import Mode, goes_live
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.steps.hooks import Hooks, engine_named
from pytest_tfacc.traffic.codecs import hook_codecs
from pytest_tfacc.wiring.collect.cassettes import (
    cassette_folder,
    cassette_name,
    chosen_cassette,
    command_for,
    is_plan_only,
)
from pytest_tfacc.wiring.run.cleanup import state_saver
from pytest_tfacc.wiring.run.exploring import explore_host
from pytest_tfacc.wiring.run.go import built_providers
from pytest_tfacc.wiring.run.probing import offered_probes, probes_of

if TYPE_CHECKING:
    from pytest_tfacc.steps.sharing import Sharing
    from pytest_tfacc.steps.tfacc import Tfacc

_AUTHORITY = pytest.StashKey[Authority]()
_SHARING = pytest.StashKey["Sharing"]()
_STARTED_AHEAD = pytest.StashKey[bool]()


def as_settings(given: object, item: pytest.Item) -> Settings:
    """Reads what an overridden `tfacc_settings` returned. A dict is merged into the file's settings."""
    if isinstance(given, Settings):
        return given
    if isinstance(given, Mapping):
        return load_settings(item.path.parent, item.config.rootpath).merged(given)
    raise UsageError(
        "The tfacc_settings fixture must return Settings or a dict, as tfacc_settings.merged() does."
    )


def case_of(
    request: pytest.FixtureRequest, settings: Settings, engine: str
) -> contextlib.AbstractContextManager[Tfacc]:
    item, config, option = request.node, request.config, request.config.option
    hooks, hook = _hooks_of(item), item.ihook
    factory = engine_named(engine, hooks.engines, "--tfacc-engine")
    cassette = cassette_folder(config, settings) / cassette_name(item, settings)
    # The replay of a failed recording names a folder, which must win over the marker.
    if not (option.tfacc_cassettes and cassette.exists()):
        cassette = chosen_cassette(item, settings) or cassette
    mode = Mode.REPLAY if is_plan_only(item) else Mode(option.tfacc_mode)
    is_live = goes_live(mode, cassette)
    # Only the first test has much to import, during which a large provider can start.
    if starts_ahead := engine == "reference" and not is_live and _STARTED_AHEAD not in config.stash:
        config.stash[_STARTED_AHEAD] = True
    temp = request.getfixturevalue("tmp_path_factory").getbasetemp()
    authority = config.stash.setdefault(_AUTHORITY, Authority())
    host = Host(
        ends_case=True,
        temp=temp,
        authority=authority,
        sharing=_sharing(request.session, temp, authority) if settings.isolation == "session" else None,
        providers=functools.partial(built_providers, config, engine),
        saver=functools.partial(state_saver, item, settings, engine, factory),
        schema_cache=cache_folder(config, "tfacc-schemas"),
        starts_ahead=starts_ahead,
        record_command=command_for(item, "--tfacc-mode=record"),
        upstreams=functools.partial(_upstreams, request),
        exploring=explore_host(item),
        is_read=lambda sent: hook.pytest_tfacc_is_read(request=sent),
    )
    return open_case(
        settings,
        cassette,
        mode=mode,
        engine=engine,
        folder=item.path.parent,
        probes=probes_of(item, settings),
        seed=option.tfacc_seed,
        strict=option.tfacc_strict,
        hooks=hooks,
        _host=host,
    )


def cache_folder(config: pytest.Config, name: str) -> Path | None:
    """A folder in pytest's cache, unless that is switched off or cannot be written."""
    with contextlib.suppress(AttributeError, OSError):
        return config.cache.mkdir(name)
    return None


def _sharing(session: pytest.Session, temp: Path, authority: Authority) -> Sharing:
    from pytest_tfacc.steps.sharing import Sharing

    if _SHARING not in session.stash:
        session.stash[_SHARING] = Sharing(temp, authority)
        # That is before Go's coverage counters are read, which a provider writes as it exits.
        session.addfinalizer(session.stash[_SHARING].close)
        session.addfinalizer(functools.partial(session.stash.__delitem__, _SHARING))
    return session.stash[_SHARING]


def _hooks_of(item: pytest.Item) -> Hooks:
    hook = item.ihook
    return Hooks(
        engines={name: each for own in reversed(hook.pytest_tfacc_engines()) for name, each in own.items()},
        check=lambda step: chain(*hook.pytest_tfacc_check(step=step)),
        probes=lambda: offered_probes(hook),
        state_entries=lambda call, own: chain(*hook.pytest_tfacc_state_entries(call=call, settings=own)),
        request_meaning=lambda sent: hook.pytest_tfacc_request_meaning(request=sent),
        codecs=hook_codecs(hook.pytest_tfacc_codecs()),
    )


def _upstreams(request: pytest.FixtureRequest) -> dict[str, Upstream]:
    given = request.getfixturevalue("tfacc_upstreams")
    if not isinstance(given, Mapping):
        raise UsageError(
            'The tfacc_upstreams fixture must return a dict such as {"*": "http://127.0.0.1:8600"}.'
        )
    return dict(given)
