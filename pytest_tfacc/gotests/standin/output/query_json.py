"""The lines that `query -json` prints."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.gotests.standin.output.values import TERRAFORM_VERSION
from pytest_tfacc.gotests.standin.output.wording import Worded
from pytest_tfacc.model.listings import Listing
from pytest_tfacc.values.value import Value, deep_unmarked
from pytest_tfacc.values.wire import dump_json, to_document


def query_json(listings: Iterable[Listing], diagnostics: Iterable[Worded]) -> str:
    version = _event("version", f"Terraform {TERRAFORM_VERSION}", terraform=TERRAFORM_VERSION, ui="1.2")
    events = [
        version,
        *(event for each in listings for event in _events(each)),
        *map(_diagnostic, diagnostics),
    ]
    return "".join(f"{dump_json(each)}\n" for each in events)


def _events(listing: Listing) -> Iterator[dict[str, Any]]:
    address = format_address(listing.address)
    about = {"address": address, "resource_type": listing.address.type}
    start = {**about, "input_config": _plain(listing.config)}
    yield _event("list_start", f"{address}: Starting query...", list_start=start)
    for each in listing.results:
        found = {
            **about,
            "display_name": each.display_name,
            "identity": _plain(each.identity_value),
            "identity_version": listing.identity_version,
            **({} if each.resource_value.is_null else {"resource_object": _plain(each.resource_value)}),
        }
        yield _event("list_resource_found", f"{address}: Result found", list_resource_found=found)
    yield _event(
        "list_complete", f"{address}: List complete", list_complete={**about, "total": len(listing.results)}
    )


def _diagnostic(worded: Worded) -> dict[str, Any]:
    severity, level = ("error", "error") if worded.is_error else ("warning", "warn")
    diagnostic = {"severity": severity, "summary": worded.summary, "detail": worded.detail}
    return _event("diagnostic", f"{severity.title()}: {worded.summary}", level, diagnostic=diagnostic)


def _event(kind: str, message: str, level: str = "info", **fields: Any) -> dict[str, Any]:
    now = datetime.now(UTC).isoformat()
    return {
        "@level": level,
        "@message": message,
        "@module": "terraform.ui",
        "@timestamp": now,
        **fields,
        "type": kind,
    }


def _plain(value: Value) -> Any:
    return to_document(deep_unmarked(value), value.type)
