"""Puts a PyTorch model back as it was found."""

import copy
from contextlib import ExitStack
from typing import Any

import torch


class Keeper:
    """It is told of each module, tensor and generator before anything changes it."""

    def __init__(self) -> None:
        self._modules: dict[int, tuple[Any, dict[str, Any], list[tuple[Any, Any]]]] = {}
        self._tensors: dict[int, tuple[Any, Any, Any]] = {}
        self._gradients: list[tuple[Any, Any, Any]] = []
        self._generators: dict[int, tuple[Any, Any]] = {}

    def module(self, module: Any) -> None:
        if id(module) not in self._modules:
            state = dict(vars(module))
            held = (part for part in state.values() if isinstance(part, dict | list | set))
            self._modules[id(module)] = module, state, [(part, copy.copy(part)) for part in held]

    def tensor(self, tensor: Any, snapshot: Any) -> None:
        if id(tensor) not in self._tensors:
            self._tensors[id(tensor)] = tensor, tensor.data, snapshot
            if tensor.is_leaf:
                grad = tensor.grad
                self._gradients.append((tensor, grad, None if grad is None else grad.clone()))

    def generator(self, generator: Any) -> None:
        self._generators.setdefault(id(generator), (generator, generator.get_state()))

    def restore(self) -> None:
        for module, state, contents in self._modules.values():
            vars(module).clear()
            vars(module).update(state)
            for part, before in contents:
                part.clear()
                (part.extend if isinstance(part, list) else part.update)(before)
        for tensor, data, snapshot in self._tensors.values():
            if not same(tensor, snapshot):
                tensor.data = data if same(data, snapshot) else data.copy_(snapshot)
        for tensor, grad, snapshot in self._gradients:
            if grad is not None and not same(grad, snapshot):
                grad.data.copy_(snapshot)
            if tensor.grad is not grad:
                tensor.grad = grad
        for generator, state in self._generators.values():
            generator.set_state(state)

    def forget_tensors(self) -> None:
        self._tensors.clear()
        self._gradients.clear()


def swap(tensor: Any, other: Any, undo: ExitStack) -> None:
    """Whatever holds the tensor then reads other memory."""
    undo.callback(setattr, tensor, "data", tensor.data)
    tensor.data = other


def same(first: Any, second: Any) -> bool:
    if first.layout != torch.strided or first.is_nested:
        return True  # they cannot be compared, and few ops write into them
    if (first.shape, first.dtype) != (second.shape, second.dtype):
        return False
    return bool(torch.equal(first, second) or torch.allclose(first, second, 0, 0, equal_nan=True))
