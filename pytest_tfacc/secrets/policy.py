"""What counts as a secret: by its name, by the settings, by its shape and by its length."""

import base64
import contextlib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pytest_tfacc.model.http import Request
from pytest_tfacc.secrets import names
from pytest_tfacc.secrets.encoded import holds_placeholder
from pytest_tfacc.secrets.fields import Field, entries_in, fields_in, numbers_in
from pytest_tfacc.secrets.names import REDACTED as REDACTED
from pytest_tfacc.secrets.names import Hint, Place
from pytest_tfacc.secrets.spellings import from_header
from pytest_tfacc.traffic.search import SEARCHABLE

PLACEHOLDER = re.compile(rf"{REDACTED}(?:-\d+-|~[a-z0-9.]{{1,60}}-(?:\d+-)?)?")
"""A credential's, or a numbered one. Either may name the form of what it hides: `REDACTED~jwt-1-`."""

SHORTEST = 4
"""A shorter value is hidden only in a field that has a secret's name."""
SHORTEST_RANDOM = 16
"""A shorter value may be a preference in a cookie, an emulator's token, or a part of another word."""

_LOGIN_FIELD = re.compile(r"clientid|user|username|email|login|roleid|secretid|jwt|code|rolesessionname")
# Before a value in text of any format.
_LABEL = (
    r"(?:api|account|shared(?:[_-]?access)?|private|secret(?:[_-]?access)?)[_-]?key(?:_?data)?"
    rf"|token_?value|admin_?pass|pwd|jwt|{names.WORDS}"
)
_ENDS_IN_LABEL = re.compile(f"({_LABEL})$", re.IGNORECASE)
_NAME_BEFORE = re.compile(r"[\w.-]*$")
_VALUE_AFTER = re.compile(
    r"""(?:\]|%5[Dd])?=([^\s"'<>&;,#\\]+)"""  # a=1;Password=x, user[password]=x, #access_token=x
    r"""|["']?\s?[:=]\s?(?:"([^"\\\n]+)"|'([^'\\\n]+)')"""  # XML attributes, GraphQL, scripts
    r"""|"\s?:\s?\{\s*"value"\s?:\s?"([^"\\]+)"|"\s?,\s*"[Vv]alue"\s?:\s?"([^"\\]+)\""""
    r"|(?: [^<>]{0,200}(?<!/))?>(?:<!\[CDATA\[)?([^<\s]+?)(?:\]\]>)?</"
    r'|"\r\n(?:[\w-]+: .*\r\n)+\r\n(\S+)\r\n--'  # a part of a multipart form
    r"""|(?:: [|>][+-]?\r?\n +|: | = )([^\s"']+)\r?\n"""  # YAML, INI
    r'|: ((?=[A-Za-z]*\d)[\w+/=.~-]{16,})"'  # the last line of YAML in a JSON string
)
_SHAPES = (
    re.compile(r"""://[^\s/:@"']*:([^\s/@"']+)@"""),
    re.compile(r""":([^\s/:@"']++)@(?:tcp|unix)\("""),  # Go's MySQL driver
    re.compile(r"--(?:[a-z]+-)*(?:password|token|secret|api-key) (?=[A-Za-z]*\d)(\w[\w.~+/=-]{11,})"),
    re.compile(r"""[Aa]uthorization["']?\s?[:=]\s?\[?["']?[A-Z][A-Za-z]+ ([\w.~+/=-]{16,})(?![^\s"'])"""),
    re.compile(r"Bearer ([\w.~+/=-]{16,})"),
    re.compile(
        r"(-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=:,.\\]|-(?!-))++"
        r"-----END [A-Z ]*PRIVATE KEY(?: BLOCK)?-----)"
    ),
    re.compile(r"(eyJ(?<![\w-]eyJ)[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{8,})"),
    re.compile(r"\b(AIza[\w-]{35}|gh[pousr]_\w{36,}|glpat-[\w-]{20,}|xox[abp]-[\w-]{20,}|hvs\.[\w-]{20,})"),
)
# A variable, a template, a path, an address or a mask names a secret and does not hold one.
_REFERENCE = re.compile(r"[$%{(*/]|arn:|https?:")
# A sensitive map of headers or a sensitive address holds these, and replay cannot do without them.
_COMMONPLACE = re.compile(r"(application|text)/[\w.+-]+|https?://[\w.:-]+/?")


class Policy:
    """Guesses which values are secrets. A guess is replaced only if it can be replaced everywhere alike.

    The arguments are the settings of those names. In them `*` is a wildcard, and case and punctuation
    do not count.
    """

    def __init__(self, secret_names: Iterable[str] = (), public_names: Iterable[str] = ()) -> None:
        secret_names = list(secret_names)
        self._secret, self._public = _any_name(secret_names), _any_name(public_names)
        endings = (re.findall(r"[^\W_]+", name.lower().rpartition("*")[2]) for name in secret_names)
        self._label = re.compile("|".join([_LABEL, *filter(None, map("[_.-]?".join, endings))]))
        self._said = lru_cache(maxsize=4096)(self._by_settings)

    def is_public(self, name: str) -> bool:
        """Whether the settings say to leave it alone."""
        return self._said(name) is False

    def is_secret(self, name: str, place: Place) -> bool:
        said = self._said(name)
        return names.says_secret(name, place) if said is None else said

    def hint_of(self, name: str, place: Place) -> Hint | None:
        said = self._said(name)
        return names.hint_of(name, place) if said is None else Hint.ANY if said else None

    def is_secret_argument(self, name: str) -> bool:
        """For a line of a config that a message quotes, where the name may also be a header's."""
        if (said := self._said(name)) is not None:
            return said
        is_secret = self.is_secret(name.replace("-", "_"), "variable") or name.lower() == "authorization"
        return is_secret and not names.is_harmless(name)

    def is_secret_field(self, name: str, value: str, *, login: bool = False) -> bool:
        """In a `login`, who logs in is a credential too."""
        return self._is_wanted(name, "field", login) and _is_filled(value)

    def in_header(self, header: str, value: str) -> Iterator[str]:
        """The credentials that a header holds, which must not be repeated in any body."""
        header = header.lower()
        if not self.is_secret(header, "header"):
            return
        if re.search("signature|email|user|scope|expir", header) and not self._said(header):
            return
        if "cookie" in header:
            pairs = value.split(";")[: 1 if header.startswith("set-") else None]
            cookies = (pair.partition("=")[2].strip('" ') for pair in pairs)
            yield from (cookie for cookie in cookies if len(cookie) >= SHORTEST_RANDOM)
            return
        *scheme, token = value.split() or [""]
        if len(scheme) < 2:  # More words make a signature, which is good for one request only.
            yield from dict.fromkeys([token, from_header(token)])
        if scheme == ["Basic"]:
            with contextlib.suppress(ValueError):
                user, _, password = from_header(base64.b64decode(token).decode("latin-1")).partition(":")
                yield password or user

    def in_fields(self, text: str, *, login: bool = False) -> Iterator[Field]:
        """The fields whose names alone say that they are secret."""
        for field in fields_in(text, lambda name, place: self._is_wanted(name, place, login)):
            if _is_filled(field.value):
                yield field
        yield from numbers_in(text, self._holds_a_secret_number)

    def in_request(self, request: Request) -> Iterator[str]:
        """The secrets that a request sends under a name, however short."""
        for header in request.headers:
            yield from self.in_header(*header)
        for text in (request.url, request.text):
            yield from (field.value for field in self.in_fields(text))

    def by_shape(self, text: str) -> Iterator[str]:
        """The secrets in text of any format: those that look like one, and those that follow a label."""
        found = [value for pattern in _SHAPES for value in pattern.findall(text)]
        text += "\n"
        # A search that ignores case is many times slower. This copy has the same length.
        in_lower_case = text.encode("ascii", "replace").lower().decode()
        for label in self._label.finditer(in_lower_case):
            if value := _VALUE_AFTER.match(text, label.end()):
                name = _NAME_BEFORE.findall(text[max(0, label.start() - 64) : label.end()])[0]
                said = self._said(name)
                if (_ENDS_IN_LABEL.search(name) and not names.is_harmless(name)) if said is None else said:
                    found.append(value[value.lastindex or 0])
        found += (each.value for each in entries_in(text) if self.is_secret(each.name, "field"))
        return (value for value in found if not _REFERENCE.match(value))

    def _is_wanted(self, name: str, place: Place, login: bool) -> bool:
        if self.is_secret(name, place):
            return True
        return login and bool(_LOGIN_FIELD.fullmatch(_bare(name))) and not self.is_public(name)

    def _holds_a_secret_number(self, name: str) -> bool:
        said = self._said(name)
        return _bare(name) in ("password", "passcode") if said is None else said

    def _by_settings(self, name: str) -> bool | None:
        bare = _bare(name)
        return False if self._public.fullmatch(bare) else True if self._secret.fullmatch(bare) else None


def _bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def _any_name(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(".*".join(map(_bare, each.split("*"))) for each in patterns) or "(?!)")


def _is_filled(value: str) -> bool:
    return bool(value.strip("* \r\n\t")) and not (PLACEHOLDER.fullmatch(value) or holds_placeholder(value))


POLICY = Policy()


def can_be_hidden(value: str) -> bool:
    is_hidden = PLACEHOLDER.search(value) or holds_placeholder(value)
    return len(value) >= SHORTEST and not (is_hidden or _COMMONPLACE.fullmatch(value))


def is_distinctive(value: str) -> bool:
    """Whether the value can be searched for. `test` and `password` turn up by chance."""
    return len(value) >= (11 if value.isalpha() else SEARCHABLE)


def mark(name: str) -> str:
    return f"{{{{tfacc.{name}}}}}"
