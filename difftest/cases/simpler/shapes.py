"""The same program on smaller tensors, and with plainer attributes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import methodcaller
from typing import Any

import numpy as np

from difftest.cases.features import AXES, COUNTS, plain_index_type
from difftest.cases.model import Case
from difftest.cases.simpler.values import ordinary
from difftest.dtypes import Array, is_float, is_index
from difftest.program.nodes import (
    Call,
    Constant,
    Node,
    Static,
    calls,
    has_control_flow,
    map_children,
    swap,
)


def smallest_shapes(case: Case) -> Iterator[Case]:
    """The few candidates that most often do it all."""
    sizes = _sizes(case)
    for size in 1, 2:
        small = _resized(case, {old: min(old, size) or size for old in sizes}, list(case.inputs), 0)
        yield small
        if 0 in sizes and not _rigid(case):  # what fills an empty tensor must not tie with others
            yield replace(small, inputs={**small.inputs, **ordinary(small)})
    if not _rigid(case):
        yield replace(_changed(case, case.floats, np.ravel, {}), program=_of_rank_1(case.program))


def _sizes(case: Case) -> list[int]:
    return sorted({size for x in case.inputs.values() for size in x.shape}, reverse=True)


def _rigid(case: Case) -> list[str]:
    return [name for name, domain in case.domains.items() if domain.rigid and name in case.floats]


def simpler_shapes(case: Case) -> Iterator[Case]:
    for option in sorted(case.options):
        yield replace(case, options=case.options - {option})
    for name, x in case.inputs.items():
        if is_index(x) and x.dtype != (plain := plain_index_type(case)):
            yield replace(case, inputs={**case.inputs, name: x.astype(plain)})
    yield from _attributes(case)
    yield from smallest_shapes(case)
    rigid = _rigid(case)
    for old in _sizes(case):
        for new in _smaller(old):
            for start in _starts(case, old, new) if not rigid else [0]:
                yield _resized(case, {old: new}, list(case.inputs), start)
    yield from _lower_ranks(case)
    yield from _single_axes(case, rigid)
    yield from _merged_axes(case) if not rigid else ()
    for names in [case.floats, *([name] for name in case.inputs)]:
        yield _changed(case, names, np.atleast_1d, {})
    shapes = [case.inputs[name].shape for name in case.floats]
    yield _changed(case, case.floats, lambda x: np.resize(x, max(shapes, key=len)), {})


def _of_rank_1(node: Node) -> Node:
    if isinstance(node, Constant) and node.kind == "float":
        return Constant(np.ravel(node.value).tolist(), node.kind)
    return map_children(node, _of_rank_1)


def _single_axes(case: Case, rigid: list[str]) -> Iterator[Case]:
    """One axis is cut: in the tensors that begin alike, or in one alone."""
    for name, x in case.inputs.items():
        for axis, old in enumerate(x.shape if name not in rigid else ()):
            for new in _smaller(old)[:3]:
                for start in dict.fromkeys((0, max(old - new, 0))):
                    cut = partial(_cut, axis=axis, size=new, start=start)
                    for names in dict.fromkeys((_begin_alike(case, x, axis), (name,))):
                        yield _changed(case, names, cut, {old: new})


def _begin_alike(case: Case, x: Array, axis: int) -> tuple[str, ...]:
    return tuple(n for n, y in case.inputs.items() if y.shape[: axis + 1] == x.shape[: axis + 1])


def _smaller(size: int) -> list[int]:
    """A threshold is often a power of two, so those are tried before ever smaller cuts."""
    below = 1 << max(size - 1, 1).bit_length() - 1
    nearer = (below + 1, *(size - (size >> shift) for shift in (2, 4, 6))) if size > 64 else ()
    options = (1, 2, 3, 256, size // 16, size // 2, below, *nearer, size - 1) if size else (1, 2)
    return [new for new in dict.fromkeys(options) if 0 < new < (size or 3)]


def _starts(case: Case, old: int, new: int) -> list[int]:
    """Where to cut: at either end, and around the first value that is not finite."""
    starts = [0, max(old - new, 0)]
    for name in case.floats:
        x = case.inputs[name]
        if old in x.shape and len(odd := np.argwhere(~np.isfinite(x))):
            at = int(odd[0][x.shape.index(old)])
            starts[1:1] = [min(max(at - new // 2, 0), old - new), min(at, old - new)]
    return list(dict.fromkeys(starts))


def _cut(x: Array, axis: int, size: int, start: int) -> Array:
    if not x.shape[axis]:
        shape = (*x.shape[:axis], size, *x.shape[axis + 1 :])
        filler = 2 + np.arange(np.prod(shape)) % 7 if is_float(x) else np.zeros(shape)
        return filler.reshape(shape).astype(x.dtype)
    return np.asarray(np.take(x, range(start, start + size), axis, mode="clip"))


def _resized(case: Case, sizes: dict[int, int], names: Sequence[str], start: int) -> Case:
    """Every axis of a size is cut alike, since equal sizes are likely to be tied together."""

    def resize(x: Array) -> Array:
        for axis, old in enumerate(x.shape):
            x = _cut(x, axis, sizes[old], start) if old in sizes else x
        return x

    def constants(node: Node) -> Node:
        if isinstance(node, Constant):
            value = resize(np.array(node.value))
            value = (
                np.minimum(value, len(value) - 1) if node.kind == "index" and value.ndim else value
            )
            return Constant(value.tolist(), node.kind)
        return map_children(node, constants)

    return replace(_changed(case, names, resize, sizes), program=constants(case.program))


def _changed(
    case: Case, names: Sequence[str], change: Callable[[Array], Array], sizes: dict[int, int]
) -> Case:
    """Indices into an axis that changes size are kept in range."""
    inputs, domains = dict(case.inputs), dict(case.domains)
    inputs |= {name: change(inputs[name]) for name in names}
    # In control flow, an index picks a branch or counts trips, and is tied to no size.
    tied = set(names) & set(case.floats) and not has_control_flow(case.program)
    for name, domain in case.domains.items():
        if domain.kind == "index" and domain.high in sizes and tied:
            high = sizes[int(domain.high)]
            inputs[name] = np.asarray(np.clip(inputs[name], -high, high - 1), inputs[name].dtype)
            domains[name] = replace(domain, high=high)
    tangents = {n: change(t) if n in names else t for n, t in case.tangents.items()}
    return replace(case, inputs=inputs, tangents=tangents, domains=domains)


def _lower_ranks(case: Case) -> Iterator[Case]:
    """Without an axis of size 1, and with the attributes that count axes renumbered."""
    for name, x in case.inputs.items():
        for axis in (at for at, size in enumerate(x.shape) if size == 1):
            same = [n for n, y in case.inputs.items() if y.shape == x.shape]
            for names in dict.fromkeys(map(tuple, (same, _begin_alike(case, x, axis), [name]))):
                squeezed = _changed(case, names, partial(np.squeeze, axis=axis), {})
                for words in AXES, (*AXES, "batch_dims"), ():
                    yield replace(squeezed, program=_renumbered(case.program, words, axis, x.ndim))
            if name in case.floats:  # a point into it has one coordinate fewer
                points = [n for n, i in case.inputs.items() if i.ndim and not is_float(i)]
                squeezed = _changed(case, [name], partial(np.squeeze, axis=axis), {})
                yield _changed(squeezed, points, lambda i: i[..., 1:], {})


def _merged_axes(case: Case) -> Iterator[Case]:
    """Two neighbouring axes as one, for a fault that needs their elements and not their rank."""
    for shape in dict.fromkeys(case.inputs[name].shape for name in case.floats):
        names = [name for name, x in case.inputs.items() if x.shape == shape]
        for axis in (at for at in range(len(shape) - 1, 0, -1) if 1 not in shape[at - 1 : at + 1]):
            joined = (*shape[: axis - 1], shape[axis - 1] * shape[axis], *shape[axis + 1 :])
            merged = _changed(case, names, methodcaller("reshape", joined), {})
            yield replace(merged, program=_renumbered(case.program, AXES, axis, len(shape)))


def _renumbered(node: Node, words: tuple[str, ...], gone: int, rank: int) -> Node:
    def renumber(axis: Any) -> Any:
        if isinstance(axis, tuple):
            return tuple(renumber(at) for at in axis if at % rank != gone) or None
        if type(axis) is not int:
            return axis
        return axis - (axis > gone) if axis >= 0 else axis + (axis + rank < gone)

    node = map_children(node, lambda child: _renumbered(child, words, gone, rank))
    if isinstance(node, Constant) and node.kind == "float":
        shape = np.shape(node.value)
        fits = len(shape) == rank and 0 not in shape
        if not fits or not (gone or shape[gone] == 1):
            return node
        joined = (*shape[: gone - 1], -1, *shape[gone + 1 :]) if gone else shape[1:]
        return Constant(np.reshape(node.value, joined).tolist(), node.kind)
    if not isinstance(node, Call):
        return node
    args = tuple(
        (name, Static(renumber(arg.value)) if name in words and isinstance(arg, Static) else arg)
        for name, arg in node.args
    )
    return replace(node, args=args)


def _attributes(case: Case) -> Iterator[Case]:
    ranks = sorted({x.ndim for x in case.inputs.values() if x.ndim}, reverse=True)
    for call in calls(case.program):
        for at, (name, arg) in enumerate(call.args):
            if at >= call.positional and name not in COUNTS:
                without = replace(call, args=call.args[:at] + call.args[at + 1 :])
                yield replace(case, program=swap(case.program, call, without))
            if isinstance(arg, Static) and name in (*AXES, "batch_dims"):
                for value in _plainer_axes(arg.value, ranks):
                    yield replace(case, program=swap(case.program, arg, Static(value)))
            elif isinstance(arg, Static) and type(arg.value) is int:
                for value in (value for value in (1, 2) if value < abs(arg.value)):
                    yield replace(case, program=swap(case.program, arg, Static(value)))


def _plainer_axes(axis: Any, ranks: list[int]) -> Iterator[Any]:
    if type(axis) is int:
        yield from (axis + rank for rank in ranks if axis < 0 <= axis + rank)
        yield from (0, -1, 1)
    elif isinstance(axis, tuple) and all(type(at) is int for at in axis):
        yield from axis
        yield from (tuple(sorted(at % rank for at in axis)) for rank in ranks)
        yield from (axis[:at] + axis[at + 1 :] for at in range(len(axis)) if len(axis) > 2)
