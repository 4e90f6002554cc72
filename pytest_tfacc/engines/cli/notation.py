"""Addresses and import blocks, as the CLI reads and prints them."""

import json
import re

from pytest_tfacc.hcl.writing import assignments, block, expression, quote
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.value import Value

_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
_HCL_ONLY_ESCAPE = re.compile(r"\\\\|\\U(?P<code>[0-9a-fA-F]{8})|(?P<sign>[$%])(?P=sign)\{")


def format_address(address: Address) -> str:
    return _QUOTED.sub(lambda key: quote(json.loads(key[0])), str(address))


def parse_address(text: str) -> Address:
    return Address.parse(_QUOTED.sub(lambda key: _HCL_ONLY_ESCAPE.sub(_unescape, key[0]), text))


def import_block(address: Address, import_id: str | Value, provider: str | None = None) -> str:
    name = {"id": quote(import_id)} if isinstance(import_id, str) else {"identity": expression(import_id)}
    chosen = {"provider": provider} if provider else {}
    return block("import", body=assignments({"to": format_address(address), **chosen, **name}))


def _unescape(escape: re.Match[str]) -> str:
    if escape["code"]:
        return chr(int(escape["code"], 16))
    return escape["sign"] + "{" if escape["sign"] else escape[0]
