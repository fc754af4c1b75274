"""A task is one op, or some random programs, in one environment."""
