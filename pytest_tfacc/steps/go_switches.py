"""Deciding, for one case, what the overlay does in the providers that we built."""

from collections.abc import Mapping

from pytest_tfacc.providers.go.switches import ROUTE, SEED, TEST, Clock, switched_on, switches
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.settings.models import Settings


def with_switches(
    specs: Mapping[str, ProviderSpec], settings: Settings, recorder: Recorder, *, probing: bool
) -> dict[str, ProviderSpec]:
    if not any(
        build.has_overlay for spec in specs.values() for build in (spec.current, *spec.releases.values())
    ):
        return dict(specs)
    clock = Clock.SKIPPING if probing else _clock(settings, recorder)
    # A loopback server that is not in the cassette is one that the test runs in every mode.
    loopback = recorder.live or recorder.backend.has_loopback_calls()
    return {
        name: switched_on(spec, clock, settings.providers[name].local_endpoints, loopback=loopback)
        for name, spec in specs.items()
    }


def switches_of_test(own: Mapping[str, str], settings: Settings, recorder: Recorder) -> dict[str, str]:
    """For the process of a Go test, whose own variables are `own`."""
    # The overlay knows the test's own servers, so any other on loopback is an API, cassette or not.
    common = switches(own, _clock(settings, recorder), list(recorder.routes.endpoints), loopback=True)
    given = {name: own[name] for name in common.keys() & own.keys() - {ROUTE}}
    return common | given | {TEST: "live" if recorder.live else "sealed", SEED: recorder.name}


def _clock(settings: Settings, recorder: Recorder) -> Clock:
    # One operation could sleep through to its end before the next has arrived, though they really overlap.
    if settings.parallelism > 1:
        return Clock.REAL
    if not recorder.live:
        return Clock.SKIPPING
    # Without "*", some host is still the real one.
    return Clock.TRUE_DATE if settings.emulator and "*" in recorder.options.upstreams else Clock.REAL
