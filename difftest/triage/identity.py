"""What is special about a failing check, whose fault it is, and the id that follows."""

import hashlib
from dataclasses import dataclass, fields
from typing import Self

from difftest.cases import features
from difftest.cases.model import Case
from difftest.checking.check import Check
from difftest.derivatives import Derivative
from difftest.program.complex_parts import own_calls
from difftest.program.nodes import has_functions
from difftest.results.entry import ANY_INPUT, Entry
from difftest.spec.model import OPERATOR, PROGRAM
from difftest.targets.spelling import ForcedSpelling
from difftest.triage.untaken import UNTAKEN, leaks
from difftest.verdicts import Verdict

NO_OP = PROGRAM, PROGRAM  # owns a fault in a way, or in how a framework takes several outputs

AFTER_OTHER_CALLS = "earlier calls"
_TELLING = 4  # words of an exception

# A word that another one says already.
_IMPLIED = {
    "rank 5 or more": ("rank 3 or more", "rank 2 or more"),
    "rank 3 or more": ("rank 2 or more",),
    "several axes": ("rank 2 or more",),
    "batch_dims given": ("rank 2 or more",),
    "scalar that float32 cannot hold": (features.SCALAR,),
}
# An overflow or underflow has many makings, and which one shrinking ends at is a matter of chance.
_BESIDE_A_MAGNITUDE = {features.SUBNORMAL, features.TIE, "zero", "extreme cotangent"}


def all_features(case: Case, derivative: Derivative) -> frozenset[str]:
    parts = features.of_shapes(case), features.of_attributes(case.program), case.options
    return frozenset(
        features.of_values(case, derivative).union(set(features.of_program(case.program)), *parts)
    )


@dataclass(frozen=True)
class Identity:
    """Worked out from the shrunk case alone, so that it is the same in every run."""

    op: str
    framework: str
    spelling: str
    derivative: Derivative
    verdict: Verdict
    trigger: str

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(**{part.name: getattr(entry, part.name) for part in fields(cls)})

    @property
    def id(self) -> str:
        parts = self.op, self.framework, self.spelling, self.derivative, self.verdict, self.trigger
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:8]

    @property
    def features(self) -> frozenset[str]:
        return frozenset(self.trigger.split(", ")) - {ANY_INPUT}

    def raising(self, signature: str) -> str:
        """An id for this op's exception however its control flow is wired, or "" if it is vague."""
        words = sorted(self.features - features.WIRING)
        text = "\n".join([self.op, self.framework, self.spelling, signature, *words])
        is_telling = len(signature.split()) >= _TELLING
        return hashlib.sha256(text.encode()).hexdigest()[:8] if is_telling else ""


def identify(check: Check, tested: ForcedSpelling) -> Identity:
    """`tested` is the op and spelling that the check was made for."""
    case = check.case
    op, spelling = _owner(check, tested)
    words = set(all_features(case, check.derivative)) - {f"with {op}"}
    if sum(case.inputs[name].size for name in case.floats) > features.MAX_DISTINCT:
        words.discard(features.TIE)
    if len(own_calls(case.program)) > 1:
        words.discard(features.SCALAR)
    if words & features.MAGNITUDES:
        words -= _BESIDE_A_MAGNITUDE
    if leaks(check):
        words = {UNTAKEN}
    if check.needs_history:
        words = {AFTER_OTHER_CALLS}
    words -= {implied for word in words for implied in _IMPLIED.get(word, ())}
    framework, trigger = check.config.installation.framework_name, ", ".join(sorted(words))
    return Identity(op, framework, spelling, check.derivative, check.verdict, trigger or ANY_INPUT)


def _owner(check: Check, tested: ForcedSpelling) -> ForcedSpelling:
    """The outermost control flow, else the only named op, else the only operator."""
    every = own_calls(check.case.program)
    named = [call for call in every if not call.symbol]
    control = [call for call in named if has_functions(call)]
    words = features.of_program(check.case.program)
    if not named and (features.TWICE in words or features.PASSED in words or check.ways):
        return NO_OP
    suspects = list(dict.fromkeys(call.op for call in control[:1] or named or every))
    if len(suspects) > 1 and tested[0] in suspects:
        suspects = [tested[0]]
    if not suspects or (len(suspects) > 1 and tested[1] == PROGRAM):
        return tested
    spellings = sorted(name for op, name in check.spelt if op == suspects[0])
    return suspects[0], next(
        (name for name in spellings if name != OPERATOR or not named), tested[1]
    )
