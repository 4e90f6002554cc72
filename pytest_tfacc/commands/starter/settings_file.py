"""Writes a first tfacc.toml, and decides how it collects each of the provider's examples."""

import glob
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.commands.starter.examples import Example
from pytest_tfacc.reports.text import counted
from pytest_tfacc.reports.values import quote  # A JSON string is a TOML string too.

_MOST_APPLIED = 10
"""Recording creates each for real, so among more examples than these, the user chooses."""


@dataclass(frozen=True)
class Collection:
    """What becomes of the examples. Those that are neither applied nor left out are only planned."""

    root: Path
    examples: Sequence[Example]
    applied: Sequence[Example]
    left_out: Mapping[Path, str]
    """What each fragment lacks."""

    @classmethod
    def of(cls, root: Path, examples: Sequence[Example], provider: str, first: Path | None) -> "Collection":
        """`first` is the example that the first test already applies."""
        left_out = {each.path: missing for each in examples if (missing := each.missing(provider))}
        with_resources = [each for each in examples if each.resources]
        applied = [
            each
            for each in (with_resources if len(with_resources) <= _MOST_APPLIED else ())
            if each.is_self_sufficient
            and not (each.path in left_out or each.path == first or each.cost or each.has_global_name)
        ]
        return cls(root, examples, applied, left_out)

    @property
    def summary(self) -> str:
        planned = len(self.examples) - len(self.applied) - len(self.left_out)
        costly = sum(bool(each.cost) for each in self.examples if each.path not in self.left_out)
        lines = [
            (len(self.applied), "applied when you record"),
            (
                planned,
                "only planned, at no cost" + f"; applying {costly} of them looks costly" * bool(costly),
            ),
            (len(self.left_out), "left out, since they need a block, a file or a provider that is not there"),
        ]
        parts = "".join(f"\n{count:5} {text}" for count, text in lines if count)
        return f"Found {counted(len(self.examples), 'example')}:{parts}"

    @property
    def setting(self) -> str:
        if not self.examples:
            return ""
        entries = "".join(f"    {line}\n" for line in self._entries())
        heading = "# Each example is a test too. Of the entries that match it, the last decides."
        return f"{heading}\ncollect = [\n{entries}]\n\n"

    def _entries(self) -> Iterator[str]:
        yield "# These are validated and planned. That needs no recording, and creates nothing."
        kinds = {each.path.relative_to(self.root).parts[1] for each in self.examples if each.path.is_file()}
        for kind in sorted(kinds, reverse=True):
            yield f'{{ path = "examples/{kind}/*/*.tf", plan_only = true }},'
        for module in (each.path for each in self.examples if each.path.is_dir()):
            yield f"{{ path = {self._pattern(module)}, plan_only = true }},"
        if self.applied:
            yield "# Recording creates these for real."
        else:
            yield '# To create one for real when recording, add: { path = "examples/...", explore = true },'
        for each in self.applied:
            yield f"{{ path = {self._pattern(each.path)}, explore = true }},"
        for path, missing in self.left_out.items():
            yield f"{self._pattern(path, '!')},  # needs {quote(missing)[1:-1]}"

    def _pattern(self, path: Path, sign: str = "") -> str:
        return quote(sign + glob.escape(str(path.relative_to(self.root))).replace("${", "$${"))


def settings_text(
    name: str,
    build: Mapping[str, str],
    config: str,
    credentials: Mapping[str, str],
    tests: str,
    upstream: str | None,
) -> str:
    lines = [f"{tests}[providers.{name}]", *(f"{key} = {quote(value)}" for key, value in build.items())]
    if config:
        body = f"'''\n{config}'''" if "'''" not in config else quote(config)
        lines += ["# The provider block needs these. Check their values.", f"config = {body}"]
    else:
        lines += ["# config = 'region = \"north\"'    # the body of the provider block"]
    lines += ["# Recording passes your environment on. Replay passes on only this."]
    variables = ", ".join(f"{variable} = {quote(value)}" for variable, value in credentials.items())
    guess = re.sub(r"\W", "_", name).upper()
    lines += [
        f"replay_env = {{ {variables} }}" if variables else f'# replay_env = {{ {guess}_TOKEN = "dummy" }}'
    ]
    lines += ["", "# To record against an emulator in place of the real API:"]
    if upstream:
        lines += ["[upstreams]", f'"*" = {quote(upstream)}']
    else:
        lines += ["# [upstreams]", '# "*" = "http://127.0.0.1:8600"']
    return "\n".join(lines) + "\n"
