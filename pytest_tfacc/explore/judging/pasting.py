"""Writing the steps that show a finding as a test that can be pasted."""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pytest_tfacc.explore.choosing.moves import Move
from pytest_tfacc.explore.editing.drafts import Edits
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.values.paths import parse_path


def as_test(
    subject: Subject,
    finding: Finding,
    moves: Sequence[Move],
    variables: Mapping[str, Any],
    clean: Callable[[str], str],
) -> str:
    """`clean` removes secrets. It gets only the data, so that the code stays whole."""
    texts = list(
        dict.fromkeys(_text(subject, move.edits) for move in moves if move.kind in ("apply", "plan"))
    )
    names = dict(zip(texts, ["config"] if len(texts) == 1 else ["first", "second", "third"], strict=False))
    shared = f", vars={clean(repr(dict(variables)))}" if variables else ""
    lines = [f"{name} = {_literal(clean(text))}" for text, name in names.items()]
    configs = [names.get(_text(subject, move.edits), "") + shared for move in moves]
    lines += _steps(subject, finding, moves, configs)
    title = re.sub(
        r"\W+", "_", f"{subject.object.address.type} {finding.path or finding.code}", flags=re.ASCII
    )
    return f"def test_{title.strip('_')}(tfacc):\n" + textwrap.indent("\n".join(lines), "    ")


def _steps(
    subject: Subject, finding: Finding, moves: Sequence[Move], configs: Sequence[str]
) -> Iterator[str]:
    address, last = subject.address, len(moves) - 1
    is_compared = finding.code in (Code.HISTORY_DEPENDENT, Code.IGNORED_INPUT) and len(moves) > 1
    for index, (move, config) in enumerate(zip(moves, configs, strict=True)):
        follows_a_failure = index < last and moves[index + 1].kind == "plan" and not move.release
        if move.kind == "apply":
            more = f", release={move.release!r}" if move.release else ', error="."' * follows_a_failure
            result = (
                ""
                if not is_compared
                else "created = "
                if index == last
                else "updated = " * (index == last - 2)
            )
            yield f"{result}tfacc.apply({config}{more})"
        elif move.kind == "plan":
            yield f"tfacc.plan({config}, actions={{}})" if moves[0].release else "tfacc.refresh()"
        elif move.kind == "import":
            yield f"tfacc.import_({address!r})"
        elif move.kind == "destroy":
            yield "tfacc.destroy()"
        else:
            yield "# delete_it(state) must delete the object through the API."
            yield f'tfacc.drift(delete_it, expect={{{address!r}: "gone"}})'
    if is_compared and finding.summary.startswith("the API keeps"):
        yield "print(updated.calls[-1].response.text, created.calls[-1].response.text)"
    elif is_compared and finding.path:
        steps = "".join(f"[{step!r}]" for step in parse_path(finding.path))
        yield f"assert updated.state[{address!r}]{steps} == created.state[{address!r}]{steps}"


def _text(subject: Subject, edits: Edits) -> str:
    source = subject.config(edits)
    files = (
        [subject.file] if subject.is_json else [name for name in source.root_files if name.endswith(".tf")]
    )
    texts = (source.contents[name].decode(errors="replace").removeprefix("\ufeff") for name in files)
    return "\n\n".join(textwrap.dedent(text).strip() for text in texts).replace("\r\n", "\n")


def _literal(text: str) -> str:
    if "<<" in text or '"""' in text:  # Indenting would change a heredoc.
        return repr(f"{text}\n")
    return f'{"r" * (chr(92) in text)}"""\n{text}\n"""'
