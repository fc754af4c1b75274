"""Sparse softmaxes and their losses, by sorting and by bisection."""

from collections.abc import Iterator

import entmax
import torch

from . import Use

DTYPES = ("float64", "float32", "bfloat16", "float16")
_MAPS = "sparsemax entmax15 entmax_bisect sparsemax_bisect normmax_bisect budget_bisect"
_LOSSES = "sparsemax_loss entmax15_loss sparsemax_bisect_loss entmax_bisect_loss"


def uses(dtype: str) -> Iterator[Use]:
    torch.manual_seed(0)
    x, labels = torch.randn(6, 40).to(getattr(torch, dtype)), torch.randint(40, (6,))
    yield from (Use(name, getattr(entmax, name), (x,)) for name in _MAPS.split())
    yield from (Use(name, getattr(entmax, name), (x, labels)) for name in _LOSSES.split())
    yield Use("learned_alpha", entmax.entmax_bisect, (x, x.new_full((6, 1), 1.4)))
