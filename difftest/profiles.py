"""How much a run checks, from the least to the most."""

SMOKE, QUICK, NIGHTLY = PROFILES = ("smoke", "quick", "nightly")
