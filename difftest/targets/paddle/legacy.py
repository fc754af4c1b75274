"""The functions that refuse a legacy Variable although the legacy Program has their op."""

import re

from difftest.targets.model import Harness

_UNARY = (
    *("abs", "acos", "acosh", "asin", "asinh", "atan", "atanh", "ceil", "cos", "cosh", "exp"),
    *("expm1", "floor", "log", "log10", "log1p", "log2", "logical_not", "reciprocal", "rsqrt"),
    *("sin", "sinh", "sqrt", "square", "tan", "tanh"),
)
_STAND_INS = {name: f'legacy_op("{name}")' for name in _UNARY} | {
    name: f'legacy_reduction("reduce_{name}")' for name in ("amax", "amin", "sum")
}
_CALLED_BY = {"static.nn.cond": "logical_not", "static.nn.switch_case": "logical_not"}

SHIMS = (
    "These functions refuse legacy Variables, so their ops are appended through LayerHelper: "
    + ", ".join(f"paddle.{name}" for name in sorted(_STAND_INS)),
    "paddle.static.nn.cond and switch_case run with that stand-in for paddle.logical_not",
)


def replaced(h: Harness) -> list[str]:
    """The functions that the program cannot run without a stand-in for."""
    named = re.findall(r"\bpaddle\.([\w.]+)", " ".join(h.calls))
    needed = {_CALLED_BY.get(name, name) for name in named} & set(_STAND_INS)
    return [f"paddle.{name}" for name in sorted(needed)]


def shims(h: Harness) -> list[str]:
    """Source for a context with just those stand-ins, if there are any."""
    names = (name.removeprefix("paddle.") for name in replaced(h))
    patches = ", ".join(f"{name}={_STAND_INS[name]}" for name in names)
    return [f"mock.patch.multiple(paddle, {patches})"] if patches else []
