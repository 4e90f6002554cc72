"""The secrets that a test has met, and the search for them in a text."""

import base64

from pytest_tfacc.secrets import encoded
from pytest_tfacc.secrets.forms import is_document
from pytest_tfacc.secrets.policy import is_distinctive
from pytest_tfacc.secrets.spellings import base64_cores, in_json, in_other_charsets, readings, spellings
from pytest_tfacc.traffic.indexes import Needles
from pytest_tfacc.traffic.rewriting import to_bytes, to_text
from pytest_tfacc.traffic.search import SEARCHABLE


class KnownSecrets:
    """Secrets, each with all the ways in which it may be written."""

    def __init__(self) -> None:
        self.values: set[str] = set()
        self.plain: dict[str, str] = {}
        """The secret, by each of its forms. Replay binds a form as it was sent, so each has its number."""
        self.cleared: set[str] = set()
        """The values that have turned out to be no secrets."""
        self._forms: dict[str, str] = {}
        self._spellings = Needles()
        self._traced: dict[str, str] = {}
        self._traces = Needles()

    def add(self, value: str) -> None:
        if value in self.values:
            return
        self.values.add(value)
        forms = [*in_other_charsets(value), value]
        if is_distinctive(value):
            in_utf_16 = "\0".join(value)
            traces = [*base64_cores(value), in_utf_16, *([] if is_document(value) else [value])]
            self._traced |= dict.fromkeys(traces, value)
            self._traces.update(traces)
            as_bytes = to_bytes(value)
            forms = [base64.b64encode(as_bytes).decode(), as_bytes.hex(), *sorted(in_json(value)), *forms]
        by_spelling = {spelling: form for form in forms for spelling in spellings(form)}
        # A config gives bytes in base64, and a binary format sends them as they are.
        if len(raw := to_text(encoded.bytes_in(value))) >= SEARCHABLE and raw not in self.plain:
            forms.append(raw)
            by_spelling[raw] = raw
            self._traced[raw] = value  # Bytes that happen to read as a protobuf message are not replaced.
            self._traces.update([raw])
        self.plain |= dict.fromkeys(forms, value)
        self._forms |= by_spelling
        self._spellings.update(by_spelling)

    def spelled_in(self, text: str) -> list[tuple[str, str]]:
        """Each spelling that the text holds, with the form that it spells, longest first."""
        found = sorted(self._spellings.found_in(text), key=lambda each: (-len(each), text.find(each)))
        return [
            (each, self._forms[each]) for each in found if self.plain[self._forms[each]] not in self.cleared
        ]

    def is_spelling(self, text: str) -> bool:
        return text in self._forms

    def has_trace_in(self, text: str) -> bool:
        """Whether a secret that can be searched for is in the text: plain, escaped or in base64."""
        found = (trace for reading in readings(text) for trace in self._traces.found_in(reading))
        return bool(self._traced) and any(self._traced[trace] not in self.cleared for trace in found)
