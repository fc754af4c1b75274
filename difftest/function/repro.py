"""A finding's repro script. It imports the function, and checks it on the shrunk case."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from difftest.function import nests
from difftest.function.calling import Callee
from difftest.function.given import Sample
from difftest.triage.repro import comment, literal
from difftest.workers.scripts import OBSERVED

_MOST = 1 << 16  # elements that a script may hold

_SCRIPT = """\
import base64, importlib, sys, zlib

import numpy as np

import difftest
from difftest.targets.bridge import bridge

sys.path += {folders!r}
tensor = bridge({framework!r}).tensor
{setup}
{tensors}
try:
    difftest.assert_gradients({fn}, inputs={inputs}, {keywords})
except difftest.GradientError as error:
    sys.exit(f"{observed} {{error}}")
"""


@dataclass(frozen=True)
class Call:
    """What else `assert_gradients` was given."""

    reference: Any
    keywords: Mapping[str, Any]
    path: tuple[str, str] | None = None  # of the function, if it does not show its own


@dataclass(frozen=True)
class Code:
    """Source text, which `repr` gives without quotes."""

    text: str

    def __repr__(self) -> str:
        return self.text


def import_path(fn: Any) -> tuple[str, str] | None:
    """The module and the name by which a function can be imported, as `MyFunction.apply` too."""
    owner = getattr(fn, "__self__", None)
    named = owner if isinstance(owner, type) else fn
    module, name = getattr(named, "__module__", None), getattr(named, "__qualname__", "<")
    name = f"{name}.{fn.__name__}" if named is owner else name
    found: Any = sys.modules.get(str(module)) if module != "__main__" else None
    for part in name.split("."):
        found = getattr(found, part, None)
    return (str(module), name) if found == fn else None


def script(summary: str, subject: Callee, sample: Sample, call: Call) -> str:
    """It exits 1 while the fault stands, 0 once it is fixed, and 2 if it cannot tell."""
    given = subject.given
    paths = [import_path(fn) for fn in (subject.fn, call.reference) if fn is not None]
    paths[0] = call.path or paths[0]
    values = [x for _, x in nests.ends((given.args, given.keywords), given.bridge)]
    plain = all(id(x) in given.places or isinstance(x, int | float | str | None) for x in values)
    if not (all(paths) and plain and sum(x.size for x in sample.values) <= _MOST):
        why = "This function or its inputs cannot be written into a script. Run its test again."
        return f"{comment(summary)}\nprint({why!r})\nraise SystemExit(2)\n"

    def coded(name: str, value: Any) -> Any:
        if id(value) in given.places:
            return Code(f"t{given.places[id(value)]}")
        value = sample.sizes.get(value, value) if type(value) is int else value
        return Code(f"float({str(value)!r})") if isinstance(value, float) else value

    lines = []
    for at, (leaf, x) in enumerate(zip(given.leaves, sample.values, strict=True)):
        made = f"tensor(np.reshape({literal(x)}, {x.shape}), {subject.dtype_of(leaf)!r})"
        marked = given.bridge.marking.format(made) if given.is_marked and at in sample.wrt else made
        lines.append(f"t{at} = {marked}")
    fn, *reference = (f"importlib.import_module({p[0]!r}).{p[1]}" for p in paths if p)
    keywords = {**call.keywords, "baseline": False, "reference": Code(*reference or ["None"])}
    inputs: Any = given.keywords or given.args
    if given.keywords and given.args:
        fn, inputs = f"lambda args, named: {fn}(*args, **named)", (given.args, given.keywords)
    body = _SCRIPT.format(
        folders=sorted({folder for path in paths if path and (folder := _root(path[0]))}),
        framework=given.bridge.name,
        setup=given.bridge.setup if any("'float64'" in line for line in lines) else "",
        tensors="\n".join(lines),
        fn=fn,
        inputs=nests.mapped(inputs, coded, given.bridge),
        keywords=", ".join(f"{name}={value!r}" for name, value in keywords.items()),
        observed=OBSERVED,
    )
    return f"{comment(summary)}\n{body}"


def _root(module: str) -> str:
    """The folder that a module was imported from."""
    file = getattr(sys.modules[module], "__file__", None)
    if not file:
        return ""
    depth = module.count(".") + (Path(file).name == "__init__.py")
    return str(Path(file).parents[depth])
