"""Arrays as strict JSON. A large one is a recipe."""

import base64
import math
import zlib
from typing import Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, NonNegativeInt, model_serializer, model_validator

from difftest.dtypes import Array, dtype_named

MAX_LISTED = 512
MAX_ELEMENTS = 1 << 24

Number = bool | int | float | str  # the strings are "nan", "inf" and "-inf"


class Recipe(BaseModel):
    """Either one value everywhere but at some flat positions, or the packed bytes."""

    model_config = ConfigDict(frozen=True)

    fill: Number | None = None
    at: tuple[tuple[NonNegativeInt, Number], ...] = ()
    packed: str | None = None  # base64 of zlib of little-endian float64


class Stored(BaseModel):
    """An array: nested lists in `data`, or a `recipe`."""

    model_config = ConfigDict(frozen=True)

    dtype: str
    shape: tuple[NonNegativeInt, ...]
    data: Any = None
    recipe: Recipe | None = None

    @classmethod
    def of(cls, array: Array, dtype: str) -> Self:
        if array.size <= MAX_LISTED:
            return cls(dtype=dtype, shape=array.shape, data=_strict(array.tolist()))
        return cls(dtype=dtype, shape=array.shape, recipe=_recipe(array.ravel()))

    def array(self) -> Array:
        """The values, as their dtype holds them."""
        dtype = dtype_named(self.dtype)
        size = math.prod(self.shape)
        if self.recipe is None:
            values = self.data
        elif self.recipe.packed is not None:
            raw = zlib.decompressobj().decompress(base64.b64decode(self.recipe.packed), 8 * size)
            values = np.frombuffer(raw, "<f8")
        else:
            values = np.full(size, float(self.recipe.fill or 0))
            for position, value in self.recipe.at:
                values[position] = float(value)
        return dtype.decode(values).copy().reshape(self.shape)

    @model_validator(mode="after")
    def _holds_an_array(self) -> Self:
        if math.prod(self.shape) > MAX_ELEMENTS:
            raise ValueError(f"an array may have {MAX_ELEMENTS:,} elements at most.")
        try:
            self.array()
        except (ValueError, TypeError, IndexError, OverflowError, zlib.error):
            raise ValueError(
                f"the data do not make a {self.dtype} array of shape {list(self.shape)}."
            ) from None
        return self

    @model_serializer
    def _one_form(self) -> dict[str, Any]:
        head = {"dtype": self.dtype, "shape": list(self.shape)}
        if self.recipe is None:
            return head | {"data": _strict(self.data)}
        return head | {"recipe": self.recipe.model_dump(mode="json", exclude_defaults=True)}


def _strict(value: Any) -> Any:
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _recipe(flat: Array) -> Recipe:
    wide = flat.astype("<f8")
    bits = wide.view(np.uint64)
    _, firsts, counts = np.unique(bits, return_index=True, return_counts=True)
    common = firsts[counts.argmax()]
    others = np.flatnonzero(bits != bits[common])
    if len(others) > MAX_LISTED:
        return Recipe(packed=base64.b64encode(zlib.compress(wide.tobytes())).decode())
    at = tuple((int(i), _strict(flat[i].item())) for i in others)
    return Recipe(fill=_strict(flat[common].item()), at=at)
