"""A spec, with `extends` resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from difftest.derivatives import Derivative
from difftest.spec.expression import Expression, Import
from difftest.spec.schema import Limit

CORE = "core"  # the family that is tried hardest
USER = "user"  # the family of the specs that a user wrote
OPERATOR = "operator"  # the spelling of `x * y`
PROGRAM = "program"  # the spelling of a spec that is a composition


@dataclass(frozen=True, eq=False)
class Rule:
    """What an op computes, in NumPy."""

    imports: tuple[Import, ...] = ()
    valid: Expression | None = None
    size: Expression | None = None  # the number of elements in the output
    forward: Expression | None = None
    chosen: Expression | None = None  # a random op's choice, read off its output
    given_out: Any = None  # the output to read it off. By default it is the first input
    intermediates: Expression | None = None  # sizes that any way to compute it passes through
    amplifies: Expression | None = None  # the factor on a rounding inside it, such as a mean's
    cancels: Expression | None = None  # the size of the terms that a derivative subtracts
    inline: Expression | None = None  # control flow: runs on the tape, and needs no vjp
    vjp: Mapping[str, Expression] = field(default_factory=dict)
    vjp_from: Expression | None = None  # the forward line, if `vjp` is derived from it
    jvp: Expression | None = None
    hvp: Mapping[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Spelling:
    """One native way to call an op."""

    name: str
    call: Expression
    when: Expression | None = None
    imports: tuple[Import, ...] = ()
    scalars: tuple[str, ...] = ()  # tensor parameters that also take a Python number
    tensors: tuple[str, ...] = ()  # attributes that also take an integer tensor
    devices: tuple[str, ...] = ()  # empty means all
    context: Expression | None = None  # entered before the call, and left after its derivatives
    natives: tuple[str, ...] = ()  # the framework's names for it, where the call does not show them
    is_alias: bool = False  # it is never chosen in place of another, and most runs leave it out
    overlaps: Expression | None = None  # whether elements of its result share memory

    def exists_on(self, device: str | None) -> bool:
        """None stands for any device."""
        return not (device and self.devices) or device.partition(":")[0] in self.devices


@dataclass(frozen=True, eq=False)
class Convention:
    """A framework's documented behaviour, as a rule of its own."""

    name: str
    frameworks: tuple[str, ...]
    spellings: tuple[str, ...]
    source: str
    rule: Rule
    situation: str = ""  # the input on which it differs from the reference
    otherwise: str = ""  # what the reference does there

    def applies_to(self, framework: str, spelling: str) -> bool:
        return framework in self.frameworks and (not self.spellings or spelling in self.spellings)


@dataclass(frozen=True, eq=False)
class ComplexForm:
    """How an op takes complex numbers."""

    tensors: tuple[str, ...]  # the parameters that may be complex
    rule: Rule  # without derivatives, which follow from its forward
    only: bool = False  # it takes no real tensors there


@dataclass(frozen=True)
class Example:
    """Worked out independently of the reference, so it checks that too."""

    where: str
    args: Mapping[str, Any]
    program: str | None
    out: Any
    cotangent: Any
    grads: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Spec:
    name: str
    family: str
    path: Path
    where: str
    header: str  # "reduce_max(x, axis=None, keepdims=False)"
    params: tuple[str, ...]
    defaults: Mapping[str, Any]
    doc: str = ""
    elementwise: bool = False
    exact: bool = False  # it only moves and selects values, so it never rounds
    normwise: bool = False  # it is accurate only relative to its tensors' largest elements
    out_of_range: str = ""  # what it does with such an index, in words, if that is valid
    skips_nan: bool = False  # it has a derivative beside a NaN
    maskable: tuple[str, ...] = ()  # the parameters in which -inf masks an element out
    effort: float = 1  # multiplies the number of signatures
    tensors: Mapping[str, str] = field(default_factory=dict)  # kinds, by parameter
    draw: Mapping[str, Expression] = field(default_factory=dict)
    rule: Rule | None = None
    program: Expression | None = None
    calls: Mapping[str, tuple[Spelling, ...]] = field(default_factory=dict)
    own_calls: bool = False  # the calls are a user's, and not the catalogue's
    derivatives: tuple[Derivative, ...] | None = None
    ways: tuple[str, ...] | None = None
    vmap: bool | None = None
    conventions: tuple[Convention, ...] = ()
    limits: tuple[Limit, ...] = ()
    examples: tuple[Example, ...] = ()
    complex: ComplexForm | None = None
    on_parts: bool = False  # it stands for the op on the real and imaginary parts of its operands

    @property
    def is_random(self) -> bool:
        return bool(self.rule and self.rule.chosen)

    def main_spellings(self, framework: str) -> tuple[Spelling, ...]:
        return tuple(s for s in self.calls.get(framework, ()) if not s.is_alias)

    @property
    def is_composition(self) -> bool:
        """Whether the frameworks run its program. Beside `calls`, that is only the truth."""
        return self.program is not None and not self.calls
