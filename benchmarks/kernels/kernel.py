"""A fused kernel, its naive version, its inputs and its faults."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch


@dataclass(frozen=True)
class Kernel:
    function: Any  # a torch.autograd.Function, whose first argument names the fault, or is ""
    naive: Callable[..., Any]
    inputs: Callable[[Callable[..., torch.Tensor]], tuple[Any, ...]]  # from a maker of floats
    faults: Mapping[str, str]  # what each does

    def fused(self, fault: str = "") -> Callable[..., Any]:
        return partial(self.function.apply, fault)

    def arguments(self, dtype: torch.dtype, seed: int) -> tuple[Any, ...]:
        torch.manual_seed(seed)
        return self.inputs(lambda *shape: torch.randn(shape).to(dtype).requires_grad_())


def wide(x: torch.Tensor) -> torch.Tensor:
    """Kernels accumulate in float32."""
    return x.to(torch.promote_types(x.dtype, torch.float32))


def as_stored(x: torch.Tensor) -> torch.Tensor:
    """What a kernel sees that takes a pointer and ignores the strides."""
    size = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
    memory = x.as_strided((size,), (1,))
    return torch.cat([memory, memory.new_zeros(x.numel())])[: x.numel()].view(x.shape)
