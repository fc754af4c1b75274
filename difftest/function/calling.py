"""Calls the function or its reference on a sample."""

import types
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from difftest.dtypes import FLOAT64, FLOATS, Array, FloatType
from difftest.errors import InputError
from difftest.function import nests
from difftest.function.given import Given, Leaf, Sample, owner_of, takes
from difftest.reference.step import flatten, or_zeros
from difftest.targets.bridge import Bridge, Call, Layout, Recording, Tensors


class Raised(Exception):
    """The user's code did."""

    def __init__(self, error: BaseException, backward: bool) -> None:
        super().__init__(f"{type(error).__name__}: {str(error).strip()}")
        self.error, self.backward = error, backward


@dataclass(frozen=True)
class Way:
    """How a gradient is asked for. None of it should change the answer."""

    only: tuple[int, ...] | None = None  # the leaves that need a gradient
    output: int | None = None  # the only one that is used
    inputs: Layout = Layout.GIVEN
    cotangents: Layout = Layout.GIVEN
    backward_twice: bool = False
    call_between: bool = False  # another forward pass comes before the backward
    watched: bool = False  # whether to look for overwrites


PLAIN = Way()


@dataclass(frozen=True)
class Run:
    sample: Sample  # with its cotangents
    outputs: Sequence[Array]
    dtypes: Sequence[str]  # of the outputs
    flows: Sequence[bool]
    grads: Sequence[Array | None]  # one for each of the sample's `wrt`
    overwritten: Sequence[str] = ()  # sentences
    overwrites_cotangent: bool = False

    @property
    def filled_grads(self) -> list[Array]:
        """With zeros where there is none."""
        return or_zeros(self.grads, [self.sample.values[at] for at in self.sample.wrt])

    @property
    def gradient(self) -> Array:
        return flatten(self.filled_grads)


@dataclass(frozen=True, eq=False)
class Callee:
    fn: Callable[..., Any]
    bridge: Bridge
    given: Given
    seed: int = 0
    dtype: FloatType | None = None  # of every float tensor, if not its own
    widened: bool = False
    mode: str = ""  # if it is compiled
    _compiled: dict[object, Any] = field(default_factory=dict, init=False)

    def in_dtype(self, dtype: FloatType | None, widened: bool = False) -> "Callee":
        return replace(self, dtype=dtype, widened=widened, mode="")

    def in_float64(self) -> "Callee":
        return self.in_dtype(FLOAT64, widened=self.bridge.widens)

    def dtype_of(self, leaf: Leaf) -> str:
        return self.dtype.name if self.dtype and leaf.is_float else leaf.dtype

    def values(self, sample: Sample) -> list[Array]:
        with self._scope():
            outputs = self._call(sample)(self._tensors(sample))
            return [self.bridge.read(out) for out in outputs]

    def is_hand_written(self, sample: Sample) -> bool:
        try:
            with self._scope():
                call = self.in_dtype(self.dtype)._call(sample)
                return self.bridge.is_hand_written(call, self._tensors(sample), sample.wrt)
        except Raised:  # it cannot be traced, so it leaves the framework
            return True

    def run(self, sample: Sample, way: Way = PLAIN) -> Run:
        """If the sample has no cotangents that fit the outputs, it draws them."""
        bridge, wrt = self.bridge, way.only or sample.wrt
        with self._scope():
            tensors, call = self._tensors(sample, way.inputs), self._call(sample, way.output)
            before = [bridge.read(t) for t in tensors] if way.watched else []
            recording = bridge.record(call, tensors, wrt)
            outputs = [bridge.read(out) for out in recording.outputs]
            dtypes = [bridge.dtype_of(out) for out in recording.outputs]
            forward = self._changed(recording.inputs, before)
            if way.call_between:
                other = sample.at(0.75 * sample.x)
                bridge.record(call, self._tensors(other), wrt)
            if way.output is None and [g.shape for g in sample.cotangents] != [
                y.shape for y in outputs
            ]:
                sample = replace(sample, cotangents=self._drawn(outputs, dtypes, recording))
            seeds = sample.cotangents if way.output is None else [sample.cotangents[way.output]]
            with _caught(backward=True):
                for again in (True, False) if way.backward_twice else (False,):
                    triples = zip(seeds, dtypes, recording.outputs, strict=True)
                    cotangents = [bridge.tensor(*triple, way.cotangents) for triple in triples]
                    grads = self._backward(recording, cotangents, again)
                found = {
                    at: bridge.read(g) for at, g in zip(wrt, grads, strict=True) if g is not None
                }
            backward = [
                name for name in self._changed(recording.inputs, before) if name not in forward
            ]
            pairs = zip(cotangents, seeds, strict=True)
            seeded = way.watched and any(_differ(bridge.read(t), g) for t, g in pairs)
        passes = {"forward": forward, "backward": ["its cotangent"] * seeded + backward}
        told = [f"The {word} pass overwrites {' and '.join(n)}." for word, n in passes.items() if n]
        by_leaf = [found.get(at) for at in sample.wrt]
        return Run(sample, outputs, dtypes, recording.flows, by_leaf, told, seeded)

    def _backward(self, made: Recording, seeds: Tensors, again: bool) -> Any:
        """A module may run its forward pass again meanwhile, as checkpointing does."""
        return self._holding(made.inputs, lambda _: made.pull_back(seeds, again))

    @contextmanager
    def _scope(self) -> Iterator[None]:
        with (
            self.bridge.scope(self.dtype is FLOAT64, self.widened),
            _caught(backward=False),
            warnings.catch_warnings(action="ignore"),
        ):
            yield

    def _tensors(self, sample: Sample, layout: Layout = Layout.GIVEN) -> Tensors:
        tensors, native = [], self.bridge is self.given.bridge
        for leaf, values in zip(self.given.leaves, sample.values, strict=True):
            dtype = self.dtype_of(leaf)
            if not native and dtype.startswith("int"):
                dtype = self.bridge.index_dtype or dtype
            own = layout if leaf.is_float and not leaf.in_module else Layout.GIVEN
            tensors.append(
                self.bridge.tensor(values, dtype, leaf.original if native else None, own)
            )
        return tensors

    def _drawn(
        self, outputs: Sequence[Array], dtypes: Sequence[str], made: Recording
    ) -> list[Array]:
        """None is 1 or near 0. An output that is marked as having no gradient gets zeros."""
        random = np.random.default_rng(self.seed)
        signed = (random.uniform(-1, 1, out.shape) for out in outputs)
        drawn = (np.copysign(np.where(abs(g) < 0.5, 0.4, 0.7) + abs(g), g) for g in signed)
        return [
            FLOATS[dtype].round(g * (flows or not any(made.flows)))
            for g, dtype, flows in zip(drawn, dtypes, made.flows, strict=True)
        ]

    def _changed(self, tensors: Tensors, before: Sequence[Array]) -> list[str]:
        return [
            leaf.name
            for leaf, tensor, values in zip(self.given.leaves, tensors, before, strict=False)
            if not leaf.in_module and _differ(self.bridge.read(tensor), values)
        ]

    def _call(self, sample: Sample, output: int | None = None) -> Call:
        def call(tensors: Tensors) -> Tensors:
            result = self._holding(tensors, lambda held: self._result(tensors, held, sample.sizes))
            found = (
                end for _, end in nests.ends(result, self.bridge) if self.bridge.is_tensor(end)
            )
            tensors = list(found)
            if any("complex" in self.bridge.dtype_of(out) for out in tensors):
                raise InputError("An output is complex, and only real dtypes can be checked.")
            floats = [out for out in tensors if self.bridge.dtype_of(out) in FLOATS]
            if not floats:
                raise TypeError(
                    f"it gave {result!r:.60}, and no float tensor of {self.bridge.name}"
                )
            return floats if output is None else [floats[output]]

        if not (self.mode and self.bridge.traces_python_values):
            return call
        key = output, *sample.sizes.items()
        compiled: Call = self._compiled.setdefault(key, self.bridge.compilers()[self.mode](call))
        return compiled

    def _result(self, tensors: Tensors, modules: dict[int, Any], sizes: Any) -> Any:
        given = self.given

        def fill(name: str, value: Any) -> Any:
            if id(value) in given.places:
                return tensors[given.places[id(value)]]
            return sizes.get(value, value) if type(value) is int else modules.get(id(value), value)

        args, keywords = nests.mapped((given.args, given.keywords), fill, given.bridge)
        fn = modules.get(id(self.fn), self.fn)
        if isinstance(fn, types.MethodType) and id(fn.__self__) in modules:
            fn = types.MethodType(fn.__func__, modules[id(fn.__self__)])
        if not takes(fn, args, keywords):
            held = [t for t, leaf in zip(tensors, given.leaves, strict=True) if leaf.in_module]
            args = (*args, *held) if takes(fn, (*args, *held), keywords) else args
        if self.mode and not self.bridge.traces_python_values:
            compiled = self._compiled if fn is self.fn else {}  # a module's copy is used once
            fn = compiled.setdefault(None, self.bridge.compilers()[self.mode](fn))
        return fn(*args, **keywords)

    def _holding(self, tensors: Tensors, work: Callable[..., Any]) -> Any:
        """Gives `work` the modules with these tensors in them, by the ids of the user's own."""
        states = [
            (module, {name: tensors[at] for name, at in places.items()})
            for module, places in self.states
        ]
        ids = [id(module) for module, _ in states]
        return self.bridge.with_state(states, lambda held: work(dict(zip(ids, held, strict=True))))

    @cached_property
    def states(self) -> list[tuple[Any, dict[str, int]]]:
        """The modules in play, with the leaf that stands for each of their tensors."""
        given, own = self.given, owner_of(self.fn)
        found = [
            (module, {n: given.places[id(t)] for n, t in state.items() if id(t) in given.places})
            for module in given.modules
            if (state := self.bridge.state_of(module))
        ]
        state = self.bridge.state_of(own)
        if state and not any(own is module for module in given.modules):
            found.append((own, _paired(state, self.bridge, given)))
        return found


def _paired(state: dict[str, Any], bridge: Bridge, given: Given) -> dict[str, int]:
    """A reference that is a module gets the function's parameters: by name, or else in order."""
    leaves = {leaf.name: at for at, leaf in enumerate(given.leaves) if leaf.in_module}
    wanted = [name for name, tensor in state.items() if bridge.wants_gradient(tensor)]
    if not leaves or set(wanted) <= set(leaves):
        pairs = {name: leaves[name] for name in state if name in leaves}
    else:
        own = [
            at for at in leaves.values() if given.bridge.wants_gradient(given.leaves[at].original)
        ]
        pairs = dict(zip(wanted, own, strict=True)) if len(own) == len(wanted) else {}
    shapes = ((state[name].shape, given.leaves[at].original.shape) for name, at in pairs.items())
    if (leaves and wanted and not pairs) or any(tuple(a) != tuple(b) for a, b in shapes):
        raise InputError(
            f"reference: its parameters ({', '.join(wanted):.200}) do not pair with those of fn "
            f"({', '.join(leaves):.200}), by name or by order and shape."
        )
    return pairs


@contextmanager
def _caught(backward: bool) -> Iterator[None]:
    try:
        yield
    except (Raised, InputError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        raise Raised(error, backward) from error


def _differ(first: Array, second: Array) -> bool:
    return not np.array_equal(first, second, equal_nan=first.dtype.kind == "f")
