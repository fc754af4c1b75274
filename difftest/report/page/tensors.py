"""An example's arrays for the heat maps. Of a large one the page gets a window."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from difftest.dtypes import Array, Shape
from difftest.report.page import Json
from difftest.results.arrays import MAX_LISTED, Stored
from difftest.results.model import Example

_WINDOW_ELEMENTS = 256
_WINDOW_SIDE = 8
_WINDOW_OF_A_VECTOR = 24

Positions = Mapping[str, Sequence[int]]  # flat, by the name of an observed array


def example(case: Example, bad: Positions | None = None) -> Json:
    """Arrays of one shape get the same window, so that their elements line up."""
    marks = valid_positions(case, bad or {})
    centres: dict[Shape, int] = {}
    for name, stored in case.observed.items():
        if stored is not None and marks.get(name):
            centres.setdefault(stored.shape, marks[name][0])

    def group(arrays: Mapping[str, Stored | None], marked: Positions) -> list[object]:
        return [
            (name, stored and _tensor(stored, centres.get(stored.shape), marked.get(name, ())))
            for name, stored in arrays.items()
        ]

    return {
        "program": case.program,
        "options": case.options,
        "message": case.message,
        "args": group(case.args, {}),
        "cotangent": group(case.cotangent, {}),
        "tangent": group(case.tangent, {}),
        "expected": group(case.expected, {}),
        "observed": group(case.observed, marks),
    }


def valid_positions(case: Example, bad: Positions) -> Positions:
    return {
        name: [position for position in bad.get(name, ()) if 0 <= position < math.prod(a.shape)]
        for name, a in case.observed.items()
        if a is not None
    }


def numbers(array: Array) -> list[object]:
    """Flat, with text for what JSON or a JavaScript number cannot hold."""
    return [_number(value) for value in array.ravel().tolist()]


def _number(value: float) -> object:
    exact = math.isfinite(value) if isinstance(value, float) else abs(value) <= 2**53
    return value if exact else str(value)


def _tensor(stored: Stored, centre: int | None, bad: Sequence[int]) -> Json:
    array = stored.array()
    window = _window(array, centre)
    marked = np.zeros(array.size, bool)
    marked[list(bad)] = True
    return {
        "dtype": stored.dtype,
        "shape": stored.shape,
        "start": [part.start for part in window],
        "extent": [part.stop - part.start for part in window],
        "values": numbers(np.asarray(array[window])),
        "bad": np.flatnonzero(marked.reshape(array.shape)[window]).tolist(),
        "badCount": len(bad),
    }


def _window(array: Array, centre: int | None) -> tuple[slice, ...]:
    """Around the given flat position, or else around the first element that is not finite."""
    if array.size <= MAX_LISTED:
        return tuple(slice(0, size) for size in array.shape)
    if centre is None:
        centre = int(np.isfinite(array).argmin())
    is_vector = max(array.shape) == array.size
    side = _WINDOW_OF_A_VECTOR if is_vector else _WINDOW_SIDE
    room = _WINDOW_ELEMENTS
    window: list[slice] = []
    middle = np.unravel_index(centre, array.shape)
    for size, index in zip(reversed(array.shape), reversed(middle), strict=True):
        extent = min(size, side, room)
        room //= extent
        start = min(max(int(index) - extent // 2, 0), size - extent)
        window.insert(0, slice(start, start + extent))
    return tuple(window)
