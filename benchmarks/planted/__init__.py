"""Backward rules with faults planted in them, and right ones that look odd."""
