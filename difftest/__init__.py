"""Checks the gradients of deep-learning frameworks against a NumPy reference."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from difftest.api import GradientError, GradientWarning, assert_gradients, check_gradients
    from difftest.api.model import locate
    from difftest.errors import IncompleteError, InputError

__all__ = [
    "GradientError",
    "GradientWarning",
    "IncompleteError",
    "InputError",
    "assert_gradients",
    "check_gradients",
    "locate",
]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    """The API is imported when it is first used, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'difftest' has no attribute {name!r}")
    return getattr(
        import_module("difftest.api.model" if name == "locate" else "difftest.api"), name
    )
