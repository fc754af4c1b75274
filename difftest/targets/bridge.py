"""What a framework must offer for a user's function to be called in the user's own process."""

import copy
import importlib
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, TypeVar

import numpy as np

from difftest.dtypes import Array
from difftest.targets import BUILT_IN, frameworks

T = TypeVar("T")
NUMPY = "numpy"

Tensors = list[Any]
Call = Callable[[Tensors], Tensors]  # from every input tensor to the float outputs
Parts = tuple[Mapping[Any, Any], Callable[[list[Any]], Any]]  # of a nest, and how to rebuild it


class Layout(Enum):
    GIVEN = auto()
    STRIDED = auto()  # not contiguous
    EXPANDED = auto()  # one number in memory, as the cotangent of a sum is


@dataclass(frozen=True)
class Recording:
    """A forward pass that can be run backwards, more than once."""

    inputs: Tensors  # as the function got them
    outputs: Tensors
    flows: Sequence[bool]  # whether a gradient can flow back from each output
    # From the cotangents, and whether it will be called again. None where there is no gradient.
    pull_back: Callable[[Tensors, bool], Tensors]


class Bridge(ABC):
    name: str
    layouts: tuple[Layout, ...] = ()  # beyond the given one
    index_dtype = ""  # what the integers of another framework become, if it matters
    widens = False  # whether `scope` can turn a function's own casts into float64
    traces_python_values = False  # so that its compilers must be given tensors alone
    compiles_each_shape = False  # even in eager mode
    marking = "{}"  # source that marks a tensor as needing a gradient
    setup = ""  # source that a script needs before it makes a float64 tensor
    takes_numpy = False  # whether its functions take NumPy arrays for tensors

    @abstractmethod
    def is_tensor(self, value: Any) -> bool: ...

    @abstractmethod
    def dtype_of(self, tensor: Any) -> str: ...

    @abstractmethod
    def read(self, tensor: Any) -> Array:
        """A copy, in float64 if it holds floats."""

    @abstractmethod
    def tensor(
        self, values: Array, dtype: str, like: Any = None, layout: Layout = Layout.GIVEN
    ) -> Any:
        """A new one, on the device of `like`."""

    @abstractmethod
    def record(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> Recording: ...

    @abstractmethod
    def scope(self, float64: bool, widened: bool) -> AbstractContextManager[object]:
        """For one call: full precision, the same random numbers, and no flag left changed."""

    def adopt(self, array: Array) -> Any:
        return self.tensor(array, array.dtype.name)

    def device_of(self, tensor: Any) -> str:
        return "cpu"

    def wants_gradient(self, tensor: Any) -> bool:
        """Whether the user marked it so."""
        return False

    def is_hand_written(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> bool:
        """Whether some of the backward pass is not the framework's own."""
        return True

    def compilers(self) -> Mapping[str, Callable[[Any], Any]]:
        """By mode, other than eager."""
        return {}

    def parts(self, value: Any) -> Parts | None:
        """Of a kind of nest that the framework adds."""
        return None

    def state_of(self, value: Any) -> dict[str, Any] | None:
        """The parameters and buffers, if it is a module."""
        return None

    def with_state(
        self, states: Sequence[tuple[Any, Mapping[str, Any]]], work: Callable[[list[Any]], T]
    ) -> T:
        """Gives `work` the modules, holding other tensors. The user's own stay as they are."""
        modules = []
        for module, state in states:
            own = self.state_of(module) or {}
            modules.append(copy.deepcopy(module, {id(own[n]): t for n, t in state.items()}))
        return work(modules)


class NumPy(Bridge):
    """It has no gradients, so it can only give a reference its values."""

    name = NUMPY

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, np.ndarray | np.generic | float)

    def dtype_of(self, tensor: Any) -> str:
        return np.asarray(tensor).dtype.name

    def read(self, tensor: Any) -> Array:
        return held(np.array(tensor))

    def tensor(
        self, values: Array, dtype: str, like: Any = None, layout: Layout = Layout.GIVEN
    ) -> Any:
        return values.astype(dtype)

    def record(self, call: Call, tensors: Tensors, wrt: Sequence[int]) -> Recording:
        outputs = call(tensors)
        return Recording(tensors, outputs, [False] * len(outputs), lambda *_: [None] * len(wrt))

    @contextmanager
    def scope(self, float64: bool, widened: bool) -> Iterator[None]:
        yield


def held(array: Array) -> Array:
    return array if array.dtype.kind in "iub" else array.astype(np.float64)


def replaced(tensors: Tensors, places: Sequence[int], others: Sequence[Any]) -> Tensors:
    chosen = dict(zip(places, others, strict=True))
    return [chosen.get(at, tensor) for at, tensor in enumerate(tensors)]


@cache
def bridge(name: str) -> Bridge:
    """It imports the framework."""
    if name == NUMPY:
        return NumPy()
    found: Bridge = importlib.import_module(f"difftest.targets.{name}.bridge").BRIDGE
    return found


def imported() -> list[Bridge]:
    """Only a framework that the user has imported can have made a tensor."""
    return [bridge(name) for name in BUILT_IN if frameworks()[name].module in sys.modules]
