"""A provider that talks to a server, and of which the recorder has seen no call."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Literal

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.operations import Operation


@dataclass(frozen=True)
class UrlSetting:
    """Where a provider is given its API's URL, or could be."""

    place: Literal["config", "env", "provider block"]
    name: str | None
    url: str | None = None
    """`None` if the test gives none."""
    has_local_endpoint: bool = False


@dataclass(frozen=True)
class UnheardProvider:
    name: str
    types: Container[str]
    """Those of its resources and data sources."""
    has_http_api: bool
    url_setting: UrlSetting
    changes: Sequence[Operation] = ()
    """The creates, updates and deletes that it carried out in this step."""
    earlier_changes: Sequence[Operation] = ()


def type_at(address: str) -> str:
    """The resource type, or an empty string for what is no object's address."""
    try:
        return Address.parse(address).type
    except ValueError:
        return ""
