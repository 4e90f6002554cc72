"""The work of the kinds of step that need more than a call to the engine."""
