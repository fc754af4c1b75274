"""Runs a spec's `draw` to make a signature, and fills a signature to make a case."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.cases import values
from difftest.cases.chooser import Chooser, generator
from difftest.cases.complex_inputs import made_complex
from difftest.cases.control import ControlVocabulary
from difftest.cases.model import (
    ATTRIBUTE_TENSORS,
    DYNAMIC,
    STATEFUL,
    STRIDED,
    Case,
    Code,
    Input,
    Signature,
)
from difftest.cases.vocabulary import Vocabulary
from difftest.dtypes import FloatType, Shape, is_float
from difftest.program.nodes import (
    Apply,
    Lambda,
    Name,
    Node,
    ProgramError,
    free_names,
    has_control_flow,
    substitute,
    walk,
)
from difftest.program.parse import NUMBERS, parse
from difftest.program.text import Printer, bracket, render
from difftest.spec.bind import read_program
from difftest.spec.expression import SpecError
from difftest.spec.library import Library
from difftest.spec.model import Spec

WITHIN = "within"  # the line of `draw` that puts the call, as `out`, inside a larger program


def words(chooser: Chooser, elementwise: bool = False) -> dict[str, Any]:
    """All that a line of `draw` can name, beside the lines above it."""
    scope: dict[str, Any] = {"np": np, "math": math, **NUMBERS}
    for vocabulary in Vocabulary(chooser, elementwise), ControlVocabulary(chooser):
        scope |= {name: getattr(vocabulary, name) for name in dir(vocabulary) if name[0] != "_"}
    return scope


def draw_signature(
    spec: Spec,
    library: Library,
    seed: int,
    index: int,
    consumer: bool = True,
    is_complex: bool = False,
) -> Signature:
    """Signature number `index`. Every fourth has neighbours that a compiler can fuse it with."""
    chooser = Chooser(seed, spec.name, index)
    scope = words(chooser, spec.elementwise)
    inputs: dict[str, Input] = {}
    for name, line in spec.draw.items():
        chooser.start(name)
        try:
            scope[name] = line.evaluate(scope)
        except SpecError:
            raise
        except Exception as error:
            raise line.failure(error, ".") from None
        _name_tensors(scope[name], name, inputs)
    for name in set(spec.maskable) & set(inputs):
        inputs[name].maskable = True
    drawn = {name: scope[name] for name in spec.params if name in spec.draw}
    # Half of the small ones have neighbours, and a quarter one tensor passed twice.
    turn = chooser.pick((0, 2, 6, 7)) if chooser.is_small else index % 8
    fused = turn % 4 == 2 and WITHIN not in spec.draw and not spec.is_random
    if turn == 7:
        drawn = _with_one_passed_twice(drawn)
    if spec.complex and (is_complex or spec.complex.only):
        drawn = made_complex(drawn, spec.complex.tensors, inputs, conjugated=turn % 4 == 2)
    try:
        text = call_text(spec, _with_producer(drawn) if fused else drawn)
        if WITHIN in spec.draw:
            text = render(_place(parse(text), parse(argument_text(scope[WITHIN]))))
        elif fused and consumer and turn == 6:
            text = f"{text} * 0.5 + 1.0"
        program = read_program(text, library)
        if unknown := [name for name in free_names(program) if name not in inputs]:
            raise ProgramError(f"{text} reads {unknown[0]!r}, which draw does not make a tensor.")
        if not any(inputs[name].kind == "float" for name in free_names(program)):
            raise ProgramError(f"{text} reads no float tensor, so it has no derivative.")
    except ProgramError as error:
        raise SpecError(f"{spec.where}: {error}") from None
    used = {name: inputs[name] for name in inputs if name in free_names(program)}
    return Signature(spec.name, index, program, used, _options(chooser, program))


def draw_case(
    signature: Signature, dtype: FloatType, seed: int, number: int, outputs: Sequence[Shape]
) -> Case:
    """Value set `number`, for a program whose float outputs have the shapes `outputs`."""
    random = generator(seed, signature.op, signature.index, number)
    inputs, kind = values.fill(signature.inputs, dtype, number, random)
    turn = number + signature.index
    cotangents = tuple(values.direction(random, shape, dtype, turn) for shape in outputs)
    floats = {name: x.shape for name, x in inputs.items() if is_float(x)}
    tangents = {n: values.direction(random, shape, dtype, turn + 1) for n, shape in floats.items()}
    options, domains = signature.options, signature.inputs
    return Case(signature.program, dtype, inputs, cotangents, tangents, options, domains, kind)


def call_text(spec: Spec, args: dict[str, Any]) -> str:
    """The call of an op, without the arguments that are at their defaults."""
    parts, named = [], False
    for name in spec.params:
        text = argument_text(args[name]) if name in args else None
        if name in spec.defaults:
            named = True
            if text is None or text == Printer().literal(spec.defaults[name]):
                continue
        parts.append(f"{name}={text}" if named else str(text))
    return f"{spec.name}({', '.join(parts)})"


def argument_text(value: Any) -> str:
    match value:
        case Input():
            return value.name
        case Code():
            return value.text
        case list() | tuple():
            return bracket([argument_text(item) for item in value], isinstance(value, list))
        case np.generic() | np.ndarray():
            return argument_text(value.tolist())
        case None | bool() | int() | float() | str():
            return Printer().literal(value)
    raise ProgramError(f"draw gave {value!r}, which is neither a tensor nor a literal.")


def _name_tensors(value: Any, name: str, inputs: dict[str, Input]) -> None:
    if isinstance(value, Input) and not value.name:
        value.name = name
        inputs[name] = value
    elif isinstance(value, list | tuple):
        for at, item in enumerate(value):
            _name_tensors(item, f"{name}{at}", inputs)


def _with_producer(drawn: dict[str, Any]) -> dict[str, Any]:
    """Arithmetic on the first tensor that has no domain to leave."""
    for name, value in drawn.items():
        floats = isinstance(value, Input) and value.kind == "float"
        if floats and not (value.bounded or value.build or value.strict):
            return drawn | {name: Code(f"{value.name} * 1.3 + 0.7")}
    return drawn


def _with_one_passed_twice(drawn: dict[str, Any]) -> dict[str, Any]:
    """The first tensor stands in for the next that is drawn alike."""
    free = {
        name: value
        for name, value in drawn.items()
        if isinstance(value, Input) and value.kind == "float" and not value.build
    }
    for (_, first), (name, other) in itertools.combinations(free.items(), 2):
        if vars(first) | {"name": ""} == vars(other) | {"name": ""}:
            return drawn | {name: first}
    return drawn


def _place(call: Node, context: Node) -> Node:
    if sum(isinstance(node, Name) and node.name == "out" for node in walk(context)) > 1:
        return Apply(Lambda(("r",), substitute(context, {"out": Name("r")})), (call,))
    return substitute(context, {"out": call})


def _options(chooser: Chooser, program: Node) -> frozenset[str]:
    chooser.start("options")
    chosen = {
        chooser.pick((None, None, None, STRIDED, None), in_order_first=True),
        chooser.pick((None,) * 5 + (DYNAMIC,), in_order_first=True),
        chooser.pick((None, None, None, None, *ATTRIBUTE_TENSORS), in_order_first=True),
    }
    if chooser.is_small:  # two in five then have each
        chosen |= {chooser.pick((None, None, None, option)) for option in (STRIDED, DYNAMIC)}
    if has_control_flow(program):
        chosen.add(chooser.pick((None, STATEFUL, None), in_order_first=True))
    return frozenset(option for option in chosen if option)
