"""What a framework and its modes must say about themselves."""

import ast
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from packaging.version import Version

from difftest.derivatives import HVP, JVP, VJP, Derivative, Seed
from difftest.dtypes import FLOATS, Shape
from difftest.program.nodes import Node, calls, functions_of, has_control_flow
from difftest.verdicts import DEVICES

if TYPE_CHECKING:
    from difftest.targets.scene import Plain, Scene


@dataclass(frozen=True)
class Port:
    """A tensor that goes into or comes out of the generated function `f`."""

    name: str
    dtype: str
    shape: Shape

    @property
    def is_float(self) -> bool:
        return self.dtype in FLOATS

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Harness:
    """What a mode is told in order to write `run`.

    The source above defines `f`, which takes the inputs and returns a list of the float outputs.
    `run` takes NumPy arrays (bfloat16 comes as float32): the inputs by name, and the lists
    `cotangents` and `tangents` if the derivative has them. It returns two lists of the framework's
    tensors: the outputs, and the derivatives, with None where there is none.
    """

    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    derivative: Derivative  # a string too: "vjp", or "forward"
    device: str  # "cpu" or "gpu", or "cpu:1" for a second logical CPU
    options: frozenset[str]
    own_calls: bool  # whether it runs a user's code
    control_flow: bool = False
    calls: tuple[str, ...] = ()  # the source of each spelling that it uses
    contexts: tuple[str, ...] = ()  # likewise of the context managers that `run` will be called in
    other_size: int = 0  # for a second size: the axes of this size are one longer in a first call

    @property
    def floats(self) -> tuple[Port, ...]:
        return tuple(port for port in self.inputs if port.is_float)

    @property
    def args(self) -> str:
        return ", ".join(port.name for port in self.inputs)

    @property
    def wrt(self) -> str:
        return ", ".join(port.name for port in self.floats)

    @property
    def seeds(self) -> dict[str, tuple[Port, ...]]:
        """`cotangents` and `tangents`, as the derivative needs them, each with what it matches."""
        ports = {Seed.COTANGENTS: self.outputs, Seed.TANGENTS: self.floats}
        return {seed.value: ports[seed] for seed in self.derivative.seeds}

    @property
    def params(self) -> str:
        return ", ".join([self.args, *self.seeds])

    @property
    def of_floats(self) -> str:
        """`f` as a function of the float inputs alone."""
        return self.with_only_floats("f")

    def with_only_floats(self, f: str) -> str:
        return f if self.floats == self.inputs else f"lambda {self.wrt}: {f}({self.args})"

    def chosen(self, by_option: Mapping[str, str], otherwise: str = "") -> str:
        """The text for the first of these options that it has."""
        return next((text for word, text in by_option.items() if word in self.options), otherwise)

    def wrapped(self, f: str, by_option: Mapping[str, str]) -> str:
        """Inside the template of each of these options that it has, the first innermost."""
        for word, template in by_option.items():
            f = template.format(f) if word in self.options else f
        return f

    def rebinding(self, by_option: Mapping[str, str]) -> list[str]:
        """The line that wraps `f` so, if any does."""
        return [f"f = {f}" for f in [self.wrapped("f", by_option)] if f != "f"]

    def conversions(self, convert: Callable[[str, Port, bool], str]) -> list[str]:
        """Lines that replace each array by `convert(its expression, its port, is it an input)`."""
        lines = [f"{port.name} = {convert(port.name, port, True)}" for port in self.inputs]
        for name, ports in self.seeds.items():
            items = (convert(f"{name}[{at}]", port, False) for at, port in enumerate(ports))
            lines.append(f"{name} = [{', '.join(items)}]")
        return lines


def function(header: str, lines: list[str]) -> str:
    return "\n".join([f"def {header}:", *indented(lines)])


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" if line else "" for text in lines for line in text.split("\n")]


@dataclass(frozen=True)
class Cost:
    """Milliseconds of CPU time, as ratios. They decide how many checks a target gets."""

    signature: float
    call: float
    growth: float = 0  # the power by which both grow with the number of branches

    def weight(self, program: Node) -> float:
        """How many signatures with two branches this one costs as much as."""
        branches = sum(len(functions_of(call)) for call in calls(program))
        return math.pow(max(1, branches / 2), self.growth)


@dataclass(frozen=True, eq=False)
class Mode:
    name: str
    write: Callable[[Harness], str]
    cost: Cost
    control_cost: Cost  # of a program with control flow
    derivatives: tuple[str, ...] = (VJP, JVP, HVP)  # a mode must name any later one itself
    devices: tuple[str, ...] = DEVICES
    options: frozenset[str] = frozenset()  # those of a signature that it honours, and its ways
    setup: tuple[str, ...] = ()  # lines to run before anything is defined
    pack: int = 1  # how many signatures may share a compile
    batched: bool = False  # runs under vmap
    checks_indices: bool = True  # else an index out of range may corrupt the process
    timeout: float = 60  # seconds for one check, with its compile
    shims: tuple[str, ...] = ()  # what difftest puts in so that it runs at all
    shims_for: Callable[[Harness], Sequence[str]] = lambda h: ()  # the functions that they replace
    plain: "Callable[[Scene], Plain | None] | None" = None  # writes a short repro, if it can
    corrupts: Callable[[Harness], bool] = lambda h: False  # memory, so it may raise, die or pass
    apart: Callable[[Harness], bool] = lambda h: False  # it may share no worker with other modes
    smoke: bool = False  # it runs under that profile too, beside the framework's first mode
    further: tuple[str, ...] = ()  # derivatives that it has, but gets as seldom as a way
    writes: Callable[[Derivative, frozenset[str]], bool] = lambda derivative, ways: True

    def has(self, derivative: str) -> bool:
        return derivative in self.derivatives or derivative in self.further

    def cost_of(self, program: Node) -> Cost:
        return self.control_cost if has_control_flow(program) else self.cost


@dataclass(frozen=True)
class Packaging:
    """How any one release of a framework is installed, for one device."""

    name: str  # on the package index
    size: str  # of an environment, in words
    extra: str = ""
    beside: Callable[[Version], Sequence[str]] = lambda version: ()  # what it needs and omits
    options: tuple[str, ...] = ()  # for the installer
    lighter_at: str = ""  # an index to try first

    def pinned(self, version: str) -> str:
        return f"{self.name}{f'[{self.extra}]' * bool(self.extra)}=={version}"


@dataclass(frozen=True, eq=False)
class Framework:
    """`folder` holds three files.

    - helpers.py: functions that calls and harnesses can name. Those used are copied in.
    - probe.py: runs in the worker, and defines `start`, `reset` and `observe`, and may define
      `explain` to pick the cause out of a long exception, and `try_card`, which raises once the
      GPU is of no more use to the process, and `is_spoilt`, which is given an exception's class
      and says whether it has left the process so. It may set `FORKS` if the framework
      survives a fork, which makes a crash cheap, and `RELOADS` if an exception spoils what was
      compiled. Its context manager `borrow` puts back the flags that a case changes in the process
      of whoever calls `assert_gradients`.
    - limits.yaml: declared limitations and deliberate refusals.
    """

    name: str
    module: str  # what to import
    distributions: tuple[str, ...]  # that may provide it
    folder: Path
    imports: Mapping[str, str]  # by the name that each line binds
    modes: tuple[Mode, ...]
    constant: Callable[[str, str, str], str]  # (literal, dtype, device) to source for a tensor
    to_numpy: str  # source that turns the tensor `t` into a float64 array
    install: Mapping[str, str] = field(default_factory=dict)  # the command, by device
    cache: Mapping[str, str] = field(default_factory=dict)  # variables, which may name {folder}
    ops: Path | None = None  # a YAML file of its calls by op, if the specs do not have them
    flags: tuple[str, ...] = ()  # lines that set in a repro what the probe's `start` sets
    jvp_by_vjp: bool = False  # it gets a jvp by differentiating the backward pass
    courtesies: tuple[str, ...] = ()  # helpers of one argument that only spare a refusal
    gpu_variables: Mapping[str, str] = field(default_factory=dict)  # of a process that uses a card
    plain_devices: tuple[str, ...] = ("cpu",)  # those for which its modes write short repros
    packaging: Mapping[str, Packaging] = field(default_factory=dict)  # by device, for `bisect`
    forks: bool = False  # a fork of a process that has only imported it is as good as a new one
    worker_variables: Mapping[str, str] = field(default_factory=dict)  # over the user's own
    respell: Callable[[str, ast.expr, bool], str] = lambda *_: ""  # in place or as a method

    def target(self, mode: Mode) -> str:
        return f"{self.name}.{mode.name}"

    def variables_for(self, device: str) -> dict[str, str]:
        return dict(self.gpu_variables) if device == "gpu" else {}
