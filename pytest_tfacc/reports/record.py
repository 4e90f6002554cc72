"""A run as plain data: the single source of every report format. Its texts are already free of secrets."""

from collections import Counter
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from pytest_tfacc.model.findings import Finding

Outcome: TypeAlias = Literal["failed", "xfailed", "passed", "skipped"]
FindingStatus: TypeAlias = Literal["failed", "expected", "baseline", "allowed"]
ExperimentOutcome: TypeAlias = Literal[
    "passed", "finding", "refused", "unrecorded", "over budget", "skipped", "planned"
]
"""Only a dry run has `planned` ones."""
TypeKind: TypeAlias = Literal["resource", "data", "action"]


class Record(BaseModel):
    """Unknown fields are passed over, so that a version can gain some."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)


class FindingRecord(Record):
    code: str
    status: FindingStatus
    step: int | None = None
    address: str | None = None
    path: str | None = None
    summary: str
    evidence: str = ""
    fix: str = ""
    minor: bool = False

    @property
    def subject(self) -> str:
        return ".".join(filter(None, (self.address, self.path)))

    def __str__(self) -> str:
        fields = self.code, self.summary, self.address, self.path, self.evidence, self.fix
        return str(Finding(*fields, minor=self.minor))


class CallRecord(Record):
    method: str
    host: str
    path: str
    procedure: str = ""
    status: int
    write: bool
    operation: str | None = None
    by_test: bool = False

    def __str__(self) -> str:
        return " ".join(filter(None, (self.method, self.path, self.procedure)))


class TransitionRecord(Record):
    name: str
    object: str
    address: str | None = None
    state: str
    call: NonNegativeInt
    """Its cause's position among the step's calls."""


class StepRecord(Record):
    number: int
    kind: str
    seconds: float = 0
    actions: dict[str, str] = {}
    plan: str = ""
    drift: str = ""
    operations: list[str] = []
    progress: list[str] = []
    calls: list[CallRecord] = []
    calls_before_apply: int = 0
    transitions: list[TransitionRecord] = []
    errors: list[str] = []
    warnings: list[str] = []


class Place(Record):
    file: str
    """From pytest's root folder."""
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class ExperimentRecord(Record):
    path: str
    """Such as `disk.size`, with no indexes. It is empty for an experiment on the whole object."""
    kind: str
    outcome: ExperimentOutcome
    note: str = ""
    applies: NonNegativeInt = 0


class ExplorationRecord(Record):
    """What exploring did with one resource. Its experiments are in the order in which they were due."""

    address: str
    type: str
    experiments: list[ExperimentRecord] = []
    note: str = ""
    """Why it was not explored at all."""


class CaseRecord(Record):
    """One acceptance test on one engine."""

    id: str
    engine: str = ""
    outcome: Outcome
    seconds: float = 0
    findings: list[FindingRecord] = []
    steps: list[StepRecord] = []
    explorations: list[ExplorationRecord] = []
    notices: list[str] = []
    unverifiable: list[str] = []
    """The steps whose main check could not run."""
    message: str = ""
    """Why it was skipped, or why it failed if no finding says so."""
    place: Place | None = None
    reproduce: str = ""
    log: str = ""

    @property
    def failures(self) -> list[FindingRecord]:
        return [finding for finding in self.findings if finding.status == "failed"]


class TypeUse(Record):
    """What tests did with a resource type, a data source or an action."""

    kind: TypeKind
    type: str
    actions: list[str] = []
    set: list[str] = []
    changed: list[str] = []
    removed: list[str] = []

    @property
    def label(self) -> str:
        return self.type if self.kind == "resource" else f"{self.kind}.{self.type}"


class TypeCoverage(TypeUse):
    provider: str
    attributes: NonNegativeInt
    unset: list[str] = []
    """Left empty for a type that no test used."""


class BaselineEntry(Record):
    test: str
    code: str
    address: str | None = None
    path: str | None = None
    found_with: list[str] = []
    note: str | None = None

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.test, self.code, self.address or "", self.path or ""

    def __str__(self) -> str:
        return f"{self.test}: {self.code} {'.'.join(filter(None, (self.address, self.path)))}".rstrip()


class Report(Record):
    format: Literal["tfacc-report"] = "tfacc-report"
    version: Literal[1] = 1
    tests: list[CaseRecord]
    coverage: list[TypeCoverage] = []
    accepted: list[BaselineEntry] = []
    stale: list[BaselineEntry] = []
    problems: list[str] = []
    """What went wrong outside the acceptance tests."""

    @property
    def outcomes(self) -> Counter[Outcome]:
        return Counter(test.outcome for test in self.tests)
