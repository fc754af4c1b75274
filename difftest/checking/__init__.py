"""Runs cases on targets, has the answers judged, and counts what came of them."""
