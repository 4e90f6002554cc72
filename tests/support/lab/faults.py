"""The ways in which an operation can be told to go wrong."""

import math
import sys
import time

from tests.support.lab.base import LabError, get

OPERATIONS = ("plan", "create", "read", "update", "delete")


def run_with_fault(cloud, call, operation, subject, work):
    """Returns `work()`, unless `subject`, the object concerned, has a fault for this operation."""
    name = get(subject, "name")
    fault = cloud.fault(operation, get(subject, "id"), name) or get(subject, f"on_{operation}") or "ok"
    kind, _, seconds = fault.partition(":")
    failure = (f"Cannot {operation} {name}", "The lab was told to fail.")
    match kind:
        case "fail":
            raise LabError(*failure)
        case "partial":
            raise LabError(*failure, partial=work())
        case "keep":
            return None
        case "defer":
            call.defers = True
        case "warn":
            call.warnings.append((f"Trouble with {name}", f"The lab was told to warn on {operation}."))
        case "hang" | "sleep":
            _sleep(float(seconds or math.inf), operation, subject)
        case "crash":
            raise RuntimeError(f"the lab was told to crash on {operation}")
        case "flood":
            _print((b"x" * 1023 + b"\n") * 4096)
        case "garble":
            _print(b"caf\xe9 \xff\xfe\n")
        case _ if kind != "ok":
            raise LabError("No such fault", fault)
    return work()


def _sleep(seconds, operation, subject):
    timeouts = subject.data.get("timeouts")
    text = get(timeouts, operation) if timeouts else None
    limit = _seconds(text) if text else math.inf
    time.sleep(min(seconds, limit, 86400))
    if limit < seconds:
        raise LabError(f"Timed out after {text}", f"The {operation} did not finish.")


def _seconds(duration):
    number = duration.rstrip("hms")
    return float(number) * {"ms": 0.001, "s": 1, "m": 60, "h": 3600}[duration.removeprefix(number)]


def _print(output):
    for stream in (sys.stdout, sys.stderr):
        stream.buffer.write(output)
        stream.flush()
