"""Runs a program with its op names bound to the reference, and records a tape."""

import contextlib
import itertools
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from difftest.cases.model import Case
from difftest.dtypes import MAX_RANK, Array, is_float
from difftest.errors import suggest
from difftest.program import nodes
from difftest.program.nodes import Call, Node, ProgramError
from difftest.program.text import render
from difftest.reference.on_parts import on_parts
from difftest.reference.step import Point, RuleError, Step, scope_of
from difftest.reference.tape import Tape
from difftest.reference.tensor import (
    ComplexResult,
    ComplexTensor,
    Tensor,
    WrongKind,
    layout,
    leaves,
    plain,
)
from difftest.spec.bind import literal_array, meaning_of
from difftest.spec.library import Library
from difftest.spec.model import Rule, Spec
from difftest.verdicts import Invalidity

MAX_STEPS = 20_000
MAX_ELEMENTS = 1 << 24

_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip
_ON_INTEGERS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod}


class Invalid(Exception):
    """Input that the op does not accept, so that no answer is right or wrong."""

    def __init__(self, reason: Invalidity) -> None:
        super().__init__(reason)
        self.reason = reason


class Rounding(Protocol):
    """Stands in for the arithmetic of a narrower dtype."""

    def constant(self, value: Array) -> Array: ...

    def result(self, step: Step, inputs: Sequence[Array], value: Array) -> Array: ...


class Interpreter:
    """With `thorough`, it also runs what this case would skip, and checks that it would fit."""

    def __init__(
        self,
        library: Library,
        rules: Mapping[str, Rule] | None = None,
        rounding: Rounding | None = None,
        thorough: bool = False,
    ) -> None:
        self.library, self.rules = library, rules or {}
        self.rounding, self.thorough = rounding, thorough
        self.tape = Tape()
        self.arguments: dict[Call, dict[str, Any]] = {}  # as each call first saw them
        self.results: dict[Node, Any] = {}  # likewise, if thorough

    def run(self, case: Case) -> Any:
        self._demand_that_chance_shows(case.program)
        scope = {}
        for name, value in case.inputs.items():
            if is_float(value):
                scope[name] = self._record(value, active=True, name=name)
                self.tape.inputs[name] = scope[name].slot
            else:
                domain = case.domains.get(name)
                outside = bool(domain and np.any((value < domain.low) | (value >= domain.high)))
                scope[name] = Tensor(value, name=name, outside=outside)
        with np.errstate(all="ignore"):
            result = self._evaluate(case.program, scope)
        if _complex_among(result):
            raise ComplexResult(f"the program gives {layout(result)}. Put it in real_and_imag().")
        tensors = [leaf for _, leaf in leaves(result) if isinstance(leaf, Tensor)]
        self.tape.outputs = [tensor.slot for tensor in tensors if tensor.kind == "float"]
        if not self.tape.outputs:
            raise ProgramError(f"the program gives {layout(result)}, and no float tensor.")
        return result

    # What the rules for control flow call.

    def decide(self, tensor: Any, kind: str) -> int:
        user = "the predicate" if kind == "mask" else "the branch index"
        if not isinstance(tensor, Tensor) or tensor.value.shape:
            raise ProgramError(f"{user} must be one scalar, not {layout(tensor)}.")
        if tensor.kind != kind:
            raise WrongKind(tensor, kind, user)
        self.tape.decisions.append(int(tensor.value))
        return int(tensor.value)

    def branch(self, chosen: int, functions: Sequence[Callable[[], Any]]) -> Any:
        if not all(map(callable, functions)):
            raise ProgramError("each branch is a lambda, as in `lambda: 2.0 * x`.")
        self.rehearse(lambda: self.alike("the branches", *(run() for run in functions)))
        return functions[chosen]()

    def rehearse(self, run: Callable[[], object]) -> None:
        """Run something for its errors alone."""
        if self.thorough:
            run()

    def alike(self, what: str, *trees: Any) -> None:
        if len(found := dict.fromkeys(map(layout, trees))) > 1:
            raise ProgramError(
                f"{what} must agree in shape and dtype, but give {' and '.join(found)}."
            )

    def unstack(self, tensor: Any) -> list[Any]:
        if not isinstance(tensor, Tensor) or not tensor.value.ndim:
            raise ProgramError(f"a tensor of rank 1 or more is needed, not {layout(tensor)}.")
        if not len(tensor.value):
            raise Invalid(Invalidity.EMPTY_AXIS)
        rows = map(np.int32, range(len(tensor.value)))
        return [self._apply("gather", params=tensor, indices=Tensor(np.array(i))) for i in rows]

    def stack(self, tensors: list[Any]) -> Any:
        if not all(isinstance(tensor, Tensor) for tensor in tensors):
            raise ProgramError(f"one tensor is needed from each step, not {layout(tensors[0])}.")
        return self._apply("stack", arrays=tensors)

    # The evaluation itself.

    def _demand_that_chance_shows(self, program: Node) -> None:
        for call in nodes.calls(program) if self.thorough else ():
            if (
                self.library[call.op].is_random
                and len(nodes.calls(program)) + (call != program) > 1
            ):
                raise ProgramError(
                    f"{call.op} is random, and its choice is read off its output. "
                    "So it must be the whole program."
                )

    def _evaluate(self, node: Node, scope: Mapping[str, Any]) -> Any:
        result = self._value_of(node, scope)
        if self.thorough:
            self.results.setdefault(node, result)
        return result

    def _value_of(self, node: Node, scope: Mapping[str, Any]) -> Any:
        match node:
            case nodes.Name(name):
                if name not in scope:
                    raise ProgramError(f"{name!r} has no value. {suggest(name, scope)}")
                return scope[name]
            case nodes.Static(value):
                return value
            case nodes.Constant(value, kind):
                return self._constant(literal_array(value, kind))
            case Call():
                return self._call(node, {n: self._evaluate(arg, scope) for n, arg in node.args})
            case nodes.Compare(symbol, left, right):
                sides = self._operands(node, [self._evaluate(s, scope) for s in (left, right)])
                if _complex_among(sides):
                    raise ProgramError(f"{_quoted(node)} compares complex numbers.")
                return Tensor(np.asarray(_COMPARISONS[symbol](*plain(sides))))
            case nodes.Lambda():
                return lambda *args: self._enter(node, args, scope)
            case nodes.Apply(function, args):
                return self._enter(function, [self._evaluate(a, scope) for a in args], scope)
            case nodes.Block(names, values, result):
                inner = dict(scope)
                for name, value in zip(names, values, strict=True):
                    inner[name] = self._evaluate(value, inner)
                return self._evaluate(result, inner)
            case nodes.Group(items):
                return tuple(self._evaluate(item, scope) for item in items)
            case nodes.Item(group, index):
                parts = self._evaluate(group, scope)
                if not isinstance(parts, list | tuple) or not -len(parts) <= index < len(parts):
                    raise ProgramError(
                        f"[{index}] picks from a tuple, and cannot from {layout(parts)}."
                    )
                return parts[index]

    def _enter(self, function: nodes.Lambda, args: Sequence[Any], scope: Mapping[str, Any]) -> Any:
        if len(args) != len(function.params):
            raise ProgramError(f"{_quoted(function)} is called with {len(args)} arguments.")
        given = dict(zip(function.params, args, strict=True))
        return self._evaluate(function.body, {**scope, **given})

    def _operands(self, node: Call | nodes.Compare, operands: Sequence[Any]) -> list[Any]:
        """The sides of an operator, all of one kind and able to broadcast."""
        reals = [o.real if isinstance(o, ComplexTensor) else o for o in operands]
        tensors = [operand for operand in reals if isinstance(operand, Tensor)]
        if not all(isinstance(operand, Tensor | int | float) for operand in reals):
            raise ProgramError(f"{_quoted(node)} is given {layout(tuple(operands))}.")
        kind = "index" if any(tensor.kind == "index" for tensor in tensors) else "float"
        for tensor in tensors:
            if tensor.kind != kind:
                raise WrongKind(tensor, kind, _quoted(node))
            if kind == "index" and any(isinstance(operand, float) for operand in operands):
                raise WrongKind(tensor, "float", _quoted(node))
        if node.symbol != "@":
            self.rehearse(lambda: _demand_that_they_broadcast(node, tensors))
            _demand_room_to_broadcast(plain(tensors))
        if kind == "index":
            return list(operands)
        return [
            self._constant(np.array(float(o))) if isinstance(o, int | float) else o
            for o in operands
        ]

    def _apply(self, op: str, **args: Any) -> Any:
        return self._call(Call(op, ()), args)

    def _call(self, call: Call, args: dict[str, Any]) -> Any:
        spec = self.library[call.op]
        rule = self.rules.get(call.op) or spec.rule
        if rule is None:
            self._note(call, {**spec.defaults, **args})
            return self._evaluate(meaning_of(call, self.library), args)
        if call.symbol:
            operands = self._operands(call, list(args.values()))
            if any(isinstance(o, Tensor) and o.kind == "index" for o in operands):
                return _integer_arithmetic(call, plain(operands))
            args = dict(zip(args, operands, strict=True))
        args = {**spec.defaults, **args}
        self._note(call, args)
        if rule.inline:
            try:
                return rule.inline.evaluate({**scope_of(rule), **args, "tape": self})
            except (TypeError, AttributeError, NameError) as error:
                raise RuleError(rule.inline.failure(error), where=rule.inline.where) from None
        if _complex_among([*args.values()]) or (spec.complex and spec.complex.only):
            spec, rule, args = _as_a_real_op(spec, rule, args)
        return self._step(call, spec, rule, args)

    def _note(self, call: Call, args: Mapping[str, Any]) -> None:
        if self.thorough and call not in self.arguments:
            self.arguments[call] = {name: plain(value) for name, value in args.items()}

    def _step(self, call: Call, spec: Spec, rule: Rule, args: dict[str, Any]) -> Any:
        if len(self.tape.steps) >= MAX_STEPS:
            raise ProgramError(f"a program may run {MAX_STEPS:,} ops at most.")
        fixed: dict[str, Any] = {}
        places: list[tuple[str, int | None]] = []
        tensors: list[Tensor] = []
        for name, value in args.items():
            parts = [(path, leaf) for path, leaf in leaves(value) if isinstance(leaf, Tensor)]
            for _, tensor in parts:
                if name not in spec.tensors:
                    raise ProgramError(f"{spec.name}'s {name} is a literal, not a tensor.")
                if spec.tensors[name] not in (tensor.kind, "any"):
                    raise WrongKind(tensor, spec.tensors[name], f"{spec.name}'s {name}")
                if tensor.outside and not rule.valid:
                    raise Invalid(_why_invalid(args))
            if parts and parts[0][1].kind == "float":
                places += [(name, path[0] if path else None) for path, _ in parts]
                tensors += [tensor for _, tensor in parts]
            elif self.rounding and isinstance(value, float):
                fixed[name] = float(self.rounding.constant(np.array(value)))
            else:
                fixed[name] = plain(value)
        active = tuple(t.active and p[0] in rule.vjp for t, p in zip(tensors, places, strict=True))
        step = Step(call, spec, rule, fixed, tuple(places), tuple(t.slot for t in tensors), active)
        inputs = [tensor.value for tensor in tensors]
        if rule.chosen:
            out = inputs[0] if rule.given_out is None else rule.given_out
            fixed["chosen"] = np.asarray(step.run(rule.chosen, step.scope(inputs) | {"out": out}))
        outputs = _forward(step, inputs, args)
        for out in outputs:
            _demand_room(out.size, out.ndim)
        self.tape.points.append(Point(inputs, outputs))
        if self.rounding and not spec.exact:
            outputs = [self.rounding.result(step, inputs, out) for out in outputs]
        results = tuple(self._record(out, any(active)) for out in outputs)
        step.outputs = tuple(result.slot for result in results)
        self.tape.steps.append(step)
        if step.is_complex:
            return ComplexTensor(*results)
        return results if step.several else results[0]

    def _constant(self, value: Array) -> Tensor:
        if not is_float(value):
            return Tensor(value)
        tensor = self._record(self.rounding.constant(value) if self.rounding else value, False)
        self.tape.constants.append(tensor.slot)
        return tensor

    def _record(self, value: Array, active: bool, name: str = "") -> Tensor:
        self.tape.values.append(value)
        return Tensor(value, len(self.tape.values) - 1, active, name)


def _quoted(node: Node) -> str:
    return f"`{render(node)[:200]}`"


def _complex_among(tree: Any) -> bool:
    return any(isinstance(leaf, ComplexTensor) for _, leaf in leaves(tree))


def _as_a_real_op(spec: Spec, rule: Rule, args: dict[str, Any]) -> tuple[Spec, Rule, Any]:
    """Each complex argument becomes a list of its parts."""
    form, joined = spec.complex, [name for name, value in args.items() if _complex_among(value)]
    if not form or not set(joined) <= set(form.tensors):
        raise ProgramError(f"{spec.name} takes no complex tensor as its {joined[-1]}.")
    parts = {name: [leaf for _, leaf in leaves(args[name])] for name in joined}
    if not joined or not all(map(_complex_among, itertools.chain(*parts.values()))):
        name = (joined or form.tensors)[0]
        raise ProgramError(f"{spec.name}'s {name} must be complex. Make it with complex(a, b).")
    shapes = tuple((name, isinstance(args[name], list | tuple)) for name in joined)
    flat = {name: [x for z in own for x in (z.real, z.imag)] for name, own in parts.items()}
    return *on_parts(spec, rule, shapes), args | flat


def _forward(step: Step, inputs: list[Array], args: Mapping[str, Any]) -> list[Array]:
    if step.rule.valid and not step.run(step.rule.valid, step.scope(inputs)):
        raise Invalid(_why_invalid(args))
    if step.rule.size:
        with contextlib.suppress(RuleError):  # `forward` says better what is wrong
            _demand_room(int(step.run(step.rule.size, step.scope(inputs))))
    elif step.spec.elementwise and len(step.fixed) + len(inputs) > 1:
        _demand_room_to_broadcast([*inputs, *step.fixed.values()])
    try:
        return step.forward(inputs)
    except RuleError as error:
        # NumPy refuses these itself, so a spec need not say that they are invalid.
        cause = error.__cause__
        if isinstance(cause, ValueError) and "zero-size array" in str(cause):
            raise Invalid(Invalidity.EMPTY_AXIS) from None
        if isinstance(cause, np.linalg.LinAlgError) and "dimensional" not in str(cause):
            raise Invalid(Invalidity.OTHER) from None
        raise


def _demand_room(size: int, rank: int = 0) -> None:
    if size > MAX_ELEMENTS:
        raise ProgramError(f"a result may have {MAX_ELEMENTS:,} elements at most, not {size:,}.")
    if rank > MAX_RANK:
        raise ProgramError(f"a result may have {MAX_RANK} axes at most, not {rank}.")


def _demand_that_they_broadcast(node: Node, tensors: Sequence[Tensor]) -> None:
    try:
        np.broadcast_shapes(*(tensor.value.shape for tensor in tensors))
    except ValueError:
        raise ProgramError(f"{_quoted(node)} cannot broadcast {layout(tensors)}.") from None


def _demand_room_to_broadcast(operands: Sequence[Any]) -> None:
    """Before the result is made, which may be too late."""
    arrays = [operand for operand in operands if isinstance(operand, np.ndarray)]
    if math.prod(array.size for array in arrays) > MAX_ELEMENTS:
        axes = itertools.zip_longest(*(array.shape[::-1] for array in arrays), fillvalue=1)
        _demand_room(math.prod(map(max, axes)))


def _why_invalid(args: Mapping[str, Any]) -> Invalidity:
    tensors = [leaf for _, leaf in leaves(tuple(args.values())) if isinstance(leaf, Tensor)]
    indices = [tensor.value for tensor in tensors if tensor.kind == "index" and tensor.value.size]
    if indices:
        return (
            Invalidity.NEGATIVE_INDEX
            if any((i < 0).any() for i in indices)
            else Invalidity.INDEX_OUT_OF_RANGE
        )
    return (
        Invalidity.EMPTY_AXIS
        if any(not tensor.value.size for tensor in tensors)
        else Invalidity.OTHER
    )


def _integer_arithmetic(call: Call, operands: Sequence[Any]) -> Tensor:
    if len(operands) == 1:
        return Tensor(np.asarray(-operands[0]))
    if call.symbol not in _ON_INTEGERS:
        raise ProgramError(f"{_quoted(call)}: integer tensors have only + - * and %.")
    return Tensor(np.asarray(_ON_INTEGERS[call.symbol](*operands)))
