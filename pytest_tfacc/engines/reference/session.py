"""What all the work of one engine shares, and the one way in which it talks to a provider."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.config.layout import Layout
from pytest_tfacc.engines.reference.dependencies import Numbering
from pytest_tfacc.engines.reference.pool import Pool, Slot
from pytest_tfacc.engines.reference.problems import Problems, source_of
from pytest_tfacc.engines.reference.scheduling import Scheduler, Task
from pytest_tfacc.model.deferrals import DeferralReason
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.values.value import Value

if TYPE_CHECKING:
    from pytest_tfacc.providers.client import Provider

_KEY = re.compile(r'\[(?:"(?:[^"\\]|\\.)*"|[^]]*)\]')
_UNASKED_DEFERRAL = Diagnostic(
    "Provider deferred changes when Terraform did not allow deferrals",
    "The provider signaled a deferred action, but in this context deferrals are disabled.",
    fix="Defer only if the request's ClientCapabilities.DeferralAllowed is true.",
)


@dataclass(frozen=True, slots=True)
class Subject:
    """What a provider call is about."""

    address: str
    layout: Layout | None = None
    sends_meta: bool = field(default=True, kw_only=True)
    """The reads that follow an import or a destroy carry no `provider_meta`."""
    may_defer: bool = True
    """Whether the provider may defer it in a plan that allows deferral."""

    def place(self, diagnostic: Diagnostic) -> Diagnostic:
        span = self.layout.span_at(diagnostic.path) if self.layout else None
        return replace(diagnostic, address=self.address, source=diagnostic.source or source_of(span))

    def error(self, *diagnostics: Diagnostic) -> DiagnosticError:
        return DiagnosticError(map(self.place, diagnostics))


class Session:
    def __init__(self, context: EngineContext) -> None:
        self.context = context
        self.pool = Pool(context)
        self.numbering = Numbering()
        self.deferrals: dict[str, DeferralReason] = {}
        """The first reason that a provider gave for deferring each address, until a walk takes it."""
        self.provider_metas: Mapping[str, Value] = {}
        """Those of the config that is being walked, by the address of the resource block."""
        self._operations: dict[int, Operation] = {}
        self._warned: set[tuple[object, ...]] = set()

    def current_operation(self) -> Operation | None:
        running = list(self._operations.copy().values())
        return running[0] if len(running) == 1 else None

    def begin_phase(self, release: str | None, *, revive: bool = False) -> None:
        self._warned.clear()
        self.deferrals.clear()
        self.pool.begin_phase(release, revive=revive)

    def run(self, tasks: Iterable[Task], problems: Problems) -> None:
        Scheduler(problems, self.context.parallelism, self.context.seed).run(tasks)

    def provider(self, slot: Slot, subject: Subject) -> "Provider":
        """The process to call about an object. It sends the `provider_meta` of the object's module."""
        if not (self.provider_metas and subject.sends_meta):
            return slot.process
        meta = self.provider_metas.get(_KEY.sub("", subject.address))
        return slot.process if meta is None else slot.process.with_meta(meta)

    def warn(self, diagnostic: Diagnostic) -> None:
        """Once for each place: a block is validated as a whole, and again for each instance."""
        identity = diagnostic.summary, diagnostic.detail, diagnostic.source or diagnostic.address
        if identity not in self._warned:
            self._warned.add(identity)
            self.context.journal.warnings.append(replace(diagnostic, is_error=False))

    def forgive(self, subject: Subject, violations: Iterable[Diagnostic]) -> None:
        if self.context.strict:
            forgiven = self.context.journal.forgiven
            forgiven.extend([each for each in map(subject.place, violations) if each not in forgiven])

    def ask(self, action: str | None, subject: Subject, call: Callable[[], Reply]) -> Reply:
        """Notes the provider's warnings and raises its errors."""
        reply, errors = self.attempt(action, subject, call)
        if errors:
            raise DiagnosticError(errors)
        return reply

    def attempt(
        self, action: str | None, subject: Subject, call: Callable[[], Reply]
    ) -> tuple[Reply, list[Diagnostic]]:
        """As `ask`, but gives the errors back. After a crash the reply is empty."""
        if self.pool.is_interrupted and action != "close":
            return Reply(), [subject.place(Diagnostic("the run was interrupted"))]
        try:
            with self._doing(action, subject):
                reply = call()
        except DiagnosticError as error:
            reply = Reply(diagnostics=error.diagnostics)
        placed = list(map(subject.place, reply.diagnostics))
        if reply.deferred and self.pool.allows_deferral and subject.may_defer:
            self.deferrals.setdefault(subject.address, reply.deferred)
        elif reply.deferred and not reply.failed:
            placed.append(subject.place(_UNASKED_DEFERRAL))
        for diagnostic in placed:
            if not diagnostic.is_error:
                self.warn(diagnostic)
        return reply, [diagnostic for diagnostic in placed if diagnostic.is_error]

    @contextmanager
    def _doing(self, action: str | None, subject: Subject) -> Iterator[None]:
        thread = threading.get_ident()
        if action:
            self._operations[thread] = Operation(action, subject.address)
        try:
            yield
        finally:
            self._operations.pop(thread, None)
