"""The hooks that a `conftest.py` or another plugin may implement. The built-in behaviour uses them too."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pytest_tfacc.engines.protocol import EngineFactory
    from pytest_tfacc.model.findings import Finding
    from pytest_tfacc.model.http import BodyCodec, Call, Request
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.model.transitions import StateEntry
    from pytest_tfacc.probes.protocol import Probe
    from pytest_tfacc.settings.models import Settings
    from pytest_tfacc.traffic.meaning import Meaning


@pytest.hookspec
def pytest_tfacc_engines() -> Mapping[str, EngineFactory] | None:
    """Engines by the name that `--tfacc-engine` takes. Each is made anew for each test."""


@pytest.hookspec
def pytest_tfacc_check(step: Step) -> Iterable[Finding] | None:
    """The findings about a step that has just run. The final destroy is a step too."""


@pytest.hookspec
def pytest_tfacc_probes() -> Mapping[str, Probe] | None:
    """Probes by the name that `--tfacc-probe` takes. Each gets every object that an apply made or changed."""


@pytest.hookspec
def pytest_tfacc_state_entries(call: Call, settings: Settings) -> Iterable[StateEntry] | None:
    """The states that a call puts objects into. An entry that changes nothing is no transition."""


@pytest.hookspec
def pytest_tfacc_codecs() -> Iterable[BodyCodec] | None:
    """Codecs for more body formats. They are asked before those for JSON, forms, XML and multipart."""


@pytest.hookspec(firstresult=True)
def pytest_tfacc_is_read(request: Request) -> bool | None:
    """Whether a request changes nothing, or `None` to leave it to others. Runs on the proxy's threads."""


@pytest.hookspec(firstresult=True)
def pytest_tfacc_request_meaning(request: Request) -> Meaning | None:
    """What of a request must equal the recorded one. Wrap it to leave a part out. Also on those threads."""
