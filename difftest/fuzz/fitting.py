"""Writes a call of any op on a given value, with the op's own `draw` for the other arguments."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from difftest.cases.chooser import Chooser
from difftest.cases.draw import WITHIN, call_text, words
from difftest.cases.model import Code, Input
from difftest.cases.vocabulary import Vocabulary
from difftest.dtypes import Shape, broadcasts_to
from difftest.fuzz.values import Draft, Misfit, Value
from difftest.reference.tensor import leaves
from difftest.spec.model import Spec


def call_on(
    spec: Spec,
    value: Value,
    others: Sequence[Value],
    draft: Draft,
    chooser: Chooser,
    ops: Collection[str],
) -> str:
    """A further float argument is one of `others`, or a new input."""
    drawn = _draw(spec, value.shape, chooser)
    tensors = [leaf for _, leaf in leaves(list(drawn.values())) if isinstance(leaf, Input)]
    free = [t for t in tensors if t.kind == "float" and not t.rigid]
    if not free or not all(0 < tensor.size <= 200 for tensor in tensors):
        raise Misfit
    chance = chooser.random
    fed = chance.choice([tensor for tensor in free if tensor.shape == value.shape] or free)
    texts = {fed: _into_domain(_into_shape(value, fed.shape, draft, ops), fed)}
    for tensor in tensors:
        alike = [other for other in others if other.shape == tensor.shape]
        if tensor in texts:
            continue
        if tensor.kind == "mask" and not tensor.build and alike and chance.random() < 0.5:
            texts[tensor] = f"({chance.choice(alike).name} > 0)"
        elif tensor in free and not tensor.bounded and alike and chance.random() < 0.6:
            texts[tensor] = chance.choice(alike).name
        else:
            texts[tensor] = draft.input(tensor).name

    def named(argument: Any) -> Any:
        if isinstance(argument, list | tuple):
            return type(argument)(map(named, argument))
        return Code(texts[argument]) if isinstance(argument, Input) else argument

    return call_text(spec, {name: named(argument) for name, argument in drawn.items()})


def _draw(spec: Spec, shape: Shape, chooser: Chooser) -> dict[str, Any]:
    """The spec's arguments, with `shape` wherever it lets a shape be chosen."""
    usual = Vocabulary(chooser, elementwise=False)

    def shapes(
        min_rank: int = 0, max_rank: int = 6, min_size: int = 0, large: bool = True
    ) -> Shape:
        if min_rank <= len(shape) <= max_rank and min(shape, default=min_size) >= min_size:
            return shape
        return (*[2] * (min_rank - len(shape)), *(max(n, min_size) for n in shape[:max_rank]))

    square = len(shape) > 1 and shape[-1] == shape[-2]
    scope = words(chooser) | {
        "shapes": shapes,
        "square_shapes": lambda: shape if square else usual.square_shapes(),
        "matrix_shapes": lambda: shape if len(shape) > 1 else usual.matrix_shapes(),
    }
    for name, line in spec.draw.items():
        chooser.start(name)
        try:
            scope[name] = line.evaluate(scope) if name != WITHIN else None
        except Exception:
            raise Misfit from None  # `run` reports a line that fails on its own shapes
    drawn = {name: scope[name] for name in spec.params if name in spec.draw}
    if any(isinstance(leaf, Code) for _, leaf in leaves(list(drawn.values()))):
        raise Misfit
    return drawn


def _into_shape(value: Value, shape: Shape, draft: Draft, ops: Collection[str]) -> str:
    if value.shape == shape:
        return value.name
    if value.sample.size == math.prod(shape) and "reshape" in ops:
        return f"reshape({value.name}, {shape})"
    if broadcasts_to(value.shape, shape):
        return f"({draft.input(Input('float', shape)).name} * {value.name})"
    if "reduce_mean" in ops:
        return f"({draft.input(Input('float', shape)).name} + reduce_mean({value.name}))"
    raise Misfit


def _into_domain(text: str, tensor: Input) -> str:
    """Arithmetic that keeps any value well inside the bounds."""
    low, high = tensor.low, tensor.high
    if low < -10 and high > 10:
        return text
    if high - low > 100:
        edge = f"{low + 0.5} +" if low >= -10 else f"{high - 0.5} -"
        return f"(lambda u: {edge} u * u)({text})"
    return f"(lambda u: {low + (high - low) / 8} + {(high - low) * 0.75} / (u * u + 1.0))({text})"
