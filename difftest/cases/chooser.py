"""Seeded choices that take turns, so that a few signatures already reach every option."""

import hashlib
import random
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")


def generator(*key: object) -> np.random.Generator:
    """Random numbers that depend on `key` alone, and not on what else is in the run."""
    digest = hashlib.blake2b(repr(key).encode(), digest_size=16).digest()
    return np.random.default_rng(int.from_bytes(digest, "little"))


class Chooser:
    """The choices of one signature.

    Each place that picks among n options gives every one of them once in each n signatures, in an
    order of its own. Different places therefore combine at random.
    """

    def __init__(self, seed: int, op: str, index: int) -> None:
        self.seed, self.op, self.index = seed, op, index
        self.start("")

    @property
    def is_small(self) -> bool:
        """Signatures with a negative number have the least sizes, at which most faults show."""
        return self.index < 0

    def start(self, line: str) -> None:
        """Choices from here on depend on no earlier line."""
        self._line, self._picks = line, 0
        self.random = random.Random(repr((self.seed, self.op, self.index, line)))

    def pick(self, options: Sequence[T], *, in_order_first: bool = False) -> T:
        """With `in_order_first`, the first signatures, which every target sees, go in order."""
        if not options:
            raise ValueError("there is nothing to choose from")
        self._picks += 1
        turn, place = divmod(self.index, len(options))
        if in_order_first and turn == 0:
            return options[place]
        if len(options) > 1000:
            return self.random.choice(options)
        order = random.Random(repr((self.seed, self.op, self._line, self._picks, turn)))
        return options[order.sample(range(len(options)), len(options))[place]]
