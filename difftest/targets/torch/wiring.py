"""Which nodes of autograd's graph each operation made, and what flows through them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import compress
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from difftest.targets.passes import Operation, Pass, Value
from difftest.targets.torch.bridge import Seeded

Edge = tuple[Any, int]  # a node and which of its cotangents; for a leaf, its id and 0


def edge_of(tensor: Any) -> Edge:
    return (id(tensor), 0) if tensor.grad_fn is None else (tensor.grad_fn, tensor.output_nr)


def _edges_from(node: Any) -> list[Edge]:
    return [
        (id(before.variable), 0) if _is_leaf(before) else (before, number)
        for before, number in node.next_functions
    ]


def _is_leaf(node: Any) -> bool:
    return node is not None and node.name().endswith("AccumulateGrad")


@dataclass(frozen=True)
class _Window:
    """A view, as a part of its base. Once either is written, gradients go by the base."""

    edge: Edge
    base: tuple[Any, Any]  # shape and strides
    view: tuple[Any, Any, int]

    def of(self, cotangent: Any) -> Any:
        whole = cotangent.new_empty_strided(*self.base).copy_(cotangent)
        return whole.as_strided(*self.view).clone()


@dataclass
class _Wires:
    inputs: Sequence[Edge | None]
    outputs: dict[Value, Edge] = field(default_factory=dict)
    windows: dict[Value, _Window] = field(default_factory=dict)
    nodes: list[Any] = field(default_factory=list)


class Wiring:
    def __init__(self, recorded: Pass) -> None:
        self._pass = recorded
        self._wires: dict[Operation, _Wires] = {}
        self._owners: dict[Any, Operation] = {}
        self._rewritten: set[Edge] = set()  # bases that were written through a view
        self._arrived: dict[Edge, Any] = {}
        self._running: Operation | None = None

    def connect(
        self, operation: Operation, inputs: Sequence[Edge | None], outputs: Sequence[Any]
    ) -> None:
        """`inputs` are from before the call, which may have written into them."""
        wires = self._wires[operation] = _Wires(inputs)
        stops = {edge[0] for edge in inputs if edge}
        for value, tensor in zip(operation.outputs, outputs, strict=True):
            if tensor.grad_fn is None:
                continue
            wires.outputs[value] = edge_of(tensor)
            for node in _nodes([tensor.grad_fn], lambda n: n in stops or n in self._owners):
                self._owners[node] = operation
                wires.nodes.append(node)
            base = tensor._base
            if base is not None and self._owners.get(base.grad_fn) is operation:
                view = (
                    tensor.shape,
                    tensor.stride(),
                    tensor.storage_offset() - base.storage_offset(),
                )
                wires.windows[value] = _Window(edge_of(base), (base.shape, base.stride()), view)
                if base.grad_fn.name().endswith("CopySlices"):
                    self._rewritten |= {edge_of(base), _edges_from(base.grad_fn)[0]}

    def backward(self, outputs: Sequence[Any], seeds: Sequence[Any]) -> dict[int, Any]:
        """The leaves' gradients, by their ids. No `.grad` is written."""
        flows = [out.requires_grad for out in outputs]
        nodes = list(_nodes([out.grad_fn for out in outputs], lambda _: False))
        befores = (before for node in nodes for before, _ in node.next_functions)
        found = [before.variable for before in befores if _is_leaf(before)]
        leaves = {id(t): t for t in (*found, *compress(outputs, flows)) if t.is_leaf}
        if not leaves:
            return {}
        self._pass.unseen += [node.name() for node in nodes if node not in self._owners]
        hooks = [hook for node in nodes if node in self._owners for hook in self._watch(node)]
        loss = Seeded.apply([*compress(seeds, flows)], *compress(outputs, flows))
        try:
            grads = torch.autograd.grad(loss, [*leaves.values()], None, True, allow_unused=True)
        except Exception as error:
            if self._running is None:
                raise
            self._pass.error, self._running.grads = (self._running, error), None
            grads = [None] * len(leaves)
        finally:
            for hook in hooks:
                hook.remove()
        for operation, wires in self._wires.items():
            self._settle(operation, wires)
        return dict(zip(leaves, grads, strict=True))

    def _watch(self, node: Any) -> list[Any]:
        """These hooks come last, so they see what the user's own have made of a gradient."""
        return [
            node.register_prehook(partial(self._entering, node)),
            node.register_hook(partial(self._leaving, node)),
        ]

    def _entering(self, node: Any, cotangents: Sequence[Any]) -> None:
        operation = self._running = self._owners[node]
        operation.grads = operation.grads or [None] * len(operation.inputs)
        wanted = self._wires[operation].outputs.values()
        for at, g in enumerate(cotangents):
            if g is not None and ((node, at) in wanted or (node, at) in self._rewritten):
                self._arrived[node, at] = g.detach().clone()

    def _leaving(self, node: Any, grads: Sequence[Any], _: Any) -> None:
        operation = self._owners[node]
        inputs, totals = self._wires[operation].inputs, operation.grads
        assert totals is not None
        for edge, g in zip(_edges_from(node), grads, strict=False):
            if g is not None and edge in inputs:
                at = inputs.index(edge)
                own = g.detach() if isinstance(edge[0], int) else g.detach().clone()
                totals[at] = own if totals[at] is None else totals[at] + own

    def _settle(self, operation: Operation, wires: _Wires) -> None:
        """Where what left an operation cannot be told from the rest, its backward is run again."""
        is_plain = True
        for value, edge in wires.outputs.items():
            value.cotangent = self._arrived.get(edge)
            if (window := wires.windows.get(value)) and window.edge in self._rewritten:
                whole, is_plain = self._arrived.get(window.edge), False
                value.cotangent = None if whole is None else window.of(whole)
        inner = {edge for node in wires.nodes for edge in _edges_from(node)}
        is_plain = is_plain and not inner & set(wires.outputs.values())
        if operation.grads is not None and operation.fn and not is_plain:
            operation.grads = _again(operation)


def _again(operation: Operation) -> list[Any]:
    leaves = [value.tensor.detach().requires_grad_(value.carries) for value in operation.inputs]
    results = tree_leaves(operation.call([leaf.clone() for leaf in leaves]))
    outputs = [out for out in results if isinstance(out, torch.Tensor)]
    pairs = [
        (out, value.cotangent)
        for out, value in zip(outputs, operation.outputs, strict=False)
        if value.cotangent is not None
    ]
    if not pairs:
        return [None] * len(leaves)
    loss = Seeded.apply([g.clone() for _, g in pairs], *(out for out, _ in pairs))
    wanted = [leaf for leaf in leaves if leaf.requires_grad]
    grads = iter(torch.autograd.grad(loss, wanted, allow_unused=True))
    return [next(grads) if leaf.requires_grad else None for leaf in leaves]


def _nodes(starts: Sequence[Any], stops: Any) -> Iterator[Any]:
    waiting, seen = list(starts), {None}
    while waiting:
        if (node := waiting.pop()) not in seen and not _is_leaf(node) and not stops(node):
            seen.add(node)
            yield node
            waiting += [before for before, _ in node.next_functions]
