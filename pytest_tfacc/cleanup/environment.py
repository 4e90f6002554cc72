"""What a saved state keeps of the environment: where things were made, and never the credentials."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.secrets.policy import SHORTEST_RANDOM, Policy, mark
from pytest_tfacc.traffic.documents import mapped
from pytest_tfacc.traffic.search import SEARCHABLE

_PLACE_NAME = re.compile(
    r"(?i)(^|_)(region|zone|location|profile|project|account|subscription|tenant|namespace|org|organization"
    r"|owner|cloud|endpoint|url|uri|host|addr|address)(_id|_name)?$|^AWS_ENDPOINT_URL_"
)
# A longer path, a query or a user's name can make a URL a credential.
_PLACE = re.compile(r"(\w+://)?[\w.:-]{1,100}(/[\w.]{0,10}){0,3}")
_REFERENCE = re.compile(r"\{\{tfacc\.env\.([^{}]+)\}\}")


def places(environment: Mapping[str, str], policy: Policy) -> dict[str, str]:
    """In another region or account, a provider would find nothing and take that for a deletion."""
    named = (name for name in environment if _PLACE_NAME.search(name) and not _is_credential(name, policy))
    return {name: environment[name] for name in named if _PLACE.fullmatch(environment[name])}


def credentials(
    environment: Mapping[str, str], policy: Policy, suspects: Collection[str] = ()
) -> dict[str, str]:
    """Variables' names by value. One of the `suspects` counts whatever its name is like."""
    found = {name: environment[name] for name in suspects if len(environment.get(name, "")) >= SEARCHABLE}
    found = {name: found[name] for name in sorted(found.keys() - places(found, policy).keys())}
    found |= {name: environment[name] for name in environment if _is_credential(name, policy)}
    paths = {value for value in found.values() if os.sep in value and os.path.lexists(value)}
    return {value: name for name, value in found.items() if value and value not in paths}


def reference(name: str) -> str:
    return mark(f"env.{name}")


def hider(names_by_value: Mapping[str, str]) -> Callable[[str], str]:
    """A function that puts a reference to its variable in place of each of these values."""
    values = sorted((each for each in names_by_value if len(each) >= SEARCHABLE), key=len, reverse=True)
    pattern = "|".join(
        re.escape(value) if len(value) >= SHORTEST_RANDOM else rf"(?<![\w-]){re.escape(value)}(?![\w-])"
        for value in values
    )

    def hide(text: str) -> str:
        if not any(value in text for value in values):
            return text
        return re.sub(pattern, lambda match: reference(names_by_value[match[0]]), text)

    return hide


def revealed(text: str) -> str:
    def read(match: re.Match[str]) -> str:
        if match[1] not in os.environ:
            raise UsageError(f"the test used ${match[1]}, whose value is never saved. Set it, and try again.")
        return os.environ[match[1]]

    return _REFERENCE.sub(read, text)


def with_texts(document: Any, change: Callable[[str], str]) -> Any:
    """A JSON document with each string changed, other than its keys."""
    return mapped(document, lambda _, leaf: change(leaf) if isinstance(leaf, str) else leaf)


def _is_credential(name: str, policy: Policy) -> bool:
    return policy.is_secret(name, "saved")
