"""Records one pass of a PyTorch model."""

import sys
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields, is_dataclass, replace
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map

from difftest.targets.passes import (
    NOWHERE,
    Arguments,
    Compiler,
    ForwardFailed,
    How,
    Pass,
    Piece,
    Recorder,
)
from difftest.targets.torch.bridge import BRIDGE, Widened
from difftest.targets.torch.keeper import Keeper, swap
from difftest.targets.torch.watcher import Watcher


class TorchRecorder(Recorder):
    bridge = BRIDGE
    modes = ("inductor", "aot_eager")

    def record(self, model: Callable[..., Any], arguments: Arguments, how: How) -> Pass:
        """If nothing in it needs a gradient, its float inputs do."""
        recorded = self._record(model, arguments, how)
        if how.everything or any(value.carries for value in recorded.outside):
            return recorded
        return self._record(model, arguments, replace(how, everything=True))

    def _record(self, model: Callable[..., Any], arguments: Arguments, how: How) -> Pass:
        keeper = Keeper()
        recorded = Pass(restore=keeper.restore)
        watcher = Watcher(recorded, keeper, how, sys._getframe())
        owner = getattr(model, "__self__", model)
        if isinstance(owner, torch.nn.Module):
            watcher.adopt(owner)
        given, originals = _copied(arguments, how)
        recorded.pieces.append(Piece("", model, arguments, NOWHERE, recorded.operations))
        with watcher.undo as undo:
            undo.enter_context(self.bridge.scope(False, False))
            undo.enter_context(self.eagerly())
            undo.enter_context(warnings.catch_warnings(action="ignore"))
            for tensor, other in how.replacing:
                if not any(tensor is original for original in originals.values()):
                    swap(tensor, other, undo)
            if how.replacing:
                undo.callback(keeper.forget_tensors)
            undo.callback(keeper.restore)
            undo.enter_context(Widened() if how.wide else nullcontext())
            try:
                with watcher.watching():
                    result = model(*given.args, **given.keywords)
            except Exception as error:
                raise ForwardFailed from error
            outputs = [out for out in _tensors(result) if out.is_floating_point()]
            recorded.outputs = [watcher.value_of(out) for out in outputs]
            if how.backward:
                self._backward(watcher, outputs[: how.outputs])
        for value in recorded.outside:
            is_input = id(value.origin) in originals
            if value.carries and value.origin.is_leaf and not is_input:
                recorded.parameters.append(value)
                if value.origin._backward_hooks:
                    recorded.notes.append(f"The hook on {value.name or 'a leaf'} was not checked.")
            value.origin = originals.get(id(value.origin), value.origin)
        return recorded

    def _backward(self, watcher: Watcher, outputs: list[Any]) -> None:
        recorded = watcher.recorded
        drawn = zip(watcher.how.cotangents(recorded.outputs), outputs, strict=True)
        seeds = [torch.as_tensor(g).to(out.device, out.dtype) for g, out in drawn]
        for leaf, grad in watcher.wiring.backward(outputs, seeds).items():
            if leaf in watcher.leaves:
                watcher.leaves[leaf].cotangent = grad

    def extremes(self, tensor: Any) -> tuple[float, float]:
        dense = tensor.detach().to_dense()
        dense = torch.view_as_real(dense.resolve_conj()) if dense.is_complex() else dense
        low, high = torch.aminmax(dense) if dense.numel() else (0, 0)
        return float(low), float(high)

    def compiler(self, mode: str) -> Compiler:
        return lambda fn: torch.compile(fn, backend=mode)

    def eagerly(self) -> AbstractContextManager[object]:
        """Dynamo takes seconds to import, and nothing is compiled if it has not been."""
        if "torch._dynamo" not in sys.modules:
            return nullcontext()
        stance: AbstractContextManager[object] = torch.compiler.set_stance("force_eager")
        return stance

    def compiling(self) -> AbstractContextManager[object]:
        """All spans are one function to dynamo, which would give up on it after a few."""
        import torch._dynamo

        patch: AbstractContextManager[object] = torch._dynamo.config.patch(recompile_limit=256)
        return patch


def _copied(arguments: Arguments, how: How) -> tuple[Arguments, dict[int, Any]]:
    """Inputs that the model may write into, and the user's own by the ids of those."""
    others = {id(tensor): other for tensor, other in how.replacing}
    copies: dict[int, tuple[Any, Any]] = {}

    def copy(end: Any) -> Any:
        if not isinstance(end, torch.Tensor):
            return end
        if id(end) not in copies:
            wanted = end.requires_grad or (how.everything and end.is_floating_point())
            copies[id(end)] = others.get(id(end), end).detach().clone().requires_grad_(wanted), end
        return copies[id(end)][0]

    args, keywords = tree_map(copy, (arguments.args, dict(arguments.keywords)))
    return Arguments(args, keywords), {id(new): old for new, old in copies.values()}


def _tensors(result: Any) -> list[Any]:
    found = []
    for end in tree_leaves(result):
        if isinstance(end, torch.Tensor):
            found.append(end)
        elif is_dataclass(end) and not isinstance(end, type):
            found += _tensors([getattr(end, part.name) for part in fields(end)])
    return found


RECORDER = TorchRecorder()
