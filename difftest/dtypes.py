"""The dtypes under test. Float values are always held in float64, rounded to the dtype."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]


@dataclass(frozen=True)
class FloatType:
    name: str
    storage: Any
    eps: float
    tiny: float  # the smallest normal number
    max: float

    @property
    def half(self) -> bool:
        return self.eps > 1e-4

    def round(self, values: Any) -> Array:
        """The nearest values that this dtype holds, as float64."""
        if self.storage is np.float64:
            return np.array(values, np.float64)
        with np.errstate(all="ignore"):
            return np.asarray(values, np.float64).astype(self.storage).astype(np.float64)

    def flush(self, values: Array) -> Array:
        """The values with subnormal numbers read as zero."""
        return np.where(np.abs(values) < self.tiny, np.copysign(0.0, values), values)


def _float_type(storage: Any) -> FloatType:
    info = ml_dtypes.finfo(storage)  # type: ignore[no-untyped-call]
    limits = float(info.eps), float(info.tiny), float(info.max)
    return FloatType(np.dtype(storage).name, storage, *limits)


FLOATS = {
    t.name: t for t in map(_float_type, (np.float64, np.float32, np.float16, ml_dtypes.bfloat16))
}
INTEGERS = ("int16", "int32", "int64")


def broadcasts_to(shape: Shape, wanted: Shape) -> bool:
    sizes = zip(shape[::-1], wanted[::-1], strict=False)
    return len(shape) <= len(wanted) and all(size in (1, full) for size, full in sizes)


def is_float(array: Array) -> bool:
    return bool(array.dtype.kind == "f")
