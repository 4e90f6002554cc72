"""Base64, gzip, URL and character encodings, and CSV."""

import base64
import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from urllib.parse import quote_plus, unquote_plus

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import MAX_TEXT, Family, QuotingError, check_text_size
from pytest_tfacc.hcl.functions.deflate import gzip_as_go_does
from pytest_tfacc.values.types import STRING, ObjectType
from pytest_tfacc.values.value import Value, list_of, object_of, string

family = Family()

_BASE64 = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_BAD_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")

# The IANA names and aliases that OpenTofu knows and Python knows by the same name.
_SHARED_NAMES = re.compile(
    r"""utf-8 | utf-16(?:be|le)? | us-ascii | us | csascii | iso646-us | ansi_x3\.4-19[68][68] | (?:ibm|cp)367
      | iso[-_]8859-(?:[1-9]|1[03-6])(?::\d{4})? | latin(?:[1-68]|10) | l(?:[1-68]|10) | csisolatin\w+
      | cyrillic | arabic | greek8? | hebrew | iso-ir-(?:6|10[019]|110|12[67]|138|14[48]|157|199|226)
      | windows-125[0-8] | koi8-[ru] | cskoi8r | macintosh | (?:ibm|cp)(?:037|819)
      | (?:ibm|cp|)(?:437|85[025]|86[02356]) | shift_jis | ms_kanji | euc-jp | iso-2022-jp | euc-kr
      | gbk | cp936 | ms936 | gb18030 | hz-gb-2312 | big5""",
    re.VERBOSE,
)
_OTHER_NAMES = {
    "csutf8": "utf-8",
    "csutf16": "utf-16",
    "csutf16be": "utf-16be",
    "csutf16le": "utf-16le",
    "latin-9": "iso8859-15",
    "mac": "mac-roman",
    "windows-874": "cp874",
    "windows-936": "gbk",
    "ibm00858": "cp858",
    "ibm01140": "cp1140",
    "shift_jis": "cp932",
    "csshiftjis": "cp932",
    "euc-kr": "cp949",
    "big5": "big5hkscs",
}
_FIELD = re.compile(r'(?:"(?P<quoted>(?:[^"]++|"")*+)"|(?P<bare>[^",\n]*+))(?P<end>,|\n|\Z)')


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def from_base64(text: str) -> bytes:
    text = text.replace("\r", "").replace("\n", "")
    if len(text) % 4 or not _BASE64.fullmatch(text):
        raise CallError("the text is not valid base64", 0)
    return base64.b64decode(text)


@family.function()
def base64encode(text: str) -> str:
    return to_base64(text.encode())


@family.function()
def base64decode(text: str) -> str:
    try:
        return from_base64(text).decode()
    except UnicodeDecodeError:
        raise CallError("the decoded bytes are not valid UTF-8", 0) from None


@family.function()
def base64gzip(text: str) -> str:
    return to_base64(gzip_as_go_does(text.encode()))


@family.function()
def base64gunzip(text: str) -> str:
    if not (packed := from_base64(text)):
        raise CallError("the decoded bytes are not valid gzip", 0)
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(MAX_TEXT + 1)
    except (OSError, EOFError, zlib.error):
        raise CallError("the decoded bytes are not valid gzip", 0) from None
    check_text_size(len(data))
    return data.decode(errors="replace")


@family.function()
def urlencode(text: str) -> str:
    return quote_plus(text)


@family.function()
def urldecode(text: str) -> str:
    if bad := _BAD_PERCENT.search(text):
        raise CallError(f"the % at offset {bad.start()} is not followed by two hexadecimal digits", 0)
    return unquote_plus(text)


@family.function()
def textencodebase64(text: str, encoding: str) -> str:
    codec = _codec(encoding)
    if codec == "utf-16":
        codec, text = "utf-16be", f"\ufeff{text}"
    try:
        return to_base64(text.encode(codec))
    except UnicodeError:
        raise QuotingError("the string has characters that {} lacks", encoding, argument=0) from None


@family.function()
def textdecodebase64(source: str, encoding: str) -> str:
    codec, data = _codec(encoding), from_base64(source)
    if codec == "utf-16" and not data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE)):
        codec = "utf-16be"
    text = data.decode(codec, errors="replace")
    if "\ufffd" in text:
        raise QuotingError("the decoded bytes are not valid {}", encoding, argument=0)
    return text


def _codec(encoding: str) -> str:
    name = encoding.strip().lower()
    try:
        if name in _OTHER_NAMES or _SHARED_NAMES.fullmatch(name):
            return codecs.lookup(_OTHER_NAMES.get(name, name)).name
    except LookupError:
        pass
    raise QuotingError('"{}" is not the IANA name of a supported encoding', encoding, argument=1)


@family.function()
def csvdecode(text: str) -> Value:
    records = _records(text.removesuffix("\r").replace("\r\n", "\n"))
    _, names = next(records, (1, []))
    if not names:
        raise CallError("the header line is missing", 0)
    if len(set(names)) < len(names):
        raise CallError("two columns have the same name", 0)
    rows = []
    for line, fields in records:
        if len(fields) != len(names):
            raise CallError(f"line {line} has {len(fields)} field(s), but the header has {len(names)}", 0)
        rows.append(object_of(dict(zip(names, map(string, fields), strict=True))))
    return list_of(ObjectType(dict.fromkeys(sorted(names), STRING)), rows)


def _records(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each record, with the line on which it ends."""
    position, line = 0, 1
    fields: list[str] = []
    while position < len(text) or fields:
        match = _FIELD.match(text, position)
        if match is None:
            raise CallError(f"line {line} has a stray or unclosed quote", 0)
        position = match.end()
        if fields or match[0] != "\n":
            fields.append(match["quoted"].replace('""', '"') if match["quoted"] else match["bare"] or "")
            line += fields[-1].count("\n")
            if match["end"] == ",":
                continue
            yield line, fields
            fields = []
        line += 1
