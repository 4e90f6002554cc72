"""The environment variables that switch on the overlay's jobs. Without them it does nothing."""

import enum
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pytest_tfacc.providers.spec import Build, ProviderSpec

CLOCK, ROUTE, DIRECT = "TFACC_GO_CLOCK", "TFACC_GO_ROUTE", "TFACC_GO_DIRECT"
ENDPOINTS = "TFACC_GO_ENDPOINTS"
TEST, SEED, MIRROR = "TFACC_GO_TEST", "TFACC_GO_SEED", "TFACC_GO_MIRROR"
"""Only for the process of a Go test."""


class Clock(enum.StrEnum):
    REAL = ""
    SKIPPING = "skip-both"
    TRUE_DATE = "skip-monotonic"
    """It skips, but the wall clock stays true, since a server may check the time in a signature."""


def switched_on(
    spec: ProviderSpec, clock: Clock, endpoints: Sequence[str], *, loopback: bool
) -> ProviderSpec:
    """The provider, with the switches set in each of its builds that has the overlay.

    `endpoints` are the URLs that local endpoints are going to replace, here as in all of its variables.
    """

    def build(own: Build) -> Build:
        if not own.has_overlay:
            return own
        return replace(own, env={**switches(own.env, clock, endpoints, loopback=loopback), **own.env})

    releases = {label: build(release) for label, release in spec.releases.items()}
    return replace(spec, current=build(spec.current), releases=releases)


def switches(
    own: Mapping[str, str], clock: Clock, endpoints: Sequence[str], *, loopback: bool
) -> dict[str, str]:
    return {
        CLOCK: clock.value,
        ENDPOINTS: " ".join(endpoints),
        ROUTE: "with-loopback" if loopback and not endpoints else "without-loopback",
        DIRECT: own.get("NO_PROXY") or own.get("no_proxy", ""),
    }


def skips_sleeps(build: Build) -> bool:
    return build.has_overlay and bool(build.env.get(CLOCK))
