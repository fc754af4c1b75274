"""The inputs that a user gave, as a list of tensors and the nests around them."""

import inspect
from collections import UserDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from difftest.dtypes import FLOATS, Array
from difftest.errors import InputError
from difftest.function import nests
from difftest.reference.step import flatten, unflatten
from difftest.targets import bridge as bridges
from difftest.targets.bridge import Bridge, replaced
from difftest.targets.passes import Arguments


@dataclass(frozen=True)
class Leaf:
    """One tensor."""

    name: str
    dtype: str
    original: Any
    in_module: bool = False

    @property
    def is_float(self) -> bool:
        return self.dtype in FLOATS

    @property
    def eps(self) -> float:
        return FLOATS[self.dtype].eps


@dataclass(frozen=True, eq=False)
class Sample:
    """Values for every leaf, and a cotangent for every float output once those are known."""

    values: Sequence[Array]
    wrt: tuple[int, ...]  # the leaves whose gradients are checked
    cotangents: Sequence[Array] = ()
    sizes: Mapping[int, int] = field(default_factory=dict)  # Python numbers that shrinking changed

    @cached_property
    def x(self) -> Array:
        """The values of `wrt`, flat."""
        return flatten([self.values[at] for at in self.wrt])

    def split(self, flat: Array) -> list[Array]:
        return unflatten(flat, [self.values[at].shape for at in self.wrt])

    def at(self, x: Array) -> "Sample":
        return replace(self, values=replaced(list(self.values), self.wrt, self.split(x)))

    def with_value(self, leaf: int, value: Array) -> "Sample":
        return replace(self, values=replaced(list(self.values), [leaf], [value]))


class Given:
    """A tensor that comes twice is one leaf."""

    def __init__(self, fn: Callable[..., Any], inputs: Any, framework: str | None) -> None:
        arguments = arguments_of(fn, inputs)
        self.args, self.keywords = arguments.args, dict(arguments.keywords)
        self.names = _names(fn, len(self.args))
        self.bridge = _bridge_of([owner_of(fn), self.args, self.keywords], framework)
        self.leaves: list[Leaf] = []
        self.places: dict[int, int] = {}  # of each leaf, by the id of what was given
        self.modules: list[Any] = []
        named = [*zip(self.names, self.args, strict=True), *self.keywords.items()]
        ends = [end for name, value in named for end in nests.ends(value, self.bridge, name)]
        adopts = self.bridge.takes_numpy or not any(self.bridge.is_tensor(x) for _, x in ends)
        for name, value in ends:
            if isinstance(value, np.ndarray) and adopts:
                self._add(name, value, self.bridge.adopt(value))
            elif self.bridge.is_tensor(value):
                self._add(name, value, value)
        for name, value in *ends, ("", owner_of(fn)):
            if (state := self.bridge.state_of(value)) is not None:
                self.modules.append(value)
                for key, tensor in state.items():
                    self._add(nests.joined(name, key), tensor, tensor, in_module=True)

    def _add(self, name: str, given: Any, tensor: Any, in_module: bool = False) -> None:
        dtype = self.bridge.dtype_of(tensor)
        if dtype.startswith("complex"):
            raise InputError(f"inputs: {name} is {dtype}, and only real dtypes can be checked.")
        readable = dtype in FLOATS or dtype.startswith(("int", "uint", "bool"))
        if not readable and self.bridge.wants_gradient(tensor):
            raise InputError(f"inputs: {name} is {dtype}. Use one of {', '.join(FLOATS)}.")
        if readable and id(given) not in self.places:
            self.places[id(given)] = len(self.leaves)
            taken = any(leaf.name == name for leaf in self.leaves)
            self.leaves.append(Leaf(f"self.{name}" if taken else name, dtype, tensor, in_module))

    def sample(self) -> Sample:
        """The gradients are those of the marked arguments, or else of every float argument."""
        floats = [(at, leaf) for at, leaf in enumerate(self.leaves) if leaf.is_float]
        wrt = tuple(
            at
            for at, leaf in floats
            if self.bridge.wants_gradient(leaf.original) or not (leaf.in_module or self.is_marked)
        )
        values = [self.bridge.read(leaf.original) for leaf in self.leaves]
        if not any(values[at].size for at in wrt):
            raise InputError("inputs: there is no float tensor with elements to differentiate by.")
        return Sample(values, wrt)

    def named(self, leaves: Iterable[int]) -> str:
        return ", ".join(self.leaves[at].name for at in leaves)

    @cached_property
    def is_marked(self) -> bool:
        arguments = (leaf for leaf in self.leaves if not leaf.in_module)
        return any(self.bridge.wants_gradient(leaf.original) for leaf in arguments)

    @cached_property
    def device(self) -> str:
        return max(self.bridge.device_of(leaf.original) for leaf in self.leaves)


def owner_of(fn: Any) -> Any:
    """The module, if it is one of its methods."""
    return fn.__self__ if inspect.ismethod(fn) else fn


def signature_of(fn: Any) -> inspect.Signature | None:
    try:
        return inspect.signature(_telling(fn))
    except (TypeError, ValueError):  # a builtin
        return None


def _telling(fn: Any) -> Any:
    """A module has the parameters of its `forward`, and so has a custom function's `apply`."""
    if isinstance(fn, partial):
        return partial(_telling(fn.func), *fn.args, **fn.keywords)
    owner = getattr(fn, "__self__", None)
    if not (isinstance(owner, type) and hasattr(owner, "forward") and fn.__name__ == "apply"):
        return getattr(fn, "forward", fn)
    has_context = "setup_context" not in vars(
        next(c for c in owner.__mro__ if "forward" in vars(c))
    )
    return partial(owner.forward, None) if has_context else owner.forward


def takes(fn: Any, args: Sequence[Any], keywords: Mapping[str, Any]) -> bool:
    try:
        if signature := signature_of(fn):
            signature.bind(*args, **keywords)
    except TypeError:
        return False
    return True


def demand_fit(word: str, fn: Any, args: Sequence[Any], keywords: Mapping[str, Any]) -> None:
    if not takes(fn, args, keywords):
        count = len(args) + len(keywords)
        raise InputError(
            f"{word} takes {signature_of(fn)}, and cannot be called with {count} inputs. "
            "Give a tuple with one input for each parameter, or a dict by their names."
        )


def left_at_defaults(fn: Any, given: int, keywords: Sequence[str]) -> list[str]:
    """The parameters that a call with so many positional arguments and these keywords omits."""
    signature = signature_of(fn)
    params = list(signature.parameters.values()) if signature else []
    return [
        param.name
        for at, param in enumerate(params)
        if param.default is not param.empty
        and param.name not in (*keywords, *getattr(fn, "keywords", ()))
        and (at >= given or param.kind is param.KEYWORD_ONLY)
    ]


def arguments_of(fn: Any, inputs: Any) -> Arguments:
    if isinstance(inputs, Arguments):
        return inputs
    if type(inputs) in (tuple, list):
        return Arguments(tuple(inputs))
    is_named = isinstance(inputs, dict | UserDict) and all(isinstance(key, str) for key in inputs)
    return (
        Arguments((), dict(inputs)) if is_named and takes(fn, (), inputs) else Arguments((inputs,))
    )


def _names(fn: Any, count: int) -> list[str]:
    signature = signature_of(fn)
    params = signature.parameters.values() if signature else ()
    own = [p.name for p in params if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    return [own[at] if at < len(own) else f"input{at}" for at in range(count)]


def bridges_in(nest: Any) -> list[Bridge]:
    """Of the frameworks whose tensors or modules it holds."""
    return [
        bridge
        for bridge in bridges.imported()
        if any(
            bridge.is_tensor(end) or bridge.state_of(end) is not None
            for _, end in nests.ends(nest, bridge)
        )
    ]


def _bridge_of(nest: Any, framework: str | None) -> Bridge:
    found = bridges_in(nest)
    names = [bridge.name for bridge in found]
    if len({*names, *filter(None, [framework])}) > 1:
        wanted = f", but framework is {framework!r}" if framework else ". Use one framework"
        raise InputError(f"inputs: the tensors are of {' and '.join(names)}{wanted}.")
    if not (found or framework):
        raise InputError(
            "inputs: there is no tensor of TensorFlow, PyTorch, JAX or Paddle. "
            "For NumPy arrays, name the function's framework with framework=."
        )
    return found[0] if found else bridges.bridge(str(framework))
