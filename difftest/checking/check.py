"""One case on one target for one derivative, with its verdict."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from difftest.answer import Answer, Failure
from difftest.cases.model import Case
from difftest.derivatives import Derivative
from difftest.dtypes import Array
from difftest.judge.verdict import Judgement
from difftest.reference.step import flatten, or_zeros
from difftest.reference.truth import Truth
from difftest.results.model import Place
from difftest.targets.source import Source
from difftest.targets.spelling import ForcedSpelling
from difftest.verdicts import Verdict
from difftest.ways import among
from difftest.workers.config import RunConfig


@dataclass(frozen=True, eq=False)
class Check:
    truth: Truth
    config: RunConfig
    derivative: Derivative  # the forward value, or the config's
    judgement: Judgement
    source: Source | None = None  # None if the framework cannot express the program
    answer: Answer | None = None
    failure: Failure | None = None

    @property
    def message(self) -> str:
        return self.failure.message if self.failure else ""

    @property
    def needs_history(self) -> bool:
        return bool(self.failure and self.failure.history)

    @property
    def shims(self) -> Sequence[str]:
        """The framework's functions that difftest replaced, so that the program runs at all."""
        return self.config.mode.shims_for(self.source.harness) if self.source else ()

    @property
    def runs_own_calls(self) -> bool:
        """Whether it runs a user's code, and not only the framework's."""
        return bool(self.source and self.source.harness.own_calls)

    @property
    def ran(self) -> bool:
        return self.answer is not None or self.failure is not None

    @property
    def held_against(self) -> Truth:
        """The case's own truth, or that of a documented convention."""
        return self.judgement.truth or self.truth

    @property
    def case(self) -> Case:
        return self.truth.case

    @property
    def case_as_run(self) -> Case:
        """With only the options that this target honoured."""
        return replace(
            self.case, options=self.source.parts[0].options if self.source else frozenset()
        )

    @property
    def ways(self) -> frozenset[str]:
        return among(self.source.parts[0].options if self.source else ())

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def observed(self) -> Array | None:
        """The answer laid flat, if there is one and it has as many elements as the truth."""
        if self.answer is None or self.held_against.invalid:
            return None
        expected = self.held_against.answer(self.derivative)
        found = flatten(or_zeros(self.answer.values, expected))
        return found if found.size == sum(part.size for part in expected) else None

    @property
    def place(self) -> Place:
        return place_of(self.config, self.case.dtype_name)

    @property
    def error_signature(self) -> str:
        return error_signature(self.message) if self.verdict == Verdict.ERROR else ""

    @property
    def spelt(self) -> frozenset[ForcedSpelling]:
        """Each op of the program, with the spelling that ran."""
        if self.source is None:
            return frozenset(filter(None, [self.config.forced]))
        return self.source.parts[0].spelt


def place_of(config: RunConfig, dtype: str) -> Place:
    name = config.installation.name
    return Place(environment=name, target=config.target, device=config.device, dtype=dtype)


def of_derivative(checks: Sequence[Check], derivative: Derivative) -> Check | None:
    """The check for a derivative, or else the one that kept it from running."""
    return next((c for c in checks if c.derivative == derivative), checks[-1] if checks else None)


_PARTICULARS = re.compile(
    r"""\{\{.*?\}\}|\[[^\]]*\]+|\([^)]*\)+|<[^>]*>+|(?<!\w)'[^']*'|"[^"]*"|`[^`]*`"""
    r"|\S*[\d/]\S*|\b(?:double|float|half|Double|Float|Half)\b"
)


def error_signature(message: str) -> str:
    """An exception without its shapes, names and numbers, so that one cause reads the same."""
    words = re.findall(r"[A-Za-z_]+", _PARTICULARS.sub(" ", message.partition("\n")[0]))
    return " ".join(words[:10])
