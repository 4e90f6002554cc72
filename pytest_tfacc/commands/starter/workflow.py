"""The GitHub Actions workflow, and where it installs this project from."""

import json
import os
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.go.tool import module_root
from pytest_tfacc.reports.values import quote

PROBES = "repeat,drift,inputs,faults"
"""All but `order`, which must first be told the lists whose order has meaning."""

_ASK = "Pass --install-from with a git URL such as git+https://HOST/OWNER/pytest-tfacc@COMMIT, or a path."
_WORKFLOW = """\
name: Acceptance tests

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  tfacc:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
{go}\
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install pytest-tfacc
        env:
          TFACC_SOURCE: {source}
        run: python -m pip install "$TFACC_SOURCE"
      # It replays the cassettes, so it needs no secrets. Raise the threshold to the coverage that it prints.
      - name: Run the acceptance tests
        working-directory: {folder}
        run: >-
          pytest --tfacc --tfacc-probe={probes} --tfacc-fail-under=0
          --tfacc-report=tfacc.html --tfacc-report=tfacc.md
      - name: Show the summary
        if: ${{{{ !cancelled() }}}}
        working-directory: {folder}
        run: if [ -f tfacc.md ]; then cat tfacc.md >> "$GITHUB_STEP_SUMMARY"; fi
      - uses: actions/upload-artifact@v7
        if: ${{{{ !cancelled() }}}}
        with:
          name: tfacc-report
          path: {report}
"""
_SET_UP_GO = """\
      - uses: actions/setup-go@v7
        with:
          go-version-file: {mod}
          cache-dependency-path: {sum}
"""
_BUILD_IT_YOURSELF = "      # Add a step here that builds or fetches the provider that tfacc.toml names.\n"


def repository_root(folder: Path) -> Path:
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), folder)


def install_source(given: str | None, repository: Path) -> str:
    """A URL or a path, and never a bare name, which a stranger could register."""
    source = given or _installed_from()
    if re.match(r"[\w.-]+@[\w.-]+:", source):
        source = "ssh://" + source.replace(":", "/", 1)
    parts = urlsplit(source)
    if parts.netloc and parts.scheme != "file":
        is_archive = parts.path.endswith((".whl", ".tar.gz", ".zip"))
        source = re.sub(r"(?<=://)[^/]*@", "", source, count=1) if "http" in parts.scheme else source
        return source if "+" in parts.scheme or is_archive else f"git+{source}"
    if parts.scheme == "git+file":
        return source
    path = Path(unquote(parts.path) if parts.scheme == "file" else source).absolute()
    if not ((path / "pyproject.toml").is_file() or path.is_file() or given is None):
        raise UsageError(f"{source} is neither a URL nor a copy of pytest-tfacc. {_ASK}")
    path = path.resolve()
    return f"./{path.relative_to(repository)}" if path.is_relative_to(repository) else str(path)


def is_on_this_machine(source: str) -> bool:
    return source.startswith(("/", "git+file:"))


def workflow_text(repository: Path, root: Path, package: Path | None, source: str) -> str:
    def path(target: Path) -> str:
        return _literal(os.path.relpath(target, repository))

    module = module_root(package) if package else None
    go = _SET_UP_GO.format(mod=path(module / "go.mod"), sum=path(module / "go.sum")) if module else ""
    return _WORKFLOW.format(
        go=go or _BUILD_IT_YOURSELF,
        source=_literal(source),
        probes=PROBES,
        folder=path(root),
        report=path(root / "tfacc.html"),
    )


def _installed_from() -> str:
    try:
        record = json.loads(metadata.distribution("pytest-tfacc").read_text("direct_url.json") or "")
    except (metadata.PackageNotFoundError, ValueError):
        raise UsageError(f"There is no record of where pytest-tfacc was installed from. {_ASK}") from None
    vcs, folder = record.get("vcs_info"), record.get("subdirectory")
    url = f"{vcs['vcs']}+{record['url']}@{vcs['commit_id']}" if vcs else str(record["url"])
    return f"{url}#subdirectory={folder}" if folder else url


def _literal(text: str) -> str:
    if "${{" in text:
        raise UsageError(f"{text} cannot go into a workflow, where `${{{{` starts an expression.")
    return quote(text)  # A JSON string is a YAML string too.
