"""Running a case's probes after its steps, with provider processes of their own."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.probe_names import ProbeCounts, chosen_probes
from pytest_tfacc.model.step import Step
from pytest_tfacc.probes.protocol import Probe
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.settings.models import Settings


class Probing:
    def __init__(
        self,
        names: Iterable[str] | None,
        offer: Callable[[], Mapping[str, Probe]],
        settings: Settings,
        context: EngineContext,
        recorder: Recorder,
        replay_providers: Callable[[], Mapping[str, ProviderSpec]],
    ) -> None:
        entries = list(settings.probes if names is None else names)
        offered = offer() if entries else {}
        chosen = chosen_probes(
            entries, offered, settings.place(("probes",)) if names is None else "open_case"
        )
        self.counts: ProbeCounts = {probe: Counter() for probe in chosen}
        self.notices: list[str] = []
        self._settings = settings
        self._context, self._recorder, self._replay_providers = context, recorder, replay_providers
        self._prober = None
        if chosen and any(spec.current.attachment for spec in context.providers.values()):
            self.notices.append("no probe ran, since probes start providers of their own and one is attached")
        elif chosen:
            from pytest_tfacc.probes.prober import Prober

            self._prober = Prober(
                self.counts,
                settings.timeout,
                self.sandbox_context(),
                recorder,
                lambda text: self.notices.append(recorder.redactor.redact(text)),
                patience=settings.probe_timeout,
                probes=offered,
            )

    def sandbox_context(self) -> EngineContext:
        """For provider processes that get recorded responses, and never reach the API."""
        from pytest_tfacc.probes.harness.sandbox import START_SECONDS

        launcher = replace(
            self._context.launcher,
            log=self._context.launcher.log.with_name("probes.log"),
            environment=lambda own: _without_go_coverage(self._recorder.routes.probe_environment(own)),
            timeout=min(self._settings.timeout, max(START_SECONDS, self._settings.probe_timeout)),
            on_secrets=tuple,
            _shared=None,
        )
        return EngineContext(self._replay_providers(), launcher, self._context.scratch)

    def check(self, step: Step, config: Configuration | None) -> Iterable[Finding]:
        """Refuses an `ordered` setting that names a set, and runs the probes."""
        # An earlier release may have had a set where there is a list now.
        if self._settings.ordered and step.kind in ("apply", "plan") and config and config.release is None:
            from pytest_tfacc.probes.declared_order import refuse_ordered_sets

            refuse_ordered_sets(step, self._settings)
        return self._prober.check(step, config) if self._prober else ()


def _without_go_coverage(environment: Mapping[str, str]) -> dict[str, str]:
    """Code that only a probe ran does not count as covered by the tests."""
    return {name: value for name, value in environment.items() if name != "GOCOVERDIR"}
