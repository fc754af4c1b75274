"""The parameters of each native function that no spelling of it ever passes."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from benchmarks.coverage.lists import resolve
from difftest.spec.model import Spec
from difftest.spec.natives import in_full, natives_of

# They change no value: where it goes, what it is called, and older spellings of others.
_NO_ARGUMENTS = {"name", "out", "device", "out_sharding", "size_average", "reduce", "self"}


def never_passed(specs: Iterable[Spec], framework: str) -> dict[str, list[str]]:
    """Raises TypeError for a call that no signature of its function takes."""
    left: dict[str, list[set[str]]] = defaultdict(list)
    for spelling in (s for spec in specs for s in spec.calls.get(framework, ())):
        for call in (n for n in ast.walk(spelling.call.tree) if isinstance(n, ast.Call)):
            name = in_full(ast.unparse(call.func))
            is_spread = any(isinstance(arg, ast.Starred) for arg in call.args)
            if name in natives_of(spelling, framework) and not is_spread:
                left[name] += _unbound(call, name)
    return {
        name: sorted(set.intersection(*each) - _NO_ARGUMENTS)
        for name, each in sorted(left.items())
        if each
    }


def _unbound(call: ast.Call, name: str) -> list[set[str]]:
    """By the widest signature that takes the call. Empty if the function shows none."""
    every, fitting = list(_signatures(resolve(name))), []
    for signature in every:
        try:
            given = signature.bind(*call.args, **{str(word.arg): None for word in call.keywords})
        except TypeError:
            continue
        named = (p for p in signature.parameters.values() if p.default is not p.empty)
        fitting.append({p.name for p in named} - set(given.arguments))
    if every and not fitting:
        raise TypeError(f"{name} does not take `{ast.unparse(call)}`")
    return [max(fitting, key=len)] if fitting else []


def _signatures(function: Any) -> Iterator[inspect.Signature]:
    try:
        yield inspect.signature(function)
    except (TypeError, ValueError):
        if "torch" in str(getattr(function, "__module__", "")):
            from torch.fx.operator_schemas import get_signature_for_torch_op

            yield from get_signature_for_torch_op(function) or ()
