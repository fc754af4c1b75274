"""Checks a Python callable against an op's reference, with no YAML."""

import inspect
import itertools
import json
import keyword
import sys
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any, TypedDict, Unpack

from difftest.derivatives import WORDS, Derivative
from difftest.dtypes import FLOATS
from difftest.errors import IncompleteError, InputError, suggest
from difftest.report import terminal
from difftest.results.model import Results
from difftest.runner import direct
from difftest.runner.request import Request
from difftest.spec.library import Library, select
from difftest.spec.model import Spec
from difftest.targets import frameworks
from difftest.verdicts import DEVICES
from difftest.workers.in_process import InProcessPool

_NUMBERS = itertools.count()


class GradientError(AssertionError):
    """A failing finding. `results` holds all that results.json would."""

    def __init__(self, results: Results) -> None:
        super().__init__(terminal.findings_as_text(results))
        self.results = results


class Options(TypedDict, total=False):
    modes: str | Sequence[str]
    dtypes: str | Sequence[str]
    derivatives: str | Sequence[str]
    device: str
    draw: Mapping[str, str] | None
    seed: int
    signatures: int | None
    values: int | None


def assert_gradients(
    fn: Callable[..., Any], like: str | Path, framework: str, **options: Unpack[Options]
) -> Results:
    """As `check_gradients`, and raises GradientError if any check fails."""
    __tracebackhide__ = True
    results = check_gradients(fn, like, framework, **options)
    if results.findings:
        raise GradientError(results)
    return results


def check_gradients(
    fn: Callable[..., Any],
    like: str | Path,
    framework: str,
    *,
    modes: str | Sequence[str] = (),
    dtypes: str | Sequence[str] = ("float32", "float64"),
    derivatives: str | Sequence[str] = "vjp",
    device: str = "cpu",
    draw: Mapping[str, str] | None = None,
    seed: int = 0,
    signatures: int | None = None,
    values: int | None = None,
) -> Results:
    """Runs `fn` in this process, on the generated cases of the op or spec file `like`.

    `fn` takes that op's arguments, by name or else by position. Those that it does not take stay
    at their defaults. `draw` replaces lines of the op's draw, and `modes` defaults to eager.
    Raises InputError for a bad argument, and IncompleteError if the checks could not run.
    """
    (framework,) = _among("framework", framework, frameworks())
    known = [mode.name for mode in frameworks()[framework].modes]
    request = Request(
        targets=tuple(f"{framework}.{mode}" for mode in _among("mode", modes or known[0], known)),
        devices=_among("device", device, DEVICES),
        dtypes=_among("dtype", dtypes, FLOATS),
        derivatives=tuple(map(Derivative, _among("derivative", derivatives, WORDS))),
        seed=seed,
        signatures=signatures,
        values=values,
    )
    with (
        _spec_for(fn, str(like), framework, draw or {}) as (spec, library),
        InProcessPool() as pool,
    ):
        results = direct.check(spec, library, request, pool, framework)
    if results.run.spec_faults:
        raise InputError("\n".join(results.run.spec_faults))
    if results.run.problems:
        raise IncompleteError("\n".join(results.run.problems))
    return results


def _among(what: str, words: str | Sequence[str], known: Collection[str]) -> tuple[str, ...]:
    given = (words,) if isinstance(words, str) else tuple(words)
    for word in given:
        if word not in known:
            raise InputError(f"unknown {what} {word!r}. {suggest(str(word), known)}")
    return given


@contextmanager
def _spec_for(
    fn: Callable[..., Any], like: str, framework: str, draw: Mapping[str, str]
) -> Iterator[tuple[Spec, Library]]:
    """A spec that extends `like`, and calls `fn` through a module that exists for the while."""
    if not callable(fn):
        raise InputError(f"fn should be a function, not {fn!r:.60}.")
    library, specs = select([like])
    if len(specs) > 1:
        raise InputError(f"like should name one op, not {like!r}.")
    (parent,) = specs
    module = module_from_spec(ModuleSpec(f"difftest_subject_{next(_NUMBERS)}", None))
    vars(module)["fn"] = fn
    name, arguments = _name(fn, parent, library), _arguments(fn, parent)
    taken = [param for param in parent.params if param in arguments]
    header = (f"{p}={parent.defaults[p]!r}" if p in parent.defaults else p for p in parent.params)
    call = f"{module.__name__}.fn({', '.join(arguments.values())})"
    fixed = {p: repr(parent.defaults[p]) for p in parent.params if p not in taken}
    keys: dict[str, object] = {
        "op": f"{name}({', '.join(header)})",
        "extends": parent.name,
        "draw": {**fixed, **draw},
        "calls": {framework: {"name": name, "import": module.__name__, "call": call}},
    } | ({"examples": []} if fixed or draw else {})
    with tempfile.TemporaryDirectory(prefix="difftest-") as folder:
        path = Path(folder, f"{name}.yaml")
        path.write_text(json.dumps(keys, indent=1), encoding="utf-8")
        sys.modules[module.__name__] = module
        try:
            library = Library([*library.files.values(), path])
            yield library[name], library
        except InputError as error:
            raise InputError(str(error).replace(str(path), f"the spec for {name}")) from None
        finally:
            del sys.modules[module.__name__]


def _name(fn: Callable[..., Any], parent: Spec, library: Library) -> str:
    """Its own, unless that would hide another op."""
    owner = getattr(fn, "__self__", fn)  # as in MyFunction.apply
    name = str(getattr(owner, "__name__", ""))
    usable = name.isidentifier() and not keyword.iskeyword(name) and name not in library
    return name if usable else f"my_{parent.name}"


def _arguments(fn: Callable[..., Any], parent: Spec) -> dict[str, str]:
    """The source of each argument that `fn` takes, by the op's name for it."""
    try:
        own = list(inspect.signature(fn).parameters.values())
    except (TypeError, ValueError):  # a builtin
        return {name: name for name in parent.params if name not in parent.defaults}
    positional = [p for p in own if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    by_name = {p.name for p in own if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)}
    any_number = any(p.kind == p.VAR_POSITIONAL for p in own)
    arguments: dict[str, str] = {}
    for at, name in enumerate(parent.params):
        in_order = list(arguments.values()) == list(parent.params[:at])
        slot = positional[at] if in_order and at < len(positional) else None
        fits = slot and (slot.name == name or slot.name not in parent.params)
        if name in by_name and not (slot and slot.name == name):
            arguments[name] = f"{name}={name}"
        elif fits or (in_order and any_number and not slot):
            arguments[name] = name
        elif name not in parent.defaults:
            raise InputError(f"fn has no parameter for the {name} of {parent.header}.")
    return arguments
