"""Findings, results.json, baselines, diffs and merges."""
