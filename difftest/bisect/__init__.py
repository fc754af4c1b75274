"""Finds the releases of a framework in which a fault came and went."""
