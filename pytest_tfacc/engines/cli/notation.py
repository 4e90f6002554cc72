"""Strings and addresses as the CLI reads and prints them."""

import json
import re

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.wire import dump_json, to_document

_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
_HCL_ONLY_ESCAPE = re.compile(r"\\\\|\\U(?P<code>[0-9a-fA-F]{8})|(?P<sign>[$%])(?P=sign)\{")


def quote(text: str) -> str:
    """An HCL string that holds exactly `text`."""
    return _without_templates(json.dumps(text, ensure_ascii=False))


def format_address(address: Address) -> str:
    return _without_templates(str(address))


def parse_address(text: str) -> Address:
    return Address.parse(_QUOTED.sub(lambda key: _HCL_ONLY_ESCAPE.sub(_unescape, key[0]), text))


def _without_templates(text: str) -> str:
    # JSON has two escapes that HCL lacks.
    text = re.sub(r"\\.", lambda pair: {r"\b": r"\u0008", r"\f": r"\u000c"}.get(pair[0], pair[0]), text)
    return text.replace("${", "$${").replace("%{", "%%{")


def _unescape(escape: re.Match[str]) -> str:
    if escape["code"]:
        return chr(int(escape["code"], 16))
    return escape["sign"] + "{" if escape["sign"] else escape[0]


def import_block(address: Address, import_id: str | Value) -> str:
    if isinstance(import_id, str):
        argument = f"id = {quote(import_id)}"
    else:
        argument = f"identity = jsondecode({quote(dump_json(to_document(import_id, import_id.type)))})"
    return f"import {{\n  to = {format_address(address)}\n  {argument}\n}}\n"
