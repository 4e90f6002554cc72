"""Why a change is left for a later plan, and the addresses of instances whose keys are not known yet."""

from typing import Literal, TypeAlias

from pytest_tfacc.model.addresses import Address

DeferralReason: TypeAlias = Literal[
    "instance_count_unknown",
    "resource_config_unknown",
    "provider_config_unknown",
    "absent_prereq",
    "deferred_prereq",
    "unknown",
]
"""As the JSON plan names them."""

_ANY_KEY, _AS_A_KEY = "[*]", '["*"]'


def parse_pattern(text: str) -> Address:
    """Reads an address that may have `[*]` for a key, which becomes the key `*`."""
    return Address.parse(text.replace(_ANY_KEY, _AS_A_KEY))


def format_pattern(address: Address) -> str:
    return with_stars(str(address))


def with_stars(text: str) -> str:
    return text.replace(_AS_A_KEY, _ANY_KEY)


def could_become(pattern: Address, address: Address) -> bool:
    """Whether the address of a deferred change is this one, or could turn out to be."""
    if pattern.in_config != address.in_config:
        return False
    wanted, given = ([*(key for _, key in each.module), each.key] for each in (pattern, address))
    return all(own in ("*", key) for own, key in zip(wanted, given, strict=True))
