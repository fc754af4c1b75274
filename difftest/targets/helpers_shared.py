"""Helpers that every framework has. This file is read, never imported."""

from typing import Any


def on_copies(f: Any) -> Any:
    """A leaf may not be changed in place."""
    return lambda *args: f(*[t.clone() for t in args])


def totals(answers: Any) -> Any:
    """The sum of several lists of derivatives, in which None stands for zero."""
    given = ([t for t in parts if t is not None] for parts in zip(*answers))
    return [sum(parts[1:], parts[0]) if parts else None for parts in given]
