"""A spec and a seed to signatures and cases, and a case to simpler ones."""
