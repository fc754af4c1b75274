"""Holds the grouping of findings into causes against fixes, each of one fault."""
