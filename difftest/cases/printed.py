"""Reads arrays that were typed, or pasted as NumPy, a framework or JSON printed them."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from difftest.dtypes import COMPLEX, FLOAT64, UNDER_TEST, Array
from difftest.errors import InputError
from difftest.program.complex_parts import imaginary_name
from difftest.program.nodes import ProgramError
from difftest.program.parse import parse_literal
from difftest.spec.bind import literal_array
from difftest.syntax import parse_expression

_WRAPPER = re.compile(
    r"(?:(?:np|numpy|jnp|torch|tf|paddle)\.)?(?:array|asarray|Array|tensor|Tensor|to_tensor|constant)"
    r"\((?P<body>.*?)(?P<keywords>,\s*\w+\s*=.*)?\)",
    re.DOTALL,
)
_HEAD = re.compile(r"\s*(?P<name>[^\W\d]\w*)\s*(?::\s*(?P<dtype>\w+)\s*)?=")
_DTYPE = re.compile(r"""\bdtype\s*=\s*["']?(?:\w+\.)?(\w+)""")
_SHAPE = re.compile(r"\b(?:shape|size)\s*=\s*(\([\d,\s]*\))")
_SPELLINGS = {
    r"\b(?:np|numpy|jnp|torch|math)\.(nan|inf)\b": r"\1",
    r"""\bfloat\(["']([-+]?\w+)["']\)""": r"\1",
    r"\bnp\.(?:float|int)\d+\(([^()]*)\)": r"\1",
    r"(?i)\bnan\b": "nan",
    r"(?i)\binf(inity)?\b": "inf",
    r"\btrue\b": "True",
    r"\bfalse\b": "False",
}
_NUMBER = re.compile(r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|nan|inf)|True|False")
_IMAGINARY = re.compile(r"[\d.]j\b")
_ROW = re.compile(r"(?<=\[)[^\[\],]*(?=\])")


@dataclass(frozen=True)
class Printed:
    value: Any  # a number, or nested lists
    dtype: str = ""  # if the text names one


@dataclass(frozen=True)
class _ComplexValues:
    array: Array


@dataclass(frozen=True)
class GivenValues:
    """Those of a command line."""

    args: Mapping[str, Any]  # each a literal, or `{dtype: literal}`
    cotangent: Any
    tangents: Mapping[str, Any]  # one with no name is under ""

    @classmethod
    def read(cls, args: Sequence[str], cotangent: str | None, tangents: Sequence[str]) -> Self:
        """An argument reads like `x=[1, 2]` or `i:int16=[0, 1]`."""
        named = {}
        for name, printed in _by_name(args, "an argument", needs_name=True).items():
            named[name] = {printed.dtype: printed.value} if printed.dtype else printed.value
        return cls(
            named,
            _read(cotangent, "--cotangent").value if cotangent else None,
            {
                name: t.value
                for name, t in _by_name(tangents, "--tangent", needs_name=False).items()
            },
        )

    def dtype(self) -> str:
        """The float dtype that the arguments name, and otherwise float64."""
        typed = (name for value in self.args.values() if isinstance(value, dict) for name in value)
        named = sorted({name for name in typed if name in UNDER_TEST})
        if len(named) > 1:
            raise InputError(f"the arguments are {' and '.join(named)}. Choose one with --dtype.")
        return named[0] if named else "complex128" if self.in_parts()[1] else FLOAT64.name

    def in_parts(self) -> tuple[Self, list[str]]:
        """With two real arguments for each complex one, and the names of those."""
        args, names = {}, []
        for name, value in self.args.items():
            ((dtype, numbers),) = value.items() if isinstance(value, dict) else [("", value)]
            args[name] = value
            if dtype in COMPLEX or isinstance(numbers, _ComplexValues):
                real = not isinstance(numbers, _ComplexValues)
                array = literal_array(numbers, "float") if real else numbers.array
                args |= {name: array.real.tolist(), imaginary_name(name): array.imag.tolist()}
                names.append(name)
        for seed in self.cotangent, *self.tangents.values():
            if isinstance(seed, _ComplexValues):
                raise InputError(
                    "A cotangent or tangent is real. Give one for each part, as in "
                    "--cotangent '[[1], [0]]' or --tangent 'x_imag=[1]'."
                )
        return replace(self, args=args), names


def _by_name(texts: Sequence[str], what: str, needs_name: bool) -> dict[str, Printed]:
    found = {}
    for text in texts:
        head = _HEAD.match(text)
        if needs_name and not head:
            raise InputError(f"{what} reads like x=[1,2] or i:int16=[0,1], not {text[:80]!r}.")
        name, dtype = (head["name"], head["dtype"]) if head else ("", "")
        if name in found:
            raise InputError(f"{name or what} is given twice.")
        printed = _read(text[head.end() :] if head else text, name or what)
        found[name] = replace(printed, dtype=dtype or printed.dtype)
    return found


def _read(text: str, what: str) -> Printed:
    try:
        return read_array(text)
    except ProgramError as error:
        raise InputError(f"{what}: {error}") from None


def read_array(text: str) -> Printed:
    if "..." in text or "…" in text:
        raise ProgramError("the array was printed with `...` for some values. Print it in full.")
    wrapped = _WRAPPER.fullmatch(text.strip())
    body, keywords = (wrapped["body"], wrapped["keywords"] or "") if wrapped else (text, "")
    for spelling, plain in _SPELLINGS.items():
        body = re.sub(spelling, plain, body)
    body = re.sub(r"\]\s*\[", "], [", _ROW.sub(_with_commas, body))
    dtype = _DTYPE.search(keywords)
    if _IMAGINARY.search(body):
        return Printed(_complex_values(body), dtype[1] if dtype else "")
    value = parse_literal(body)
    if (shape := _SHAPE.search(keywords)) and (
        literal_array(value, "float").shape != parse_literal(shape[1])
    ):
        raise ProgramError(
            f"its values do not have the shape {shape[1]} that is printed with them."
        )
    return Printed(value, dtype[1] if dtype else "")


def _complex_values(body: str) -> _ComplexValues:
    try:
        return _ComplexValues(np.array(ast.literal_eval(parse_expression(body.strip())), complex))
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        raise ProgramError(
            f"{body[:80]!r} is not an array. Complex numbers are finite and have commas between "
            "them, as in [1+2j, 3-1j]."
        ) from None


def _with_commas(row: re.Match[str]) -> str:
    """NumPy parts the numbers of a row by spaces alone."""
    words = row[0].split()
    return ", ".join(words) if all(map(_NUMBER.fullmatch, words)) else row[0]
