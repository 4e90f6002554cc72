"""A working folder's `terraform.tfstate`. The framework copies it, and a real CLI may take over from it."""

import uuid
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.bindings import is_built_in
from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.statefile import Document
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.gotests.standin.output.values import TERRAFORM_VERSION
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.state import State
from pytest_tfacc.values.wire import dump_json, load_json


class StateFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "terraform.tfstate"
        self.document: Document = {**statefile.EMPTY, "lineage": str(uuid.uuid4())}
        """It is another object after each change, and the same one otherwise."""
        self.sources: list[str] = []
        """The providers that it names."""
        self._content = b""

    def reload(self) -> None:
        content = self.path.read_bytes() if self.path.exists() else b""
        if content == self._content:
            return
        try:
            self._take(load_json(content) if content else statefile.EMPTY, content)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise config_error(
                "Failed to load state", f"{self.path.name} is not a state file: {error}"
            ) from None

    def write(self, parts: Mapping[str, Any]) -> None:
        """As in the CLI, the serial moves only with the content, and so tells whether a plan is stale."""
        if self._content and all(self.document.get(name) == part for name, part in parts.items()):
            return
        serial = self.document.get("serial", 0) + 1
        document = {**self.document, **parts, "terraform_version": TERRAFORM_VERSION, "serial": serial}
        self._take(document, dump_json(document).encode())
        self.path.write_bytes(self._content)

    def taint(self, written: str) -> None:
        address, entries = _address(written), list(statefile.entries(self.document))
        if address.mode is not ResourceMode.MANAGED:
            raise config_error(f"Resource instance {address} cannot be tainted", "")
        index = next((at for at, each in enumerate(entries) if each.address == address), None)
        if index is None:
            detail = (
                f"There is no resource instance in the state with the address {address}. If the resource "
                'configuration has just been added, you must run "terraform apply" once to create the '
                "corresponding instance(s) before they can be tainted."
            )
            raise config_error("No such resource instance", detail)
        entries[index] = replace(entries[index], instance={**entries[index].instance, "status": "tainted"})
        self._keep(entries)

    def remove(self, written: str) -> None:
        """An address without a key stands for every instance."""
        address, entries = _address(written), list(statefile.entries(self.document))
        kept = [each for each in entries if address not in (each.address, each.address.with_key(None))]
        if len(kept) == len(entries):
            detail = (
                'No matching objects found. To view the available instances, use "terraform state list". '
                "Please modify the address to reference a specific instance."
            )
            raise config_error("Invalid target address", detail)
        self._keep(kept)

    def after_edit(self, state: State) -> State:
        """What a taint or a removal has made of a state. Decoding the file would need the providers."""
        statuses = {each.address: each.instance.get("status") for each in statefile.entries(self.document)}
        kept = (each for each in state.objects.values() if each.address in statuses)
        objects = (replace(each, tainted=statuses[each.address] == "tainted") for each in kept)
        return State(objects, state.output_values, state.deposed)

    def _keep(self, entries: list[statefile.Entry]) -> None:
        self.write({"resources": statefile.from_entries(self.document, entries)["resources"]})

    def _take(self, document: Document, content: bytes) -> None:
        providers = dict.fromkeys(each["provider"] for each in document.get("resources") or ())
        self.sources = [each for each in map(statefile.provider_source, providers) if not is_built_in(each)]
        self.document, self._content = document, content


def _address(written: str) -> Address:
    try:
        return parse_address(written)
    except ValueError as error:
        raise config_error("Invalid address", f"{error}.") from None
