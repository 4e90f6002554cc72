"""Hashes, UUIDs and decryption."""

import hashlib
import re
import secrets
from collections.abc import Callable
from functools import partial
from uuid import NAMESPACE_DNS, NAMESPACE_OID, NAMESPACE_URL, NAMESPACE_X500, UUID, uuid5

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import Family, FunctionEnvironment, QuotingError
from pytest_tfacc.hcl.functions.encodings import from_base64, to_base64
from pytest_tfacc.hcl.functions.files import opened
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value, string, unknown

family = Family()

_NAMESPACES = {"dns": NAMESPACE_DNS, "url": NAMESPACE_URL, "oid": NAMESPACE_OID, "x500": NAMESPACE_X500}
_DASHED = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_UUID = re.compile(rf"(?:urn:uuid:)?({_DASHED})|.({_DASHED}).|([0-9a-f]{{32}})", re.IGNORECASE | re.ASCII)
_DEFAULT_COST, _MIN_COST, _MAX_COST = 10, 4, 18
_MAX_PASSWORD_BYTES = 72


def _declare_hash(name: str, algorithm: str, spell: Callable[[bytes], str]) -> None:
    new = partial(getattr(hashlib, algorithm), usedforsecurity=False)

    @family.function(name)
    def of_text(text: str) -> str:
        return spell(new(text.encode()).digest())

    @family.function(f"file{name}")
    def of_file(context: FunctionEnvironment, path: str) -> str:
        with opened(context, path) as file:
            return spell(hashlib.file_digest(file, new).digest())


for _algorithm in ("md5", "sha1", "sha256", "sha512"):
    _declare_hash(_algorithm, _algorithm, bytes.hex)
for _algorithm in ("sha256", "sha512"):
    _declare_hash(f"base64{_algorithm}", _algorithm, to_base64)


@family.function()
def uuid(context: FunctionEnvironment) -> Value:
    return unknown(STRING) if context.planning else string(str(UUID(bytes=secrets.token_bytes(16))))


@family.function()
def uuidv5(namespace: str, name: str) -> str:
    if match := _UUID.fullmatch(namespace):
        return str(uuid5(UUID(match[1] or match[2] or match[3]), name))
    if namespace not in _NAMESPACES:
        raise QuotingError('the namespace "{}" is not dns, url, oid, x500 or a UUID', namespace, argument=0)
    return str(uuid5(_NAMESPACES[namespace], name))


@family.function("bcrypt", returns=STRING)
def hash_password(context: FunctionEnvironment, password: str, *cost: int) -> Value:
    if context.planning:
        return unknown(STRING)
    import bcrypt

    if len(cost) > 1:
        raise CallError("one or two arguments are required")
    if len(password.encode()) > _MAX_PASSWORD_BYTES:
        raise CallError(f"bcrypt takes at most {_MAX_PASSWORD_BYTES} bytes", 0)
    rounds = cost[0] if cost and cost[0] >= _MIN_COST else _DEFAULT_COST
    if rounds > _MAX_COST:
        raise CallError(f"the cost is limited to {_MAX_COST}; each step up doubles the time", 1)
    return string(bcrypt.hashpw(password.encode(), bcrypt.gensalt(rounds, prefix=b"2a")).decode())


@family.function()
def rsadecrypt(ciphertext: str, privatekey: str) -> str:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key, load_ssh_private_key

    encrypted = int.from_bytes(from_base64(ciphertext))
    load = load_ssh_private_key if "BEGIN OPENSSH PRIVATE KEY" in privatekey else load_pem_private_key
    try:
        key = load(privatekey.encode(), None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, RSAPrivateKey):
        raise CallError("an RSA private key in PEM form, without a passphrase, is required", 1)
    # Not `key.decrypt`: OpenSSL returns random bytes for a wrong key, where OpenTofu reports an error.
    numbers = key.private_numbers()
    padded = pow(encrypted, numbers.d, numbers.public_numbers.n).to_bytes((key.key_size + 7) // 8)
    message = re.fullmatch(rb"\x00\x02[^\x00]{8,}\x00(.*)", padded, re.DOTALL)
    if message is None or encrypted >= numbers.public_numbers.n:
        raise CallError("the key does not decrypt the ciphertext")
    return message[1].decode(errors="replace")
