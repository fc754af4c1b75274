"""The words of `draw` for shapes, attributes and tensors."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from difftest.cases import matrices
from difftest.cases.chooser import Chooser
from difftest.cases.model import Input
from difftest.cases.values import LADDER_SIZE
from difftest.dtypes import INTEGERS, MAX_RANK, Array, Shape

MAX_ELEMENTS = 1 << 22
LONG = 4096  # kernels change here, and again at 65,536

# Ranks, and the odd kinds of shape. Costly targets see only the first few.
_SHAPES: tuple[int | str, ...] = (
    2, "long", 3, 1, 0, 5, "ones", "empty", 4, 2, 6, 3, "longer", 1, 5, "ones", 2, "wide", 4, 3,
)  # fmt: skip


class Vocabulary:
    """Each public method is a word."""

    def __init__(self, chooser: Chooser, elementwise: bool) -> None:
        self._chooser, self._elementwise = chooser, elementwise

    def one_of(self, *options: Any) -> Any:
        return self._chooser.pick(options)

    def usually(self, usual: Any, other: Any) -> Any:
        """The first for two signatures in three, the first signature among them."""
        return self._chooser.pick((usual, other, usual), in_order_first=True)

    def integers(self, low: int, high: int) -> int:
        """Both ends are included."""
        picked = self._chooser.pick(range(low, high + 1))
        return low if self._chooser.is_small and self._chooser.random.random() < 0.5 else picked

    def numbers(self, low: float = -math.inf, high: float = math.inf) -> float:
        """A parameter: whole, fractional, zero or negative, and exact in every dtype."""
        options = (0.5, 2.0, -1.0, 0.0, 3.0, 1.0, -2.5, 0.25)
        return self._chooser.pick([x for x in options if low <= x <= high] or [low])

    def shapes(
        self, min_rank: int = 0, max_rank: int = 6, min_size: int = 0, large: bool = True
    ) -> Shape:
        """Ranks 0 to 6, sizes 0 and 1, all sizes distinct, and a few long tensors."""
        if self._elementwise and self._chooser.index == 0 and min_rank <= 1 <= max_rank:
            return (LADDER_SIZE,)
        if self._chooser.is_small:
            rank = min(min_rank + self._chooser.pick((0, 1, 0, 2)), max_rank)
            return tuple(max(self._chooser.random.randint(1, 3), min_size) for _ in range(rank))
        allowed = [
            kind
            for kind in _SHAPES
            if (min_rank <= kind <= max_rank if isinstance(kind, int) else max_rank > 0)
            and (large or kind not in ("long", "longer", "wide"))
            and (min_size == 0 or kind != "empty")
        ]
        kind, random = self._chooser.pick(allowed, in_order_first=True), self._chooser.random
        lowest = max(min_rank, 1)
        rank = kind if isinstance(kind, int) else random.randint(lowest, max(lowest, 3))
        rank = min(rank, max_rank)
        if rank <= 4:
            sizes = random.sample(range(2, 8 if rank <= 2 else 6), rank)
        else:
            sizes = [random.choice((1, 2, 2, 2, 3)) for _ in range(rank)]
        if kind in ("long", "longer"):
            sizes = [random.choice((1, 2)) for _ in range(max(lowest, min(rank, 2)))]
        if isinstance(kind, str):
            odd = {"ones": 1, "empty": 0, "wide": 33, "long": LONG + 3, "longer": 65536 + 5}
            sizes[random.randrange(len(sizes))] = odd[kind]
        return tuple(max(size, min_size) for size in sizes)

    def broadcastable(self, shape: Sequence[int], grow: bool = True) -> Shape:
        """A shape that broadcasts with `shape`. Without `grow`, it broadcasts to it."""
        ways = ("same", "ones", "suffix", "same", "scalar", "grow" if grow else "ones")
        way, random = self._chooser.pick(ways, in_order_first=True), self._chooser.random
        match way:
            case "ones":
                return tuple(random.choice((1, size)) for size in shape)
            case "suffix":
                return tuple(shape[random.randint(min(1, len(shape)), len(shape)) :])
            case "scalar":
                return ()
            case "grow" if len(shape) < 6:
                return (2, *(3 if size == 1 else random.choice((1, size)) for size in shape))
        return tuple(shape)

    def resized(self, shape: Sequence[int], axis: int, size: int) -> Shape:
        return tuple(size if at == axis % len(shape) else old for at, old in enumerate(shape))

    def square_shapes(self) -> Shape:
        """Sizes 1 to 5, alone or in a batch."""
        size = self._chooser.pick((3, 2, 4, 1, 5), in_order_first=True)
        return *self._chooser.pick(((), (3,), (), (2, 2)), in_order_first=True), size, size

    def matrix_shapes(self) -> Shape:
        """Square, tall and wide."""
        *batch, size, _ = self.square_shapes()
        other = self._chooser.pick((size, size % 5 + 1, (size + 2) % 5 + 1), in_order_first=True)
        return *batch, size, other

    def axis_of(self, shape: Sequence[int], first: int = 0) -> int:
        """One axis from `first` on, counted from either end."""
        rank = len(shape)
        axis = self._chooser.pick(range(first, rank))
        if max(shape[first:]) >= LONG and self._along_the_long_axis():
            axis = max(range(first, rank), key=shape.__getitem__)
        return axis - rank if self._chooser.pick((False, True)) else axis

    def axes(self, shape: Sequence[int]) -> int | tuple[int, ...] | None:
        """None, one axis, or a tuple of axes, each counted from either end."""
        rank, random = len(shape), self._chooser.random
        way = self._chooser.pick(("one", "some", "none", "one", "some", "one", "all"))
        late = self._chooser.index >= len(_SHAPES)
        if late and rank >= 3 and way != "some" and random.random() < 0.7:
            # Out of order, with a later axis kept: by chance alone that hardly ever comes.
            return tuple(sorted(random.sample(range(rank - 1), 2), reverse=True))
        if rank == 0 or way == "none":
            return None
        if way == "one":
            return self.axis_of(shape)
        count = rank if way == "all" else random.randint(min(2, max(1, rank - 1)), max(1, rank - 1))
        chosen = random.sample(range(rank), count)
        longest = max(range(rank), key=shape.__getitem__)
        if shape[longest] >= LONG and longest not in chosen and self._along_the_long_axis():
            chosen[0] = longest
        order = self._chooser.pick(("rising", "falling", "rising", "falling", "any"))
        if order != "any":
            chosen.sort(reverse=order == "falling")
        return tuple(axis - rank if random.random() < 0.3 else axis for axis in chosen)

    def _along_the_long_axis(self) -> bool:
        return self._chooser.index < len(_SHAPES) or self._chooser.random.random() < 0.7

    def permutations(self, count: int) -> tuple[int, ...]:
        return tuple(self._chooser.random.sample(range(count), count))

    def index_shapes(self, beside: Sequence[int] = (), max_rank: int = 3) -> Shape:
        """The shape of some indices: ranks 0 to 3, none at all, or hundreds."""
        kind, random = self._chooser.pick((1, 0, 2, 1, 3, "many", 1, "none")), self._chooser.random
        if kind == "many" and math.prod(beside) < LONG:
            return (600,)
        if kind == "none":
            return (0,)
        rank = min(kind if isinstance(kind, int) else 1, max_rank)
        return tuple(random.sample(range(2, 6) if rank == 1 else range(1, 4), rank))

    def floats(
        self,
        shape: Sequence[int],
        low: float = -math.inf,
        high: float = math.inf,
        edges: Sequence[float] = (),
        finite: bool = False,
        least: float = 0,
    ) -> Input:
        """`edges` are values to land on, beside the bounds. Only zero is smaller than `least`."""
        if not low <= high:
            raise ValueError(f"low ({low}) is above high ({high})")
        return Input("float", _checked(shape), low, high, tuple(edges), strict=finite, least=least)

    def matrices(
        self, shape: Sequence[int], positive: bool = False, bound: float = math.inf
    ) -> Input:
        """Finite, and at times singular. With `positive`, the symmetric part is definite."""
        build = matrices.positive_definite if positive else matrices.at_times_singular
        return Input("float", _checked(shape), -bound, bound, strict=True, build=build, matrix=True)

    def distributions(self, shape: Sequence[int]) -> Input:
        """Sixteenths that add up to exactly 1 along the last axis, and at times one-hot."""

        def build(random: np.random.Generator, values: Array, number: int) -> Array:
            draws, even = 1 if number % 3 == 2 else 16, np.full(shape[-1], 1 / shape[-1])
            return np.asarray(random.multinomial(draws, even, shape[:-1]) / draws)

        return Input("float", _checked(shape), 0, 1, strict=True, build=build)

    def scalar_or(self, tensor: Input) -> Input | float:
        """Now and then a Python number in the tensor's place."""
        if self._chooser.pick((False,) * 3 + (True, False), in_order_first=True):
            options = (1.3, 2.0, -0.7, 0.0, 3.0, 0.5, -1.0)
            allowed = [x for x in options if tensor.low <= x <= tensor.high]
            return self._chooser.pick(allowed or [float(tensor.low)])
        return tensor

    def positions(
        self,
        shape: Sequence[int],
        below: int,
        dtypes: Sequence[str] = ("int32", "int64"),
        in_range: bool = False,
        ordered: bool = False,
        unique: bool = False,
        start: int = 0,
    ) -> Input:
        """From `start` up to `below`. A few value sets leave that range, unless `in_range`."""
        if unknown := set(dtypes) - set(INTEGERS):
            raise ValueError(f"indices are {', '.join(INTEGERS)}, not {', '.join(unknown)}")
        fitting = [name for name in dtypes if below + 8 < np.iinfo(name).max]
        dtype = self._chooser.pick(fitting or ["int64"])

        def build(random: np.random.Generator, values: Array, number: int) -> Array:
            if unique:
                values = start + random.permutation(below - start)[: values.size]
                values = values.reshape(_checked(shape))
            return np.sort(values, axis=None).reshape(values.shape) if ordered else values

        shaped = ordered or unique
        strict = in_range or shaped
        return Input(
            "index", _checked(shape), start, below, (), dtype, strict, build if shaped else None
        )

    def segment_ids(self, count: int, segments: int, ordered: bool) -> Input:
        """Some segments stay empty. Ordered ids rise, and end at the last segment."""

        def build(random: np.random.Generator, values: Array, number: int) -> Array:
            return np.append(np.sort(values)[:-1], segments - 1)

        ids = self.positions((count,), segments, in_range=ordered)
        ids.build = build if ordered else None
        return ids

    def masks(self, shape: Sequence[int], share: float | None = None) -> Input:
        """With `share`, every value set has as many that hold, for a shape that depends on it."""

        def build(random: np.random.Generator, values: Array, number: int) -> Array:
            ranks = random.permutation(values.size).reshape(values.shape)
            return np.asarray(ranks < (share or 0) * values.size)

        return Input("mask", _checked(shape), build=None if share is None else build)


def _checked(shape: Sequence[int]) -> Shape:
    sizes = (shape,) if isinstance(shape, int) else tuple(shape)
    if not all(isinstance(size, int | np.integer) and size >= 0 for size in sizes):
        raise ValueError(f"a shape is a tuple of sizes, not {shape!r}")
    if len(sizes) > MAX_RANK:
        raise ValueError(f"a tensor may have {MAX_RANK} axes at most, not {len(sizes)}")
    if math.prod(max(int(size), 1) for size in sizes) > MAX_ELEMENTS:
        raise ValueError(f"a tensor may have {MAX_ELEMENTS:,} elements at most, not {sizes}")
    return tuple(map(int, sizes))
