"""Tolerances, kinks and verdicts: pure functions of a truth and what a target gave."""
