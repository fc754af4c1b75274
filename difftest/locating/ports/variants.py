"""What an op would have given under another convention, or with a usual slip of porting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import special

from difftest.dtypes import Array
from difftest.errors import InputError
from difftest.function.calling import Raised
from difftest.locating.ports.pairing import Side, distance
from difftest.locating.replay import Replay
from difftest.targets.passes import Arguments, Operation, mapped

_SMALL = 1e-2  # no epsilon is larger
_GELUS: dict[str, Callable[[Array], Array]] = {
    "the exact GELU": lambda x: x * special.ndtr(x),
    "the tanh GELU": lambda x: x * special.expit(np.sqrt(8 / np.pi) * (x + 0.044715 * x**3)),
}
_GELU_DEFAULTS = " By default PyTorch has the exact one, and JAX the tanh."
_VARIANCE_DEFAULTS = " By default PyTorch divides by n - 1, and JAX by n."
_WEIGHTS = " A linear layer's weight is (out, in) in PyTorch, and (in, out) in Flax."


@dataclass(frozen=True)
class Variant:
    output: Array
    own: str  # what this side has
    other: str  # and what the other side has, if it gives this output
    remark: str = ""
    epsilon: float | None = None  # the other side's
    is_of_a_weight: bool = False


def epsilons(side: Side, operation: Operation) -> list[float]:
    """Its small numbers, as arguments or as constants."""
    constants = (v for v in operation.inputs if v.is_float and v.size == 1 and not v.carries)
    numbers = [*operation.numbers, *(side.read(v).item() for v in constants)]
    return [x for x in numbers if 0 < x <= _SMALL]


def variants(side: Side, operation: Operation, others: Sequence[float]) -> Iterator[Variant]:
    """`others` are the other side's epsilons."""
    if not operation.fn or not operation.outputs[0].is_float:
        return
    out, x = side.read(operation.outputs[0]), side.read(operation.inputs[0])
    if x.shape == out.shape:
        forms = {name: gelu(x) for name, gelu in _GELUS.items()}
        for form, another in [*forms], [*forms][::-1]:
            if distance(out, forms[form]) < distance(out, forms[another]) / 8:
                yield Variant(forms[another], form, another, _GELU_DEFAULTS)
    if operation.name in ("var", "std") and (count := x.size // out.size) > 1:
        ratio = (count / (count - 1)) ** (0.5 if operation.name == "std" else 1)
        for factor, mine, theirs in (ratio, "n", "n - 1"), (1 / ratio, "n - 1", "n"):
            words = f"a variance that divides by {mine}", f"one that divides by {theirs}"
            yield Variant(out * factor, *words, _VARIANCE_DEFAULTS)
    for own in epsilons(side, operation):
        for other in (other for other in dict.fromkeys(others) if abs(other / own - 1) > 1e-3):
            for output in _again(side, _with_number(side, operation, own, other)):
                yield Variant(output, f"the epsilon {own:.3g}", f"{other:.3g}", epsilon=other)
    for at, value in enumerate(operation.inputs):
        shape = tuple(value.tensor.shape)
        if value.is_float and len(shape) > 1 and shape[-1] == shape[-2] > 1:
            flipped = side.read(value).swapaxes(-1, -2)
            weight = value.name or f"input {at}"
            for output in _again(side, _with_input(side, operation, at, flipped)):
                words = f"the square {weight} as it is", "its transpose"
                yield Variant(output, *words, _WEIGHTS, is_of_a_weight=True)


def _with_input(side: Side, operation: Operation, at: int, x: Array) -> Operation:
    inputs, old = list(operation.inputs), operation.inputs[at]
    inputs[at] = replace(old, tensor=side.model.recorder.bridge.tensor(x, old.dtype))
    return replace(operation, inputs=inputs)


def _with_number(side: Side, operation: Operation, old: float, new: float) -> Operation:
    def changed(end: Any) -> Any:
        return new if type(end) is float and end == old else end

    for at, value in enumerate(operation.inputs):
        if value.is_float and value.size == 1 and side.read(value).item() == old:
            operation = _with_input(side, operation, at, np.full(value.tensor.shape, new))
    args, keywords = mapped((operation.template.args, dict(operation.template.keywords)), changed)
    return replace(operation, template=Arguments(args, keywords))


def _again(side: Side, operation: Operation) -> list[Array]:
    try:
        replay = Replay(operation, side.model.recorder)
        return replay.subject.in_float64().values(replay.sample)[:1]
    except (Raised, InputError):
        return []
