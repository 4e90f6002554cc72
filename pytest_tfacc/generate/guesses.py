"""Values that an attribute may take, from what is written about it, from its name, or from one that works."""

import re
from collections.abc import Iterator
from typing import Any

_LIST = re.compile(
    r"(?:one of|(?:valid|possible|allowed|supported|accepted|permitted|available) \w+"
    r"(?:(?: \w+)? (?:are|is|include))?"
    r"|(?:can|must|may|should) be(?: either)?|either|options are)\b:?\s*(.+?)(?:\.\s|\.?$|,? got\b|\n\n)",
    re.IGNORECASE | re.DOTALL,
)
_QUOTED = re.compile(r"""(?<!\w)\\?["'`]+([\w.:/*+-]{1,60}?)\\?["'`]""")
_BARE_LIST = re.compile(r"\[([\w.:/ ,-]+)\]|^([\w-]+(?:(?:, | or |, or |, and | and )[\w-]+)+)$")
_ALTERNATIVES = re.compile(r"""(?:["'`][\w.:/-]+["'`],? )+or ["'`][\w.:/-]+["'`]""")
_BOUNDS = re.compile(
    r"(?:range \(|between |at least \(?|minimum(?: of| value is)? |greater than or equal to )"
    r"(\d+)(?:(?: - | and )(\d+))?",
    re.IGNORECASE,
)
_FORMATS = {
    r"cidr": ("10.0.1.0/24", "10.0.2.0/24"),
    r"json|policy_document": ('{"tfacc":"one"}', '{"tfacc":"two"}'),
    r"rfc ?3339|timestamp|(^|_)(date|not_after|expires_at)$": (
        "2040-01-01T00:00:00Z",
        "2040-02-01T00:00:00Z",
    ),
    r"(^|_)port$": ("8080", "8081"),
    r"ttl|duration|period|interval|timeout|leeway|seconds": ("600", "86400", "10m", "24h"),
    r"(^|_)path$": ("tfacc", "/tfacc", "/tfacc/"),
}
_IN_DESCRIPTIONS = ("cidr", "json", "rfc ?3339")


def choices_in(text: str) -> list[str]:
    """The values that a description or a validator's message lists, and the numbers within its bounds."""
    found: list[str] = []
    for listed in _LIST.findall(text):
        bare = _BARE_LIST.search(listed)
        words = re.findall(r"[\w.:/-]+", bare[1] or bare[2]) if bare else []
        found += _QUOTED.findall(listed) or [each for each in words if each not in ("or", "and")]
    for listed in _ALTERNATIVES.findall(text):
        found += _QUOTED.findall(listed)
    for least, most in _BOUNDS.findall(text):
        found += [least, *([str(int(least) + 1)] if not most or int(most) > int(least) else [])]
    return list(dict.fromkeys(found))


def guesses(name: str, description: str, *, is_number: bool) -> Iterator[str]:
    for pattern, values in _FORMATS.items():
        is_described = pattern.startswith(_IN_DESCRIPTIONS) and re.search(pattern, description.lower())
        if is_described or re.search(pattern, name):
            yield from values
    yield from ("1", "2") if is_number else ("tfacc", "tfacc2", "1")


def neighbours(data: Any) -> Iterator[Any]:
    """Values of the same form, and no more than one larger."""
    if isinstance(data, int | float):
        yield from () if isinstance(data, bool) else (data + 1, data - 1)
    elif data in ("true", "false"):
        yield "false" if data == "true" else "true"
    elif re.fullmatch(r"[A-Za-z][\w ,-]*", data):
        # No object that someone else made is likely to have this name.
        yield from (f"{data}-tfacc", f"{data}tfacc")
    elif network := re.fullmatch(r"(\d+\.\d+\.)(\d+)(\.0/24)", data):
        yield f"{network[1]}{(int(network[2]) + 1) % 256}{network[3]}"
    elif re.match(r"https?://[^?#]+$", data):
        yield f"{data.rstrip('/')}/tfacc"
    elif last := re.search(r"\d{1,9}(?=\D*$)", data):
        yield f"{data[: last.start()]}{int(last[0]) + 1}{data[last.end() :]}"
