"""What a request means, and whether it only reads."""

import dataclasses
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from pytest_tfacc.model.http import Request
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES, PROTOBUF, as_text, body_data, parse_form

# Object stores take an object's attributes in headers. The last few say which object, or what to do with it.
_FIELD_HEADER = re.compile(
    r"x-[a-z]+-meta-.+|x-(amz|goog)-(acl|storage-class|copy-source)"
    r"|x-amz-(grant-.+|tagging|object-lock-.+|object-ownership|bucket-object-lock-enabled"
    r"|website-redirect-location|server-side-encryption(-aws-kms-key-id|-bucket-key-enabled)?)"
    r"|x-ms-(access-tier|tags|blob-(type|public-access|cache-control|content-type))|x-container-(read|write)"
    r"|content-(disposition|language)|range|x-http-method-override|x-vault-namespace"
)
_S3_HOST = re.compile(r"(^|\.)s3[.-]")
_SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS", "PROPFIND", "QUERY", "LIST"})
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_READ_VERBS = frozenset(
    {"get", "list", "describe", "head", "read", "search", "query", "scan", "lookup", "find", "fetch", "show"}
)
_NEVER_NOUNS = frozenset({"get", "describe", "fetch", "find"})
_CHANGES = frozenset({"create", "update", "delete", "add", "remove"})
_SERVICE_PATH = re.compile(r"/([\w.]+\.)?[A-Z]\w*/[A-Z]\w*$")  # As in gRPC and Twirp.
_WRITE_WORDS = frozenset({"or", "and"})  # GetOrCreateUser, findAndModify
_TOKEN_ACTIONS = re.compile(r"AssumeRole.*|GetSessionToken|GetFederationToken|GetRoleCredentials")
_TOKEN_PATHS = re.compile(r"/(oauth2?/(.+/)?(access_?)?token|auth/tokens|log_?in|auth/.+/login(/[^/]+)?)/?$")
# Vault takes PUT and POST alike, and its provider asks for a child token each time that it is configured.
_VAULT_TOKEN_PATHS = re.compile(r"/v1/(.+/)?auth/(.+/login(/[^/]+)?|token/(create|renew-self))")
_VAULT_READ_PATHS = re.compile(r"/v1/(.+/)?(auth|sys)/.+/lookup(-self|-accessor)?")
_GRAPHQL = re.compile(r"(\s|#[^\n]*\n)*(\{\s*\w+[\s({:}]|(query|fragment)\b)")


def is_field(request: Request, header: str) -> bool:
    if _is_field_anywhere(header):
        return True
    describes_the_body = request.method == "PUT" and header.lower() in ("content-type", "cache-control")
    return describes_the_body and bool(_S3_HOST.search(request.host))


def fields_of(request: Request) -> dict[str, Any]:
    fields: dict[str, Any] = {
        name.lower(): value for name, value in request.headers if is_field(request, name)
    }
    if "x-amz-tagging" in fields:
        fields["x-amz-tagging"] = parse_form(fields["x-amz-tagging"])
    return fields


@lru_cache(maxsize=1024)
def _is_field_anywhere(header: str) -> bool:
    return bool(_FIELD_HEADER.fullmatch(header.lower()))


@dataclass(frozen=True)
class Meaning:
    """Two requests match when their meanings are equal. Ports and most headers play no part."""

    method: str
    host: str
    path: str
    query: Mapping[str, Any]
    """A name that is repeated has a list of values."""
    body: Any
    """Dicts and lists for a format that a codec reads; otherwise text, or None."""
    action: str = ""
    """The procedure that a header names, as `X-Amz-Target` does."""
    headers: Mapping[str, Any] = field(default_factory=dict)
    """Those that are fields of the request, such as `x-amz-acl`, by their names in lower case."""
    protobuf_text: str | None = field(default=None, compare=False, repr=False, kw_only=True)
    """A protobuf body that is valid text too. Version 1 hid secrets in one without mending its lengths."""
    _large_text: str | None = field(default=None, compare=False, repr=False, kw_only=True)
    """A body that is too large to parse. Its recording is compared as text if a secret was hidden in it."""

    def replace(self, **changes: Any) -> Self:
        return dataclasses.replace(self, **changes)

    def without(self, *names: str) -> Self:
        """Leave out the query parameters, headers and body fields at any depth that have these names."""
        fields = {"query": dict(self.query), "headers": dict(self.headers), "body": self.body}
        return self.replace(**{part: _without(data, names) for part, data in fields.items()})

    @property
    def parts(self) -> dict[str, Any]:
        """All that can hold a value, as plain data. The path is no list, since its order always matters."""
        path = {str(index): segment for index, segment in enumerate(self.path.split("/"))}
        parts = {"host": self.host, "path": path, "query": dict(self.query), "body": self.body}
        return parts | {"headers": dict(self.headers)} if self.headers else parts

    def with_parts(self, parts: Mapping[str, Any]) -> Self:
        return self.replace(**{**parts, "path": "/".join(parts["path"].values())})

    @cached_property
    def key(self) -> str:
        parts = [self.method, self.host, self.path, self.action, dict(self.query), self.body]
        return canonical([*parts, dict(self.headers)] if self.headers else parts)

    @property
    def procedure(self) -> str:
        """The name of the call in an RPC-style API, or an empty string."""
        if self.action:
            return re.split(r"[./#]", self.action)[-1]
        body = self.body if isinstance(self.body, dict) else {}
        if "jsonrpc" in body:
            return str(body.get("method", ""))
        named = self.query.get("Action") or ("Version" in body and body.get("Action"))
        return named if isinstance(named, str) else ""


# Bytes must not look like the string that spells them.
canonical = json.JSONEncoder(
    sort_keys=True, default=lambda leaf: {"bytes": repr(leaf)} if isinstance(leaf, bytes) else repr(leaf)
).encode


def _without(data: Any, names: tuple[str, ...]) -> Any:
    if isinstance(data, dict):
        return {key: _without(value, names) for key, value in data.items() if key not in names}
    if isinstance(data, list):
        return [_without(item, names) for item in data]
    return data


def meaning_of(request: Request) -> Meaning:
    url = urlsplit(request.url)
    is_protobuf = PROTOBUF.accepts(request.body, request.header("content-type"))
    is_large = len(request.body) > MAX_PARSED_BYTES
    text = as_text(request.body) if is_protobuf or is_large else None
    return Meaning(
        method=request.method,
        host=url.hostname or "",
        # An escaped slash is part of a name, and not a separator.
        path="%2F".join(unquote(p, errors="backslashreplace") for p in re.split("%2[fF]", url.path or "/")),
        query=parse_form(url.query) if url.query else {},
        body=text if is_large and text and "REDACTED" in text else body_data(request),
        action=(request.header("x-amz-target") or request.header("soapaction")).strip('"'),
        headers=fields_of(request),
        protobuf_text=text if is_protobuf else None,
        _large_text=text if is_large else None,
    )


def is_read(request: Request) -> bool:
    """When in doubt this says no: a read taken for a write still replays in an unchanged run."""
    if request.method in _SAFE_METHODS and "Action=" not in request.url:
        return True
    if request.method in ("POST", "PUT") and any(
        paths.fullmatch(request.path) for paths in (_VAULT_TOKEN_PATHS, _VAULT_READ_PATHS)
    ):
        return True
    if request.method not in ("GET", "POST"):
        return request.method in _SAFE_METHODS
    meaning = meaning_of(request)
    if is_token_exchange(meaning):
        return True
    if meaning.procedure:
        return _names_a_read(meaning.procedure.rpartition(".")[2])
    return request.method == "GET" or _is_graphql_query(meaning) or _path_names_a_read(meaning.path)


def is_read_by_name(request: Request) -> bool:
    """Whether the request is a POST that nothing but its name makes a read."""
    if request.method != "POST" or _VAULT_READ_PATHS.fullmatch(request.path) or not is_read(request):
        return False
    meaning = meaning_of(request)
    return not (is_token_exchange(meaning) or _is_graphql_query(meaning))


def may_name_a_thing(meaning: Meaning) -> bool:
    """Whether a name that begins like a read may be a noun, as in `/readReplicas` or `QueryCreate`."""
    name = re.split(r"[/:.]", meaning.procedure or meaning.path)[-1]
    words = [word.lower() for word in _WORDS.findall(name)]
    if name == "_search" or not _NEVER_NOUNS.isdisjoint(words[:2]):
        return False
    is_rpc = meaning.procedure or not meaning.path.endswith(f"/{name}") or _SERVICE_PATH.search(meaning.path)
    return not is_rpc or not _CHANGES.isdisjoint(words[-1:])


def is_token_exchange(meaning: Meaning) -> bool:
    if isinstance(meaning.body, dict) and isinstance(meaning.body.get("grant_type"), str):
        # An OAuth client that is being managed as a resource has a grant type too.
        return "token" in meaning.path.lower() or "auth" in meaning.path.rpartition("/")[2].lower()
    if _VAULT_TOKEN_PATHS.fullmatch(meaning.path):
        return True
    return meaning.method == "POST" and bool(
        _TOKEN_ACTIONS.fullmatch(meaning.procedure) or _TOKEN_PATHS.search(meaning.path)
    )


def _names_a_read(name: str) -> bool:
    words = [word.lower() for word in _WORDS.findall(name)]
    if words[:1] in (["batch"], ["admin"]):
        del words[0]
    return bool(words) and words[0] in _READ_VERBS and _WRITE_WORDS.isdisjoint(words)


def _path_names_a_read(path: str) -> bool:
    """`/p:getIamPolicy`, `/pkg.Users/GetUser`, `/keys/listKeys` or `/_search`, but not `/list-items`."""
    name = re.split(r"[/:.]", path)[-1]
    is_procedure = re.search(r"[a-z][A-Z]|^[A-Z][a-z]", name) or not path.endswith(f"/{name}")
    return name in ("search", "_search") or bool(is_procedure and _names_a_read(name))


def _is_graphql_query(meaning: Meaning) -> bool:
    body = meaning.body
    if not isinstance(body, dict) or not body.keys() <= {"query", "variables", "operationName", "extensions"}:
        return False
    query = body.get("query")
    return isinstance(query, str) and bool(_GRAPHQL.match(query)) and not re.search(r"\bmutation\b", query)
