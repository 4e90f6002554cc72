"""Taking `prevent_destroy` out of a saved config, since its test can no longer apply one without it."""

from collections.abc import Iterator

from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source, Span
from pytest_tfacc.model.files import CONFIG_SUFFIXES


def without_prevent_destroy(name: str, content: bytes) -> bytes:
    if not name.endswith(CONFIG_SUFFIXES) or b"prevent_destroy" not in content:
        return content
    text = content.decode(errors="surrogateescape")
    try:
        spans = sorted(_guards(Source(name, text)), key=lambda span: -span.start)
    except HclError:
        return content
    for span in spans:
        text = f"{text[: span.start]}false{text[span.end :]}"
    return text.encode(errors="surrogateescape")


def _guards(source: Source) -> Iterator[Span]:
    for resource in parse_file(source).content({"resource": 2}).blocks:
        for block in resource.body.content({"lifecycle": 0}).blocks if resource.type == "resource" else ():
            guard = block.body.content({}).attributes.get("prevent_destroy")
            if guard and block.type == "lifecycle":
                yield guard.expression.span
