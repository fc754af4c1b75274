"""Changes a line of an installed framework, in this process only."""

import inspect
import textwrap
from typing import Any


def edit(function: Any, old: str, new: str) -> None:
    """In place, since the framework has registered the function here and there."""
    function = inspect.unwrap(function)
    source = textwrap.dedent(inspect.getsource(function))
    if old not in source:
        raise SystemExit(f"{function.__name__} has no {old!r} in this version.")
    made: dict[str, Any] = {}
    exec(source[source.index("def ") :].replace(old, new), function.__globals__, made)
    function.__code__ = made[function.__name__].__code__
