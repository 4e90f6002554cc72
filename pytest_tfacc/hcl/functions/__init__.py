"""The built-in functions of both CLIs. `try` and `can` take unevaluated arguments, and are not here."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from pytest_tfacc.hcl.calling import Function
from pytest_tfacc.hcl.functions.declaring import FunctionEnvironment

__all__ = ["FunctionEnvironment", "builtin_functions", "terraform_provider_functions"]


class _OnDemand(Mapping[str, Function]):
    """Most configs call no function, and need not wait for them all to be imported."""

    def __init__(self, environment: FunctionEnvironment) -> None:
        self._environment = environment

    @cached_property
    def _table(self) -> Mapping[str, Function]:
        from pytest_tfacc.hcl.functions.table import bind_all

        return bind_all(self._environment)

    def __getitem__(self, name: str) -> Function:
        return self._table[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)


def builtin_functions(environment: FunctionEnvironment) -> Mapping[str, Function]:
    return _OnDemand(environment)


def terraform_provider_functions() -> Mapping[str, Function]:
    """What a configuration calls as `provider::terraform::NAME`, by NAME."""
    from pytest_tfacc.hcl.functions import tfvars

    return tfvars.family.bind(None)
