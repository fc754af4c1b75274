"""What a PyTorch call is named, where the model made it, and how to make it again."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType
from typing import Any

import torch

from difftest.targets.passes import NOWHERE, OWN_FOLDER, Arguments, Frame, ends, users_frame

_TORCH = f"{Path(torch.__file__).parent}/"
_DEVICES = ("cpu", "cuda")

# By a function's name: the arguments that switch it on, if it is not always so, and what happens.
_BY_DESIGN: Mapping[str, tuple[tuple[str, ...], str]] = {
    "embedding": (
        ("padding_idx", "max_norm", "scale_grad_by_freq"),
        "padding_idx, max_norm and scale_grad_by_freq each change it",
    ),
    "embedding_bag": (("max_norm", "scale_grad_by_freq"), "max_norm or scale_grad_by_freq is set"),
    "gumbel_softmax": (("hard",), "with hard=True it is that of the soft sample"),
    "ctc_loss": ((), "it takes its input to come from log_softmax"),
    "gaussian_nll_loss": ((), "it ignores that the variance is clamped"),
    "fake_quantize_per_tensor_affine": ((), "it passes straight through"),
    "fake_quantize_per_channel_affine": ((), "it passes straight through"),
    "fused_moving_avg_obs_fake_quant": ((), "it passes straight through"),
}


def name_of(func: Any) -> str:
    if isinstance(func, type):
        return func.__name__
    if isinstance(func, torch._ops.OpOverload):
        return str(func.overloadpacket.__name__)
    name = str(getattr(func, "__name__", type(func).__name__))
    return str(func.__self__.__name__) if name in ("__get__", "__set__") else name


def by_design(name: str, keywords: Mapping[str, Any]) -> str:
    switches, what = _BY_DESIGN.get(name, ((), ""))
    is_on = any(keywords.get(key) is not None and keywords[key] is not False for key in switches)
    return what if is_on or not switches else ""


def rule_of(function: Any) -> Frame:
    """Where a custom Function's backward is written."""
    code = getattr(inspect.unwrap(function.backward), "__code__", None)
    return Frame(code.co_filename, code.co_firstlineno, code.co_name) if code else NOWHERE


@dataclass
class Stack:
    """The Python frames between the recorder and the call, the innermost first."""

    frame: Frame = NOWHERE
    module: Any = None  # the innermost
    entered: list[tuple[FrameType, Any]] = field(default_factory=list)  # with each, its compiler
    compiler: Any = None

    @classmethod
    def here(cls, outermost: FrameType) -> "Stack":
        found, frames = cls(), list(_frames(outermost))
        for frame in reversed(frames):
            code = frame.f_code
            has_self = "self" in (*code.co_varnames[:1], *code.co_freevars)
            owner = frame.f_locals.get("self") if has_self else None
            if isinstance(owner, torch.nn.Module):
                found.module = owner
                if code.co_name == "_call_impl":
                    found.entered.append((frame, found.compiler))
            elif code.co_name == "compile_wrapper" and owner is not None:
                found.compiler = owner
        found.frame = line_in(frames)
        return found


def line_of(frame: FrameType, outermost: FrameType) -> Frame:
    return line_in(list(_frames(outermost, frame)))


def line_in(frames: Sequence[FrameType]) -> Frame:
    """A model that is made of PyTorch's own layers alone has no line but theirs."""
    lines = [Frame(f.f_code.co_filename, f.f_lineno, f.f_code.co_qualname) for f in frames]
    layers = (line for line in lines if line.function.endswith(".forward"))
    rest = (line for line in lines if not line.file.startswith(OWN_FOLDER))
    return users_frame(lines, [_TORCH]) or next(layers, None) or next(rest, NOWHERE)


def _frames(outermost: FrameType, start: FrameType | None = None) -> Iterator[FrameType]:
    frame: FrameType | None = start or sys._getframe(1)
    while frame is not None and frame is not outermost:
        yield frame
        frame = frame.f_back


class Circumstances:
    """What a call depends on beside its arguments: autocast, and the random numbers to come."""

    def __init__(self, arguments: Arguments) -> None:
        self.autocast = {
            device: torch.get_autocast_dtype(device)
            for device in _DEVICES
            if torch.is_autocast_enabled(device)
        }
        given = ends((arguments.args, arguments.keywords))
        cards = torch.cuda.default_generators if torch.cuda.is_initialized() else ()
        self.given = [end for end in given if isinstance(end, torch.Generator)]
        self._states = [(g, g.get_state()) for g in (torch.default_generator, *cards, *self.given)]

    def have_drawn(self) -> bool:
        return any(not torch.equal(g.get_state(), state) for g, state in self._states)

    def around(self, fn: Callable[..., Any], is_random: bool) -> Callable[..., Any]:
        if not (self.autocast or is_random):
            return fn
        states = self._states if is_random else []

        def again(*args: Any, **keywords: Any) -> Any:
            for generator, state in states:
                generator.set_state(state)
            with ExitStack() as scopes:
                for device, dtype in self.autocast.items():
                    scopes.enter_context(torch.autocast(device, dtype, cache_enabled=False))
                return fn(*args, **keywords)

        return again
