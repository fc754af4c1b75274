"""Random programs, built from the specs' own `draw`."""
