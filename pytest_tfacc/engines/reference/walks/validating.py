"""Checks each block once, with whatever comes from outside it unknown, before anything is read or planned."""

from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.walks.base import Walk
from pytest_tfacc.values.value import unknown


class _Validation(Walk):
    validating = True

    def visit_resource(self, resource: Resource) -> None:
        for instance in self.instances_of(resource):
            with self.problems.gathering(repr(resource)):
                instance.preconditions()
                instance.postconditions(unknown())
                instance.validate(instance.config())


def validate(session: Session, program: Program) -> None:
    walk = _Validation(session, program, None)
    walk.run(walk.tasks_for(program.nodes).values())
    walk.problems.raise_any()
