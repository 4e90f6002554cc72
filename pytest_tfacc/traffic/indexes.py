"""Substring searches whose cost does not grow with the number of texts."""

from collections.abc import Iterable, Iterator

_BLOCK = 4
# A step of a Python loop costs about as much as `in` does on this many characters.
_STEP = 160
_QUESTIONS_BEFORE_INDEXING = 64
_LONGEST_INDEXED = 2**16


class Needles:
    """Many short texts, to be looked for all at once."""

    def __init__(self, needles: Iterable[str] = ()) -> None:
        self._all: set[str] = set()
        self._short: set[str] = set()
        self._lengths: dict[str, set[int]] = {}
        self.update(needles)

    def update(self, needles: Iterable[str]) -> None:
        for needle in filter(None, needles):
            self._all.add(needle)
            if len(needle) < _BLOCK:
                self._short.add(needle)
            else:
                self._lengths.setdefault(needle[:_BLOCK], set()).add(len(needle))

    def found_in(self, text: str) -> set[str]:
        if len(self._all) * (_STEP + len(text)) <= _STEP * len(text):
            return {needle for needle in self._all if needle in text}
        lengths = self._lengths
        starts = (start for start in range(len(text)) if text[start : start + _BLOCK] in lengths)
        pieces = (text[start : start + n] for start in starts for n in lengths[text[start : start + _BLOCK]])
        return self._all.intersection(pieces) | {needle for needle in self._short if needle in text}


class Haystack:
    """A growing list of texts, which is asked many times which of them hold some part."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._texts = list(texts)
        self._questions = self._indexed = 0
        self._by_block: dict[str, list[int]] = {}
        self._long: list[int] = []

    def extend(self, texts: Iterable[str]) -> None:
        self._texts += texts

    def __contains__(self, part: str) -> bool:
        return next(self.holders(part), None) is not None

    def holders(self, part: str) -> Iterator[str]:
        """The texts that hold the part, in their order."""
        self._questions += 1
        if len(part) < 2 * _BLOCK - 1 or self._questions < _QUESTIONS_BEFORE_INDEXING:
            return (text for text in self._texts if part in text)
        self._index()
        # Texts are filed under their blocks, and the part may start anywhere in one.
        numbers = set(self._long)
        for offset in range(_BLOCK):
            starts = range(offset, min(len(part), 256) - _BLOCK + 1, _BLOCK)
            rarest = min((self._by_block.get(part[at : at + _BLOCK], []) for at in starts), key=len)
            numbers.update(rarest)
        return (self._texts[number] for number in sorted(numbers) if part in self._texts[number])

    def _index(self) -> None:
        for number, text in enumerate(self._texts[self._indexed :], self._indexed):
            if len(text) > _LONGEST_INDEXED:
                self._long.append(number)
                continue
            for block in {text[start : start + _BLOCK] for start in range(0, len(text), _BLOCK)}:
                self._by_block.setdefault(block, []).append(number)
        self._indexed = len(self._texts)
