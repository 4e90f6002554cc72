"""The kinds of step, as frozen values. `Tfacc.run` runs one; each has the arguments of its `method`."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeAlias

from pytest_tfacc.model.state import State

_Name: TypeAlias = str | Mapping[str, Any]
ImportId: TypeAlias = _Name | Callable[[State], _Name] | None
"""An id, an identity, or a function of the state that gives either."""


@dataclass(frozen=True)
class _Step:
    method: ClassVar[str]
    options: Mapping[str, Any] = field(default_factory=dict, kw_only=True)
    """The arguments that all steps share, such as `vars` and `allow`."""


@dataclass(frozen=True)
class ApplyStep(_Step):
    method = "apply"
    config: str | os.PathLike[str]


@dataclass(frozen=True)
class PlanStep(_Step):
    method = "plan"
    config: str | os.PathLike[str] | None = None


@dataclass(frozen=True)
class InvokeStep(_Step):
    method = "invoke"
    address: str
    config: str | os.PathLike[str] | None = None


@dataclass(frozen=True)
class RefreshStep(_Step):
    method = "refresh"


@dataclass(frozen=True)
class DriftStep(_Step):
    method = "drift"
    change: Callable[[State], object]
    expect: Mapping[str, str | Sequence[str]] | None = None


@dataclass(frozen=True)
class ImportStep(_Step):
    method = "import_"
    address: str
    id: ImportId = None
    ignore: str | Iterable[str] = ()
    generate_config: bool = False


@dataclass(frozen=True)
class QueryStep(_Step):
    method = "query"
    config: str | os.PathLike[str] | None = None
    expect: Mapping[str, int | str | Sequence[str]] | None = None
    ignore: str | Iterable[str] = ()


@dataclass(frozen=True)
class LoadStateStep(_Step):
    method = "load_state"
    state: str | os.PathLike[str] | Mapping[str, Any]


@dataclass(frozen=True)
class StateStoreStep(_Step):
    method = "state_store"
    config: str | os.PathLike[str]
    workspaces: bool = True
    locking: bool = False


@dataclass(frozen=True)
class DestroyStep(_Step):
    method = "destroy"


@dataclass(frozen=True)
class ExploreStep(_Step):
    method = "explore"
    address: str | None = None
    values: Mapping[str, Sequence[Any]] | None = None
    skip: str | Iterable[str] = ()
    budget: int | None = None
    allow: str | Iterable[str] = ()


AnyStep: TypeAlias = (
    ApplyStep
    | PlanStep
    | InvokeStep
    | RefreshStep
    | DriftStep
    | ImportStep
    | QueryStep
    | LoadStateStep
    | StateStoreStep
    | DestroyStep
    | ExploreStep
)
