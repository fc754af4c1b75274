"""Turns drawn tensors into complex ones, each made of two real inputs."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from difftest.cases import matrices
from difftest.cases.model import Code, Input
from difftest.program.complex_parts import JOIN, imaginary_name

# The judge sees each part by itself, so neither may overflow or underflow without the other.
LEAST, MOST = 1e-4, 8.0


def made_complex(
    drawn: dict[str, Any], names: Collection[str], inputs: dict[str, Input], conjugated: bool
) -> dict[str, Any]:
    """It adds the parts to `inputs`. A conjugate may be only a flag on a view, as in PyTorch."""

    def joined(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return type(value)(map(joined, value))
        if not isinstance(value, Input):
            return value
        real, imaginary = _parts(value)
        inputs.update({real.name: real, imaginary.name: imaginary})
        text = f"{JOIN}({real.name}, {imaginary.name})"
        return Code(f"conj({text})" if conjugated else text)

    return {name: joined(value) if name in names else value for name, value in drawn.items()}


def _parts(tensor: Input) -> tuple[Input, Input]:
    """The bounds of a real domain mean nothing here."""
    real = replace(
        tensor, low=-MOST, high=MOST, least=LEAST, edges=(0, 1, -1), strict=True, maskable=False
    )
    is_definite = tensor.build is matrices.positive_definite
    build = (lambda random, x, number: x / 8) if is_definite else tensor.build
    return real, replace(real, name=imaginary_name(tensor.name), build=build)
