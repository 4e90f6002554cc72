"""The forms of secrets that a client parses, and the dummies that replay gives in their place.

A form is a list of words, outermost first: `base64.rsa` is an RSA key in PEM, in base64.
"""

import base64
import json
import re
from functools import lru_cache

from pytest_tfacc.secrets.encoded import LAYERS, bytes_in
from pytest_tfacc.secrets.names import REDACTED, is_uuid
from pytest_tfacc.secrets.spellings import unescape_json
from pytest_tfacc.traffic.codecs import as_text

FORMED = re.compile(rf"{REDACTED}~([a-z0-9.]{{1,60}})-(?:(\d+)-)?")

_PEM = re.compile(r"-----BEGIN (RSA |EC |OPENSSH |)PRIVATE KEY-----\r?\n\S[^-]*-----END [A-Z ]+-----\s*")
_JWT = re.compile(r"eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*")
_URL = re.compile(r"([a-z][a-z0-9]{1,19})://\S+")
# A sequence that starts with a version, as keys and PKCS #12 do. Certificates and public keys do not.
_DER_KEY = re.compile(rb"\x30(?:\x82(..)|\x81(.)|(.))\x02\x01[\x00\x01\x03][\x02\x04\x30]", re.DOTALL)
_RSA_OID = bytes.fromhex("2a864886f70d010101")
_MOST_BYTES = 512
_FAR_FUTURE = 4102444800


def is_der_key(raw: bytes) -> bool:
    match = _DER_KEY.match(raw)
    return bool(match and int.from_bytes(match[match.lastindex or 0]) == len(raw) - match.end() + 4)


def form_of(value: str, layers: int = LAYERS) -> str:
    """The value's form, or an empty string if any text would do."""
    if pem := _PEM.fullmatch(value):
        start = bytes_in("".join(value.split("-----")[2].split())[:40])
        return pem[1].strip().lower() or ("pkcs8rsa" if _RSA_OID in start else "pkcs8")
    if "\\n" in value and layers and _PEM.fullmatch(unescape_json(value)):
        return f"escaped.{form_of(unescape_json(value), 0)}"
    if _JWT.fullmatch(value):
        return "jwt"
    if url := _URL.fullmatch(value):
        return f"url.{url[1]}"
    if is_uuid(value):
        return "uuid"
    if re.fullmatch(r"[0-9]+", value):
        return "digits"
    if is_document(value):
        return "object" if value.startswith("{") else "array"
    value = re.sub(r"(?<=\S{60})\r?\n", "", value)  # Base64 may come in lines.
    return _base64_form(value, layers) if layers and re.fullmatch(r"[A-Za-z0-9+/]{6,}=*", value) else ""


def is_document(value: str) -> bool:
    try:
        return value.startswith(("{", "[")) and bool(json.loads(value))
    except (ValueError, RecursionError):
        return False


def _base64_form(value: str, layers: int) -> str:
    raw = bytes_in(value)
    if inner := as_text(raw):
        return f"base64.{form_of(inner, layers - 1)}".rstrip(".")
    # Any letters and digits are base64 by chance, if their number divides by four.
    is_meant = re.search("[+/=]", value) or (len(value) >= 32 and not re.fullmatch("(?i)[0-9a-f]+", value))
    return f"bytes.{min(len(raw), _MOST_BYTES)}" if raw and is_meant else ""


@lru_cache(maxsize=4096)
def dummy_for(placeholder: str) -> str:
    """A value of the placeholder's form, which is the same throughout a process and protects nothing."""
    match = FORMED.fullmatch(placeholder)
    return _dummy(match[1], int(match[2] or 0)) if match else placeholder


def _dummy(form: str, number: int) -> str:
    plain = f"{REDACTED}-{number}-"
    match form.partition("."):
        case "base64", _, inner:
            return base64.b64encode(_dummy(inner, number).encode()).decode()
        case "escaped", _, inner:
            return json.dumps(_dummy(inner, number))[1:-1]
        case "bytes", _, size if size.isdecimal():
            return base64.b64encode((f"{number}-".encode() * _MOST_BYTES)[: int(size)][:_MOST_BYTES]).decode()
        case "url", _, scheme:
            return f"{scheme}://user:dummy@redacted.invalid/{number}"
        case "jwt", _, _:
            parts = ({"alg": "HS256", "typ": "JWT"}, {"sub": f"redacted-{number}", "exp": _FAR_FUTURE}, plain)
            return ".".join(
                base64.urlsafe_b64encode(json.dumps(each).encode()).decode().rstrip("=") for each in parts
            )
        case ("rsa" | "ec" | "openssh" | "pkcs8" | "pkcs8rsa") as kind, _, _:
            return _new_key(kind)
    simple = {"uuid": f"00000000-0000-4000-8000-{number:012}", "digits": str(1000 + number)}
    return (simple | {"object": "{}", "array": "[]"}).get(form, plain)


def _new_key(kind: str) -> str:
    from cryptography.hazmat.primitives.asymmetric import ec, rsa
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = rsa.generate_private_key(65537, 2048) if "rsa" in kind else ec.generate_private_key(ec.SECP256R1())
    layout = PrivateFormat.PKCS8 if "pkcs8" in kind else PrivateFormat.TraditionalOpenSSL
    pem = key.private_bytes(
        Encoding.PEM, PrivateFormat.OpenSSH if kind == "openssh" else layout, NoEncryption()
    )
    return pem.decode().strip()
