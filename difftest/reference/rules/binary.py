"""Rules for elementwise ops of several operands."""

from typing import Any


def share_of_larger(x: Any, y: Any) -> Any:
    """How much of the gradient of `maximum(x, y)` goes to x."""
    return (x > y) + 0.5 * (x == y)
