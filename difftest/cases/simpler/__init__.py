"""Candidates for a simpler case, boldest first. They need not be valid: the shrinker checks."""
