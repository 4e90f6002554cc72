"""The request headers that are part of what a request asks for, as a body's fields are."""

import re
from functools import lru_cache
from typing import Any

from pytest_tfacc.model.http import Request
from pytest_tfacc.traffic.codecs import parse_form

# Object stores take an object's attributes in headers. The last few say which object, or what to do with it.
_FIELD_HEADER = re.compile(
    r"x-[a-z]+-meta-.+|x-(amz|goog)-(acl|storage-class|copy-source)"
    r"|x-amz-(grant-.+|tagging|object-lock-.+|object-ownership|bucket-object-lock-enabled"
    r"|website-redirect-location|server-side-encryption(-aws-kms-key-id|-bucket-key-enabled)?)"
    r"|x-ms-(access-tier|tags|blob-(type|public-access|cache-control|content-type))|x-container-(read|write)"
    r"|content-(disposition|language)|range|x-http-method-override|x-vault-namespace"
)
_S3_HOST = re.compile(r"(^|\.)s3[.-]")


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
