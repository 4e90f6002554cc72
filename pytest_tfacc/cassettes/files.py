"""The cassette file: vcrpy's YAML, with what replay needs under `tfacc` keys that vcrpy ignores."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Mapping
from dataclasses import replace
from http.client import responses
from pathlib import Path
from typing import Any, get_args

from pytest_tfacc.cassettes import go_vcr, renaming, yaml_text
from pytest_tfacc.cassettes.interactions import Cassette, Interaction, Period, Section, Varying
from pytest_tfacc.cassettes.placeholders import UnknownPlaceholder, with_values
from pytest_tfacc.cassettes.times import as_moment, as_written
from pytest_tfacc.cassettes.yaml_text import Malformed, Table
from pytest_tfacc.model.files import replace_file
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import NO_RESPONSE, BodyCodec, Call, Ending, Headers, Request, Response, Trailer
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.traffic.codecs import as_text

FORMAT = 2
"""The newest. A cassette is written in format 1 unless one of its responses needs more."""
MAX_FILE_BYTES = 256 * 2**20
_RENAMED = re.compile(rb"tfacc:\n(  renamed: '([^'\n]*)')\n")
_RENAMING = re.compile(r"[\w.:+-]{8,64}=[\w.:+-]{8,64}", re.ASCII)


def load(
    path: Path, record_command: str, placeholders: Mapping[str, str], codecs: tuple[BodyCodec, ...] = ()
) -> Cassette:
    remedy = f"Restore it from version control, or record it again:\n  {record_command}"
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UsageError(f"{path}: the cassette is over the limit of {MAX_FILE_BYTES >> 20} MB. {remedy}")
        source = path.read_bytes()
        if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            source = source.decode("utf-16", "replace").encode()
    except OSError as error:
        raise UsageError(f"{path}: the cassette cannot be read: {error.strerror}. {remedy}") from None
    try:
        cassette = _cassette(_document(source), path, source.rstrip().count(b"\n") + 1)
        calls = [Interaction(section, call.with_codecs(codecs)) for section, call in cassette.interactions]
        if b"{{tfacc." in source or b"!!binary" in source:
            calls = [Interaction(section, with_values(call, placeholders)) for section, call in calls]
        return replace(cassette, interactions=calls)
    except UnknownPlaceholder as unknown:
        raise UsageError(
            f"{path}: the cassette was recorded with the placeholder `{unknown}`, which the settings lack. "
            f"Add it to `placeholders`, or record again:\n  {record_command}"
        ) from None
    except Malformed as error:
        raise UsageError(
            f"{path}:{error.line}: the cassette is unusable: {error.problem}. {remedy}"
        ) from None


def save(path: Path, cassette: Cassette) -> None:
    needs_more = any(_delivery(call.response) for _, call in cassette.interactions)
    about = {
        "format": FORMAT if needs_more else 1,
        "name": cassette.name,
        "parallelism": cassette.parallelism,
    }
    varying = cassette.varying
    optional = {
        "generated": list(varying.generated),
        "nonces": list(varying.nonces),
        "secret_checks": dict(varying.secret_checks),
        "recorded": [as_written(moment) for moment in varying.period or ()],
    }
    document = {
        "tfacc": about | {key: entry for key, entry in optional.items() if entry},
        "interactions": [_entry(interaction) for interaction in cassette.interactions],
        # vcrpy's own version goes last, so that a file that was cut short lacks it.
        "version": 1,
    }
    try:
        content = renaming.like_before(yaml_text.dump(document), _earlier_text(path)).encode()
    except Malformed as error:
        raise UsageError(f"{path}: not written, since {error.problem}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise UsageError(
            f"{path}: not written, since it would be over the limit of {MAX_FILE_BYTES >> 20} MB."
        )
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        replace_file(path.resolve(), content, sync=True)
    except OSError as error:
        raise UsageError(f"{path}: the cassette cannot be written: {error.strerror}.") from None


def _earlier_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, ValueError):
        return ""


def _entry(interaction: Interaction) -> dict[str, Any]:
    section, call = interaction
    response = call.response
    headers = tuple(each for each in response.headers if not isinstance(each[0], Trailer))
    notes: dict[str, Any] = {"in": str(section), "kind": "read" if call.is_read else "write"}
    if call.by_test or call.operation:
        notes["by"] = "test" if call.by_test else str(call.operation)
    if call._header_notes:
        notes["with"] = [f"{name}={note}" if note else name for name, note in call._header_notes]
    return {
        "tfacc": notes | _delivery(response),
        "request": {
            "method": call.method,
            "uri": call.url,
            "headers": _header_table(call.request.headers),
            "body": _readable(call.request.body) or None,
        },
        "response": {
            "status": {"code": response.status, "message": responses.get(response.status, "")},
            "headers": _header_table(headers),
            "body": {"string": _readable(call.response.body)},
        },
    }


def _delivery(response: Response) -> dict[str, Any]:
    """What format 2 adds to an interaction."""
    notes = {
        "interim": list(response.interim),
        "trailers": _header_table(response.trailers),
        "ending": response.ending != "complete" and response.ending,
    }
    return {key: note for key, note in notes.items() if note}


def _readable(body: bytes) -> str | bytes:
    text = as_text(body)
    return body if text is None else text


def _header_table(headers: Headers) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for name, value in sorted(headers, key=lambda header: header[0].lower()):
        table.setdefault(str(name), []).append(value)
    return table


def _document(source: bytes) -> Any:
    if conflict := re.search(rb"\n<{7}[ \r\n]", b"\n" + source):
        raise Malformed("it holds a merge conflict", source.count(b"\n", 0, conflict.start()) + 1)
    # Most cassettes have the table where it was written, and need to be parsed only once.
    if line := _RENAMED.match(source):
        return _renamed(source.replace(line[1], b"", 1), line[2].decode("latin-1"))
    document = yaml_text.load(source)
    about = document.get("tfacc") if isinstance(document, Table) else None
    if isinstance(about, Table) and "renamed" in about:
        return _renamed(source, about.field("renamed", str))
    return document


def _renamed(source: bytes, table: str) -> Any:
    pairs = table.split()
    if not pairs or not all(map(_RENAMING.fullmatch, pairs)):
        raise Malformed("`renamed` is not a list of OLD=NEW", 2)
    text = renaming.as_recorded(f"  renamed: '{' '.join(pairs)}'\n{source.decode('latin-1')}")
    return yaml_text.load(text.encode("latin-1"))


def _cassette(document: Any, path: Path, last_line: int) -> Cassette:
    if isinstance(document, Table) and "tfacc" not in document and go_vcr.is_go_vcr(document):
        return Cassette("", 0, go_vcr.interactions_of(document), from_go_vcr=True)
    if not isinstance(document, Table) or "tfacc" not in document:
        raise Malformed("it is empty, or pytest-tfacc did not record it, nor did go-vcr", 1)
    about = document.field("tfacc", Table)
    if (found := about.number("format")) > FORMAT:
        raise UsageError(
            f"{path}:{about.line}: the cassette has format {found}, which is newer than this release reads "
            f"({FORMAT}). Upgrade pytest-tfacc."
        )
    if not document.get("version"):
        raise Malformed("it is truncated: its last line, `version: 1`, is missing", last_line)
    interactions = [_interaction(entry, document.line) for entry in document.field("interactions", list)]
    # A merge may leave the steps out of order.
    interactions.sort(key=lambda interaction: interaction.section)
    return Cassette(about.field("name", str), about.number("parallelism"), interactions, _varying(about))


def _varying(about: Table) -> Varying:
    generated, nonces = (about.field(key, list) if key in about else [] for key in ("generated", "nonces"))
    checks = about.field("secret_checks", Table) if "secret_checks" in about else Table()
    if not all(isinstance(value, str) and value for value in (*generated, *nonces, *checks.values())):
        raise Malformed("a value that varies is not text", about.line)
    return Varying(tuple(generated), tuple(nonces), checks, _period(about) if "recorded" in about else None)


def _period(about: Table) -> Period:
    match [as_moment(str(moment)) for moment in about.field("recorded", list)]:
        case [float(began), float(ended)]:
            return began, ended
    raise Malformed("`recorded` is not two times", about.line)


def _interaction(entry: Any, line: int) -> Interaction:
    if not isinstance(entry, Table):
        raise Malformed("an interaction is not a mapping", line)
    notes, sent, received = (entry.field(key, Table) for key in ("tfacc", "request", "response"))
    response = _response(received, notes)
    request = Request(sent.method(), sent.field("uri", str), sent.headers(), sent.body("body"))
    by = notes.field("by", str) if "by" in notes else ""
    action, _, address = by.partition(" ")
    operation = Operation(action, address) if by not in ("", "test") else None
    try:
        if not request.host:
            raise ValueError("`uri` has no host")
        if notes.get("kind") not in ("read", "write"):
            raise ValueError("`kind` is neither read nor write")
        section = Section.parse(notes.field("in", str))
    except ValueError as error:
        raise Malformed(str(error), entry.line) from None
    noted = notes.field("with", list) if "with" in notes else []
    if not all(isinstance(each, str) for each in noted):
        raise Malformed("`with` is not a list of headers", notes.line)
    headers = tuple((name, note) for name, _, note in (each.partition("=") for each in noted))
    is_read = notes.get("kind") == "read"
    return Interaction(
        section, Call(request, response, is_read, operation, by == "test", _header_notes=headers)
    )


def _response(received: Table, notes: Table) -> Response:
    status, ending = received.field("status", Table).number("code"), notes.get("ending", "complete")
    if ending not in get_args(Ending):
        raise Malformed(f"`ending` is not one of {', '.join(get_args(Ending))}", notes.line)
    if not (200 <= status <= 999 or (status == NO_RESPONSE and ending != "complete")):
        raise Malformed(f"{status} is not the status of a response", received.line)
    interim = notes.field("interim", list) if "interim" in notes else []
    if not all(re.fullmatch(r"1(?!01)[0-9]{2}", str(each)) for each in interim):
        raise Malformed("`interim` is not a list of 1xx statuses", notes.line)
    trailers = notes.headers("trailers") if "trailers" in notes else ()
    headers = (*received.headers(), *((Trailer(name), value) for name, value in trailers))
    body = received.field("body", Table).body("string")
    return Response(status, headers, body, interim=tuple(map(int, interim)), ending=ending)
