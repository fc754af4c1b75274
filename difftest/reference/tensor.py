"""The values that a program handles while the reference runs it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from difftest.dtypes import Array, Kind, kind_of
from difftest.program.nodes import ProgramError

Path = tuple[int, ...]  # subscripts into nested tuples


@dataclass(frozen=True, eq=False)
class Tensor:
    value: Array
    slot: int = -1  # on the tape, if it is a float tensor
    active: bool = False  # whether a gradient flows from it to an input
    name: str = ""  # if it is an input
    outside: bool = False  # an index that was drawn out of range on purpose

    @property
    def kind(self) -> Kind:
        return kind_of(self.value)


@dataclass(frozen=True, eq=False)
class ComplexTensor:
    real: Tensor
    imag: Tensor


class ComplexResult(ProgramError):
    """A program gives a complex tensor, and must part it first."""


class WrongKind(ProgramError):
    """A tensor of one kind where another is needed. `name` is set if it is an input."""

    def __init__(self, tensor: Tensor, wanted: str, user: str) -> None:
        self.name, self.wanted = tensor.name, wanted
        words = {"float": "a float tensor", "index": "an integer tensor", "mask": "a comparison"}
        given = f"{tensor.name} is" if tensor.name else "it is given"
        super().__init__(f"{user} needs {words[wanted]}, but {given} {words[tensor.kind]}.")


def leaves(tree: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(tree, list | tuple):
        for at, part in enumerate(tree):
            yield from leaves(part, (*path, at))
    else:
        yield path, tree


def plain(tree: Any) -> Any:
    """The same nesting, with arrays in place of tensors."""
    if isinstance(tree, list | tuple):
        return type(tree)(map(plain, tree))
    if isinstance(tree, ComplexTensor):
        return tree.real.value + 1j * tree.imag.value
    return tree.value if isinstance(tree, Tensor) else tree


def layout(tree: Any) -> str:
    """The nesting, dtypes and shapes: `(int32[], float[2, 3])`."""
    if isinstance(tree, list | tuple):
        return f"({', '.join(map(layout, tree))})"
    if isinstance(tree, ComplexTensor):
        return f"complex{list(tree.real.value.shape)}"
    if not isinstance(tree, Tensor):
        return "a lambda" if callable(tree) else repr(tree)
    return f"{'float' if tree.kind == 'float' else tree.value.dtype}{list(tree.value.shape)}"
