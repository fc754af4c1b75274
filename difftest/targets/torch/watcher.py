"""Notes each call that a PyTorch model makes in its forward pass."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

import torch
from torch.autograd.function import _SingleLevelFunction
from torch.overrides import TorchFunctionMode, resolve_name
from torch.utils._pytree import tree_leaves
from torch.utils.weak import WeakTensorKeyDictionary

from difftest.targets.passes import Arguments, How, Operation, Pass, Piece, Slot, Value, mapped
from difftest.targets.torch import calls
from difftest.targets.torch.bridge import BRIDGE
from difftest.targets.torch.keeper import Keeper, same
from difftest.targets.torch.wiring import Edge, Wiring, edge_of

_TENSOR_PROPERTIES = {"T", "mT", "H", "mH", "data", "real", "imag"}
_ESCAPES = {"item", "tolist", "numpy", "__array__", "__float__", "__int__", "__index__"}
_CHECKPOINT = "CheckpointFunction"


@dataclass(frozen=True)
class _Known:
    value: Value
    edge: Edge | None


class Watcher(TorchFunctionMode):  # type: ignore[misc]
    """The calls inside a call are not noted: it is one op."""

    opens_custom = False  # so that a custom Function's forward shows its own calls

    def __init__(self, recorded: Pass, keeper: Keeper, how: How, outermost: FrameType) -> None:
        super().__init__()
        self.recorded, self.keeper, self.how, self.outermost = recorded, keeper, how, outermost
        self.wiring, self.undo = Wiring(recorded), ExitStack()
        self.names: dict[int, str] = {}  # of modules and tensors, by id
        self.leaves: dict[int, Value] = {}  # those that need a gradient, by id
        self._known = WeakTensorKeyDictionary()
        self._writers: dict[int, Operation] = {}  # the last, by the address of the memory
        self._pieces: dict[FrameType, Piece] = {}
        self._is_busy = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Every custom Function's `apply` ends in that of its base class."""

        def apply(function: Any, *args: Any, **keywords: Any) -> Any:
            real = super(_SingleLevelFunction, function).apply
            if self._is_busy or Watcher.opens_custom:
                return real(*args, **keywords)
            if function.__name__ != _CHECKPOINT:
                return self._noted(function, real, Arguments(args, keywords))
            if any(getattr(arg, "requires_grad", False) for arg in args):
                return args[0](*args[2:])  # the same gradient, with its ops in view
            return real(*args, **keywords)

        def entered(module: Any, _: Any) -> None:
            self.adopt(module)

        hook = torch.nn.modules.module.register_module_forward_pre_hook(entered)
        _SingleLevelFunction.apply = classmethod(apply)
        try:
            with self:
                yield
        finally:
            del _SingleLevelFunction.apply
            hook.remove()

    def adopt(self, root: Any) -> None:
        """Names are those of the first module. Any other that it does not hold has its class's."""
        if id(root) in self.names:
            return
        prefix = type(root).__name__ if self.recorded.modules else ""
        for path, module in root.named_modules(prefix=prefix):
            self.keeper.module(module)
            if self.names.setdefault(id(module), path) == path:
                self.recorded.modules[path] = type(module).__name__
        for path, tensor in *root.named_parameters(prefix), *root.named_buffers(prefix):
            self.names.setdefault(id(tensor), path)

    def __torch_function__(self, func: Any, types: Any, args: Any = (), named: Any = None) -> Any:
        named, name = named or {}, calls.name_of(func)
        is_property = getattr(func, "__name__", "") in ("__get__", "__set__")
        if (
            self._is_busy
            or (is_property and name not in _TENSOR_PROPERTIES)
            or torch._C._are_functorch_transforms_active()
        ):
            return func(*args, **named)
        if name == "register_hook" and len(args) == 2:
            handle = func(args[0], self._watched(args[1]))
            self.undo.callback(handle.remove)  # it may be on a parameter
            return handle
        return self._noted(func, func, Arguments(args, named))

    def value_of(self, tensor: Any) -> Value:
        """It is a new one if the tensor has changed since, as it does when its base is written."""
        known: _Known | None = self._known.get(tensor)
        if known is None:
            value = self._remember(tensor, None)
            value.name, value.origin = self.names.get(id(tensor), ""), tensor
            self.keeper.tensor(tensor, value.tensor)
            self.recorded.outside.append(value)
            return value
        is_same, edge = same(tensor, known.value.tensor), _edge(tensor)
        if is_same and edge == known.edge:
            return known.value
        writer = self._writers.get(_address(tensor))
        if writer and edge == known.edge and tensor.grad_fn is not None:
            why = "It changes a tensor without telling autograd, whose gradient is for the old one."
            self.recorded.meddled.append((writer, why))
        inputs = [known.value, *(writer.outputs[:1] if writer else ())]
        change = self._operation("view", None, inputs)
        change.outputs.append(self._remember(tensor, change))
        self.wiring.connect(change, [], [tensor])
        return change.outputs[0]

    def _remember(self, tensor: Any, producer: Operation | None) -> Value:
        edge = _edge(tensor)
        value = Value(tensor.detach().clone(), BRIDGE.dtype_of(tensor), bool(edge), producer)
        self._known[tensor] = _Known(value, edge)
        if edge and tensor.is_leaf:
            self.leaves.setdefault(id(tensor), value)
        return value

    def _noted(self, func: Any, real: Callable[..., Any], arguments: Arguments) -> Any:
        """Autocast would share one cast of a weight among ops, and so their gradients."""
        caches = torch.is_autocast_cache_enabled()
        self._is_busy = True
        torch.set_autocast_cache_enabled(False)
        try:
            return self._call(func, real, arguments)
        finally:
            torch.set_autocast_cache_enabled(caches)
            self._is_busy = False

    def _call(self, func: Any, real: Callable[..., Any], arguments: Arguments) -> Any:
        template, tensors = _slotted(arguments)
        inputs = [self.value_of(tensor) for tensor in tensors]
        edges, versions = [_edge(t) for t in tensors], [_version(t) for t in tensors]
        circumstances, name = calls.Circumstances(arguments), calls.name_of(func)
        for generator in circumstances.given:
            self.keeper.generator(generator)
        result = real(*arguments.args, **arguments.keywords)
        written = [t for t, before in zip(tensors, versions, strict=True) if _version(t) != before]
        written = tensors[:1] if getattr(func, "__name__", "") == "__set__" else written
        given = [out for out in tree_leaves(result) if isinstance(out, torch.Tensor)] or written[:1]
        is_new = [
            any(out is t for t in written) or all(out is not t for t in tensors) for out in given
        ]
        if not any(is_new) and name not in _ESCAPES:
            return result
        fn = func.apply if hasattr(func, "backward") else func
        fn = fn if result is not None else partial(_giving_its_first, fn)
        is_random = circumstances.have_drawn()
        operation = self._operation(name, circumstances.around(fn, is_random), inputs)
        operation.template, operation.is_random = template, is_random
        operation.without_gradients = not torch.is_grad_enabled()
        _describe(operation, func)
        if (patch := self.how.patches.get(operation.index)) is not None:
            given[0].data.copy_(torch.from_numpy(patch))
        operation.outputs += [self._remember(out, operation) for out in given]
        self._writers |= dict.fromkeys(map(_address, written), operation)
        self.wiring.connect(operation, edges, given)
        return result

    def _operation(self, name: str, fn: Any, inputs: Sequence[Value]) -> Operation:
        stack = calls.Stack.here(self.outermost)
        if stack.module is not None:
            self.adopt(stack.module)
        module = self.names.get(id(stack.module), "")
        operation = self.recorded.add(Operation(name, stack.frame, module, fn, inputs))
        self.recorded.is_compiled |= stack.compiler is not None
        for frame, compiler in stack.entered:
            if frame not in self._pieces:
                self._pieces[frame] = self._piece(frame, compiler)
                self.recorded.pieces.append(self._pieces[frame])
            self._pieces[frame].operations.append(operation)
        return operation

    def _piece(self, frame: FrameType, compiler: Any) -> Piece:
        def as_it_was(end: Any) -> Any:
            known = self._known.get(end) if isinstance(end, torch.Tensor) else None
            return known.value.tensor if known else end

        module, args, keywords = (frame.f_locals[name] for name in ("self", "args", "kwargs"))
        arguments = Arguments(mapped(args, as_it_was), mapped(keywords, as_it_was))
        line = calls.line_of(frame, self.outermost)
        return Piece(self.names.get(id(module), ""), module, arguments, line, [], compiler)

    def _watched(self, hook: Callable[[Any], Any]) -> Callable[[Any], Any]:
        operation = self._operation("register_hook", None, [])

        def watched(g: Any) -> Any:
            before = None if g is None else g.clone()
            result = hook(g)
            if before is not None and not same(before, g if result is None else result):
                self.recorded.meddled.append((operation, "This hook changes the gradient."))
            return result

        return watched


def _describe(operation: Operation, func: Any) -> None:
    if isinstance(func, type):
        operation.path = func.__module__, f"{func.__qualname__}.apply"
        operation.rule, operation.body = calls.rule_of(func), partial(_opened, func)
    elif isinstance(func, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
        operation.native = f"torch.ops.{func}"
        if not str(func).startswith(("aten.", "prims.")):
            operation.rule = operation.frame._replace(file="")
    elif native := resolve_name(func):
        operation.native, operation.path = native, ("torch", native.removeprefix("torch."))
        operation.by_design = calls.by_design(operation.name, operation.template.keywords)


def _opened(function: Any, *args: Any, **keywords: Any) -> Any:
    Watcher.opens_custom = True
    try:
        return function.apply(*args, **keywords)
    finally:
        Watcher.opens_custom = False


def _giving_its_first(fn: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
    """As `x[i] = y` writes into x, and gives nothing."""
    fn(*args, **keywords)
    return args[0]


def _slotted(arguments: Arguments) -> tuple[Arguments, list[Any]]:
    """A tensor that comes twice is one input."""
    found: dict[int, Any] = {}

    def slot(end: Any) -> Any:
        if not isinstance(end, torch.Tensor):
            return end
        found.setdefault(id(end), end)
        return Slot(list(found).index(id(end)))

    keywords: Mapping[str, Any] = dict(arguments.keywords)
    template = Arguments(mapped(tuple(arguments.args), slot), mapped(keywords, slot))
    return template, list(found.values())


def _edge(tensor: Any) -> Edge | None:
    """A view that was taken without gradients says that it needs one, and passes none."""
    is_cut = tensor.grad_fn is None and tensor._base is not None and tensor._base.requires_grad
    return edge_of(tensor) if tensor.requires_grad and not is_cut else None


def _version(tensor: Any) -> int:
    return 0 if tensor.is_inference() else int(tensor._version)


def _address(tensor: Any) -> int:
    return int(tensor.untyped_storage().data_ptr()) if tensor.layout == torch.strided else 0
