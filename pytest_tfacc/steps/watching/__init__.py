"""What the runner follows from step to step, to give the checks their evidence."""
