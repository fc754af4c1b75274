"""Which equations of a jaxpr are one call of the user's, and what that call is named."""

import importlib.util
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, takewhile
from pathlib import Path
from typing import Any

import jax
from jax.extend.core import jaxprs_in_params

from difftest.targets.jax.jaxprs import holds, is_custom
from difftest.targets.passes import OWN_FOLDER, Frame, users_frame

_JAX = f"{Path(jax.__file__).parent}/"
_LAYER_LIBRARIES = ("flax", "equinox", "haiku", "optax", "jaxtyping", "beartype")
_NAMESPACES = ("jax.nn", "jax.numpy", "jax.lax", "jax.scipy.special", "jax.numpy.linalg")
_FUNCTIONS = re.compile(r"/_src/(nn|numpy|scipy|lax|random|ops|image)/(?!control_flow)")
_SOURCE = re.compile(r"(?P<name>.*) at (?P<file>.*):(?P<line>\d+)")
_FOLLOWED = {"scan", "cond", "remat2", "checkpoint", "closed_call", "core_call"}
_JIT = {"jit", "pjit"}


@dataclass(frozen=True)
class Origin:
    frame: Frame | None  # the user's
    callers: tuple[Frame, ...]  # all outside JAX
    function: str  # the one of JAX's that they called, if it has a name

    @classmethod
    def of(cls, equation: Any) -> "Origin":
        traceback = equation.source_info.traceback
        every = (
            Frame(f.file_name, f.line_num, f.function_name)
            for f in getattr(traceback, "frames", ())
        )
        frames = list(takewhile(lambda frame: not frame.file.startswith(OWN_FOLDER), every))
        inside = list(takewhile(lambda frame: frame.file.startswith(_JAX), frames))
        callers = tuple(frame for frame in frames if not frame.file.startswith(_JAX))
        public = (f.function for f in reversed(inside) if _FUNCTIONS.search(f.file))
        function = next((name for name in public if re.fullmatch(r"[a-z]\w*", name)), "")
        return cls(
            users_frame(callers, _libraries()) or next(iter(callers), None), callers, function
        )


@cache
def _libraries() -> list[str]:
    specs = (importlib.util.find_spec(name) for name in _LAYER_LIBRARIES)
    return [f"{Path(spec.origin).parent}/" for spec in specs if spec and spec.origin]


def written_at(equation: Any) -> Frame | None:
    """The function that a jit or a custom rule holds."""
    inner = next(iter(jaxprs_in_params(equation.params)), None)
    found = _SOURCE.fullmatch(inner.debug_info.func_src_info or "") if inner else None
    return Frame(found["file"], int(found["line"]), found["name"]) if found else None


def is_users(equation: Any) -> bool:
    source = written_at(equation)
    return not (source and source.file.startswith(_JAX))


def is_followed(equation: Any) -> bool:
    """Whether it holds ops of the user's, and is none itself."""
    name = equation.primitive.name
    return name in _FOLLOWED or (name in _JIT and is_users(equation))


def grouped(equations: Sequence[Any]) -> Iterator[tuple[Origin, list[Any]]]:
    """The primitives of a function such as gelu stay together."""

    def key(equation: Any) -> tuple[Origin, object]:
        origin = Origin.of(equation)
        is_alone = is_followed(equation) or (is_custom(equation) and is_users(equation))
        together = origin.function and not is_alone
        return origin, str(equation.source_info.name_stack) if together else id(equation)

    for (origin, _), group in groupby(equations, key):
        yield origin, list(group)


def name_of(origin: Origin, equations: Sequence[Any]) -> str:
    last = equations[-1]
    source = written_at(last) if is_custom(last) or last.primitive.name in _JIT else None
    if source and (is_users(last) or not origin.function):
        return source.function
    return origin.function or str(last.primitive.name)


def scopes_of(equation: Any) -> list[str]:
    """Without the transformations around them, and without Equinox's prefix."""
    return re.sub(r"\w+\(|\)|eqx\.nn\.", "", str(equation.source_info.name_stack)).split("/")


def native_of(name: str) -> str:
    spaces = (space for space in _NAMESPACES if hasattr(sys.modules.get(space), name))
    return next((f"{space}.{name}" for space in spaces), "")


def path_of(source: Frame) -> tuple[str, str] | None:
    modules = list(sys.modules.items())
    found = (
        name for name, module in modules if vars(module or object).get("__file__") == source.file
    )
    return next(((name, source.function) for name in found), None)


def is_random(equations: Sequence[Any]) -> bool:
    return holds(equations, lambda equation: equation.primitive.name == "random_bits")
