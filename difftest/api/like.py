"""Checks a callable on the generated cases of an op that it is like."""

import inspect
import itertools
import json
import keyword
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

import numpy as np

from difftest.cases.model import Case
from difftest.dtypes import FLOAT64
from difftest.errors import InputError
from difftest.function.given import left_at_defaults, signature_of, takes
from difftest.function.repro import import_path
from difftest.reference.truth import Truth
from difftest.results.model import Results
from difftest.runner import direct
from difftest.runner.request import Request
from difftest.spec.bind import read_program
from difftest.spec.library import Library, select
from difftest.spec.model import Spec
from difftest.spec.reserved import RESERVED_NAMES
from difftest.workers.in_process import InProcessPool

_NUMBERS = itertools.count()


def check(
    fn: Callable[..., Any], like: str, framework: str, request: Request, draw: Mapping[str, str]
) -> Results:
    library, parent = _one_op(like)
    arguments = _arguments(fn, parent)
    names = _known_names(fn, framework, request) or (_name(fn, parent, library),) * 2
    with (
        _spec_for(fn, parent, library, framework, names, arguments, draw) as (spec, library),
        InProcessPool() as pool,
    ):
        results = direct.check(spec, library, request, pool, framework)
    by_name = [name for name, source in arguments.items() if source != name]
    notes = results.run.notes
    if unused := left_at_defaults(fn, len(arguments) - len(by_name), by_name):
        notes += (f"Never exercised, and left at their defaults: {', '.join(unused)}.",)
    return results.model_copy(update={"run": results.run.model_copy(update={"notes": notes})})


def as_reference(like: str) -> Callable[..., Any]:
    """The op's value as a NumPy function."""
    library, spec = _one_op(like)

    def reference(*args: Any, **keywords: Any) -> Any:
        named = dict(zip(spec.params[: len(args)], args, strict=True)) | keywords
        tensors = {name: x for name, x in named.items() if isinstance(x, np.ndarray)}
        texts = (f"{name}={name if name in tensors else repr(x)}" for name, x in named.items())
        program = read_program(f"{spec.name}({', '.join(texts)})", library)
        truth = Truth(Case(program, FLOAT64, tensors), library)
        if truth.invalid:
            raise ValueError(f"{spec.name} does not take them: {truth.invalid}")
        return truth.tape.forward()

    return reference


def _one_op(like: str) -> tuple[Library, Spec]:
    library, specs = select([like])
    if len(specs) > 1:
        some = ", ".join(spec.name for spec in specs[:8])
        raise InputError(f"like should name one op, not {like!r}, which stands for {some}.")
    return library, specs[0]


def _known_names(
    fn: Callable[..., Any], framework: str, request: Request
) -> tuple[str, str] | None:
    """The op and spelling under which `run` knows this function, so that ids are the same."""
    if not (path := import_path(fn)):
        return None
    called = f"{path[0].rpartition('.')[2]}.{path[1]}"
    own = select(request.specs)[1] if request.specs else ()
    calls = (
        (spec.name, spelling.name, spelling.call.text.partition("(")[0])
        for spec in own
        for spelling in spec.calls.get(framework, ())
        if spec.own_calls
    )
    entries = ((e.op, e.spelling, e.spelling) for e in request.baseline if e.framework == framework)
    fitting = (found[:2] for found in (*calls, *entries) if f".{found[2]}".endswith(f".{called}"))
    return next(fitting, None)


@contextmanager
def _spec_for(
    fn: Callable[..., Any],
    parent: Spec,
    library: Library,
    framework: str,
    names: tuple[str, str],
    arguments: Mapping[str, str],
    draw: Mapping[str, str],
) -> Iterator[tuple[Spec, Library]]:
    """A spec that extends `parent`, and calls `fn` through a module that exists for the while."""
    module = module_from_spec(ModuleSpec(f"difftest_subject_{next(_NUMBERS)}", None))
    vars(module)["fn"] = fn
    name, spelling = names
    taken = [param for param in parent.params if param in arguments]
    header = (f"{p}={parent.defaults[p]!r}" if p in parent.defaults else p for p in parent.params)
    call = f"{module.__name__}.fn({', '.join(arguments.values())})"
    fixed = {p: repr(parent.defaults[p]) for p in parent.params if p not in taken}
    keys: dict[str, object] = {
        "op": f"{name}({', '.join(header)})",
        "extends": parent.name,
        "draw": {**fixed, **draw},
        "calls": {framework: {"name": spelling, "import": module.__name__, "call": call}},
    } | ({"examples": []} if fixed or draw else {})
    with tempfile.TemporaryDirectory(prefix="difftest-") as folder:
        path = Path(folder, f"{name}.yaml")
        path.write_text(json.dumps(keys, indent=1), encoding="utf-8")
        sys.modules[module.__name__] = module
        try:
            library = Library([*library.files.values()], over=path)
            yield library[name], library
        except InputError as error:
            raise InputError(str(error).replace(str(path), f"the spec for {name}")) from None
        finally:
            del sys.modules[module.__name__]


def _name(fn: Callable[..., Any], parent: Spec, library: Library) -> str:
    """Its own, unless that would hide another op."""
    owner = getattr(fn, "__self__", fn)  # as in MyFunction.apply
    name = str(getattr(owner, "__name__", ""))
    usable = name.isidentifier() and not keyword.iskeyword(name)
    usable = usable and name not in {*RESERVED_NAMES, *library.files, parent.name}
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
    by_name = {name for name, source in arguments.items() if source != name}
    if not takes(fn, [None] * (len(arguments) - len(by_name)), dict.fromkeys(by_name)):
        raise InputError(
            f"fn takes {signature_of(fn)}, and cannot be called with the arguments of "
            f"{parent.header}. Wrap it in a lambda that gives it the rest."
        )
    return arguments
