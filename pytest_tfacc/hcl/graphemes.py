"""What a reader takes for one character, by the rules of Unicode 15.0."""

from collections.abc import Callable, Sequence
from functools import cache

# Not `\X`, which follows a later Unicode that joins Indic conjuncts where OpenTofu parts them.
_CLUSTER = r"""
    \r\n | [\p{GCB=Control}\r\n]
  | \p{GCB=Prepend}*
    (?: \p{GCB=L}* (?: \p{GCB=V}+ | \p{GCB=LV} \p{GCB=V}* | \p{GCB=LVT} ) \p{GCB=T}*
      | \p{GCB=L}+ | \p{GCB=T}+
      | \p{GCB=Regional_Indicator}{2}
      | \p{Extended_Pictographic} (?: \p{GCB=Extend}* \u200d \p{Extended_Pictographic} )*
      | [^\p{GCB=Control}\r\n]
    )
    [\p{GCB=Extend}\u200d\p{GCB=SpacingMark}]*
"""


def graphemes(text: str) -> Sequence[str]:
    return text if text.isascii() and "\r\n" not in text else _splitter()(text)


@cache
def _splitter() -> Callable[[str], list[str]]:
    import regex

    return regex.compile(_CLUSTER, regex.VERBOSE).findall
