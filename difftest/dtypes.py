"""The dtypes under test, and the one place where their values are encoded and decoded.

A tensor's values are *held* in a wide NumPy dtype, already rounded to its own, and that is what the
reference and the judge work on. They are *carried* to a worker in a dtype that plain NumPy has.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]
Kind = Literal["float", "index", "mask"]

MAX_RANK = 32  # NumPy's iterators go no further


@dataclass(frozen=True)
class DType:
    name: str
    held: np.dtype[Any]
    carried: np.dtype[Any]

    def decode(self, values: Any) -> Array:
        """Numbers from anywhere, as they are held. "nan" and "inf" may be strings."""
        if np.iscomplexobj(values) and self.held.kind != "c":
            raise TypeError(f"{self.name} cannot hold complex numbers")
        return np.asarray(values, self.held)

    def encode(self, values: Array) -> Array:
        """Held values, as they are carried."""
        return values.astype(self.carried, copy=False)


@dataclass(frozen=True)
class FloatType(DType):
    eps: float
    tiny: float  # the smallest normal number
    max: float

    @property
    def half(self) -> bool:
        return self.eps > 1e-4

    def round(self, values: Any) -> Array:
        """The nearest values that this dtype has, as they are held."""
        with np.errstate(all="ignore"):
            wide = self.decode(values)
            wide = _to_eight_bits(wide) if self.name == "bfloat16" else wide
            return wide.astype(self.carried, copy=False).astype(self.held)

    def flush(self, values: Array) -> Array:
        """The values with subnormal numbers read as zero."""
        return np.where(np.abs(values) < self.tiny, np.copysign(0.0, values), values)


def _to_eight_bits(values: Array) -> Array:
    """As bfloat16 has, and fewer below its normal range. ml_dtypes takes 0.7 s to import."""
    last = np.maximum(np.frexp(values)[1], -125) - 8
    return np.asarray(np.ldexp(np.rint(np.ldexp(values, -last)), last))


def _float_type(carried: Any) -> FloatType:
    info, dtype = np.finfo(carried), np.dtype(carried)
    limits = float(info.eps), float(info.tiny), float(info.max)
    return FloatType(dtype.name, np.dtype(np.float64), dtype, *limits)


FLOAT64, FLOAT32 = _float_type(np.float64), _float_type(np.float32)
_BFLOAT16 = replace(FLOAT32, name="bfloat16", eps=2.0**-7, max=2.0**128 - 2.0**120)
FLOATS = {t.name: t for t in (FLOAT64, FLOAT32, _float_type(np.float16), _BFLOAT16)}
# A complex tensor is made of two real ones, which are what is drawn, carried and judged.
COMPLEX = {"complex128": FLOAT64, "complex64": FLOAT32}
UNDER_TEST = FLOATS | COMPLEX  # by the name that a check is counted under
INTEGERS = ("int16", "int32", "int64")


def dtype_named(name: str) -> DType:
    """Raises TypeError for a name that NumPy does not know either."""
    return FLOATS.get(name) or DType(name, np.dtype(name), np.dtype(name))


# What a literal or an intermediate of each kind is held as.
OF_KIND: dict[Kind, DType] = {
    "float": FLOAT64,
    "index": dtype_named("int32"),
    "mask": dtype_named("bool"),
}


def kind_of(array: Array) -> Kind:
    return "float" if is_float(array) else "mask" if array.dtype == bool else "index"


def is_index(array: Array) -> bool:
    return bool(array.dtype.kind == "i")


def broadcasts_to(shape: Shape, wanted: Shape) -> bool:
    sizes = zip(shape[::-1], wanted[::-1], strict=False)
    return len(shape) <= len(wanted) and all(size in (1, full) for size, full in sizes)


def is_float(array: Array) -> bool:
    return bool(array.dtype.kind == "f")
