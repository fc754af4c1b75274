"""A run: what was asked for, its plan, its tasks, and the results that they come to."""
