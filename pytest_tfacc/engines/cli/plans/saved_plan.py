"""A plan that the CLI has saved: its JSON form, completed from the private file where that can be read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.job import Job
from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.plans.json_plan import Json, prior_objects, read_plan
from pytest_tfacc.engines.cli.plans.planfile import PlanFile
from pytest_tfacc.engines.cli.statefile import Document, Entry
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.plan import Change, Plan
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.values.value import null


@dataclass(frozen=True)
class SavedPlan:
    job: Job
    path: Path
    document: Json
    """What `show -json` printed."""
    file: PlanFile

    @property
    def prior_sources(self) -> dict[str, str]:
        """The address of the provider of each object in the refreshed state."""
        objects = prior_objects(self.document)
        return {str(parse_address(each["address"])): each["provider_name"] for each in objects}

    def decode(self) -> Plan:
        schemas, stored, refreshed = self.job.schemas, self.file.stored, self.file.refreshed
        plan = read_plan(self.document, schemas, self.file.values)
        if stored is None or refreshed is None:
            return replace(plan, prior_state=self._with_stored_details(plan))
        # The JSON state has no private data and no dynamic types, and the JSON of a destroy has no drift.
        prior_state = statefile.decode_state(refreshed, schemas)
        is_unchanged = stored.get("resources") == refreshed.get("resources")
        drift = () if is_unchanged else drift_between(statefile.decode_state(stored, schemas), prior_state)
        return replace(plan, prior_state=prior_state, drift=tuple(drift))

    def state_before(self, plan: Plan) -> Document:
        """The state that applying `plan` starts from."""
        if self.file.refreshed is not None:
            return self.file.refreshed
        entries, sources = [], self.prior_sources
        for found, entry in self._with_entries(plan):
            source = sources[str(found.address)]
            bare = Entry(found.address, {"mode": found.address.mode, "provider": f'provider["{source}"]'}, {})
            entries.append((entry or bare).holding(found, self.job.schemas.of(source, found.address)))
        deposed = [entry for entry in statefile.entries(self.job.state) if entry.is_deposed]
        return statefile.from_entries(self.job.state, [*entries, *deposed])

    def _with_stored_details(self, plan: Plan) -> State:
        objects = (entry.add_details(found) if entry else found for found, entry in self._with_entries(plan))
        return State(objects, plan.prior_state.output_values, plan.prior_state.deposed)

    def _with_entries(self, plan: Plan) -> Iterator[tuple[ResourceObject, Entry | None]]:
        """Each refreshed object, and what the state that the CLI was given holds about it."""
        known = {str(each.address): each for each in statefile.entries(self.job.state) if not each.is_deposed}
        earlier = {change.address: change.moved_from for change in plan.changes if change.moved_from}
        # The plan of a destroy does not say what it moved.
        unclaimed = [entry for address, entry in known.items() if address not in plan.prior_state]
        by_id = {(each.instance.get("attributes") or {}).get("id"): each for each in unclaimed}
        for address, found in plan.prior_state.objects.items():
            same = by_id.get(found.id) if found.id else None
            yield found, known.get(earlier.get(address, address), same)


def drift_between(stored: State, refreshed: State) -> Iterator[Change]:
    for address, before in stored.objects.items():
        if before.address.mode is ResourceMode.MANAGED:
            after = refreshed.objects.get(address)
            if after is None:
                yield Change(address, "delete", before.value, null(before.schema.type), before.schema)
            elif after.value != before.value:
                yield Change(address, "update", before.value, after.value, before.schema)
