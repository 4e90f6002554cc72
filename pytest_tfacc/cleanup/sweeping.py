"""Sweeping by name: finding what tests have left through the providers' list resources, and destroying it."""

import contextlib
import fnmatch
import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.case import Host, open_case
from pytest_tfacc.cleanup.ownership import Ownership, SavedStates
from pytest_tfacc.configs.queries import list_block, read_query, required_arguments
from pytest_tfacc.configs.sources import ConfigSource, Workspace
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.listed_objects import Adopted, Listed, ListedObjects
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.steps.tfacc import runner_of
from pytest_tfacc.steps.work.destroying import PAUSES

_LIMIT = 100_000


@dataclass(frozen=True, kw_only=True)
class Sweep:
    ownership: Ownership
    states: Path
    """The folder of the saved states, whose objects are left alone."""
    types: Sequence[str] = ()
    """Patterns. With none, every type is listed."""
    query: Path | None = None
    destroy: bool = False


def sweep(wanted: Sweep, folder: Path, say: Callable[[str], object]) -> bool:
    """Uses the settings that apply in `folder`. Returns whether all went well."""
    query = read_query(wanted.query, folder, "query") if wanted.query else None
    settings = load_settings(folder, folder)
    if not settings.providers:
        raise UsageError(
            "--sweep found no settings with a provider. Run it in the folder of your tfacc.toml."
        )
    with open_case(settings, mode="live", folder=folder, probes=(), _host=Host(ends_case=True)) as tfacc:
        runner = runner_of(tfacc)
        runner.recorder.begin_step("query")
        with contextlib.closing(ListedObjects(runner.context)) as objects:
            return _Sweeper(wanted, runner, objects, lambda text: say(runner.clean(text))).run(query)


class _Sweeper:
    def __init__(
        self, wanted: Sweep, runner: StepRunner, objects: ListedObjects, say: Callable[[str], object]
    ) -> None:
        self._wanted = wanted
        self._runner = runner
        self._objects = objects
        self._say = say
        self._workspace = Workspace(runner.context.launcher.workdir)
        self._went_well = True

    def run(self, query: ConfigSource | None) -> bool:
        listed = self._list(query, "the query") if query else list(self._list_every_type())
        mentioned = {
            (each.type_name, each.provider, each.result.identity_value): each
            for each in listed
            if self._is_wanted(each.type_name) and self._wanted.ownership.is_mentioned(each.result)
        }
        saved = SavedStates.under(
            self._wanted.states
        )  # After the listing, so that no running test is missed.
        ours = [each for each in mentioned.values() if self._confirm(each, saved)]
        for each in ours:
            self._say(f"Found {_label(each)}")
        if not ours:
            self._say(
                f"Nothing to destroy is among the {len(listed)} listed object{'s' * (len(listed) != 1)}."
            )
        elif self._wanted.destroy:
            self._destroy(ours)
        else:
            self._say("Nothing was destroyed. To destroy what was found, add --destroy.")
        return self._went_well

    def _is_wanted(self, type_name: str) -> bool:
        return any(fnmatch.fnmatchcase(type_name, pattern) for pattern in self._wanted.types or ["*"])

    def _list_every_type(self) -> Iterator[Listed]:
        """Each has a query of its own, so that one that is forbidden does not hide the others."""
        try:
            types = [
                (provider, type_name, schema)
                for provider in self._runner.context.providers
                for type_name, schema in self._objects.list_types(provider).items()
                if self._is_wanted(type_name)
            ]
        except DiagnosticError as error:
            raise UsageError(self._runner.clean(str(error))) from None
        if not types:
            matching = " that --type matches" if self._wanted.types else ""
            raise UsageError(f"--sweep works through list resources, and the providers have none{matching}.")
        broken: set[str] = set()
        for provider, type_name, schema in types:
            if needed := required_arguments(schema):
                self._say(f"{type_name} was not listed, since it needs {', '.join(needed)}. Use --query.")
            elif provider not in broken:
                text = list_block(type_name, "all", provider, _LIMIT, schema, {})
                yield from self._list(read_query(text, Path(), "sweep"), type_name, broken)

    def _list(self, query: ConfigSource, subject: str, broken: set[str] | None = None) -> list[Listed]:
        """`broken` gets the providers that cannot be configured."""
        self._workspace.stage(query)
        provenance = self._runner.provenance
        provenance.config = Configuration(query.root_files, query.origin, name=self._runner.recorder.name)
        provenance.note_config()
        try:
            found = self._objects.query(provenance.config)
        except DiagnosticError as error:
            self._fail(f"Listing {subject} failed", error)
            for owner, _, name in ((each.address or "").partition(".") for each in error.diagnostics):
                if owner == "provider" and broken is not None:
                    broken.add(name)
            return []
        for listing, _ in found:
            provenance.note_listed(listing.results, listing.config)
            if listing.may_be_cut_off:
                self._went_well = False
                self._say(f"{listing.address} reached its limit of {listing.limit}, so there may be more.")
        return [each for _, results in found for each in results]

    def _confirm(self, listed: Listed, saved: SavedStates) -> Adopted | None:
        """Gives the object if both its list and its Read show that it is ours. Otherwise it says why not."""
        ownership = self._wanted.ownership
        doubt = ownership.doubt_about_result(listed.type_name, listed.result)
        if doubt is None:
            try:
                adopted = self._objects.adopt(listed)
            except DiagnosticError as error:
                self._fail(f"Left alone, since it cannot be read: {_label(listed)}", error)
                return None
            doubt = (
                ownership.doubt_about_object(listed.result, adopted.object, saved)
                if adopted
                else "it is gone"
            )
            if doubt is None:
                return adopted
        self._say(f"Left alone, since {doubt}: {_label(listed)}")
        return None

    def _destroy(self, pending: Sequence[Listed]) -> None:
        """No dependencies are known, so what fails is tried again for as long as something else succeeds."""
        while pending:
            failed = [(each, error) for each in pending if (error := self._delete(each))]
            if len(failed) == len(pending):
                for each, error in failed:
                    self._fail(f"Could not destroy {_label(each)}", error)
                return
            pending = [each for each, _ in failed]

    def _delete(self, listed: Listed) -> DiagnosticError | None:
        # Minutes may have passed, so it is confirmed again.
        adopted = self._confirm(listed, SavedStates.under(self._wanted.states))
        if adopted is None:
            return None
        try:
            self._objects.delete(adopted)
        except DiagnosticError as error:
            return error
        for pause in (0, *PAUSES):
            time.sleep(pause)
            if not self._objects.is_there(adopted):
                self._say(f"Destroyed {_label(listed)}")
                return None
        self._went_well = False
        self._say(f"Deleted, but Read still finds {_label(listed)}")
        return None

    def _fail(self, summary: str, error: DiagnosticError) -> None:
        self._went_well = False
        details = "\n".join(
            filter(None, (part for each in error.diagnostics for part in (str(each), each.source)))
        )
        self._say(f"{summary}:\n{textwrap.indent(details, '  ')}")


def _label(listed: Listed) -> str:
    return f"{listed.type_name} {listed.result.display_name!r} {format_value(listed.result.identity_value)}"
