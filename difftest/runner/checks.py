"""One case on one target for one derivative, with its verdict."""

import re
from dataclasses import dataclass

from difftest.cases.model import Case
from difftest.judge.verdict import Answer, Judgement
from difftest.program.nodes import calls
from difftest.reference.truth import Truth
from difftest.results.model import Place
from difftest.runner.environments import Installation
from difftest.spec.model import OPERATOR
from difftest.targets.model import Mode
from difftest.targets.source import Source
from difftest.targets.spelling import Pin
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Setting:
    """All that decides how a case is run, beside the case."""

    installation: Installation
    mode: Mode
    device: str
    derivative: str
    pin: Pin | None = None

    @property
    def target(self) -> str:
        return self.installation.framework.target(self.mode)

    def place(self, dtype: str) -> Place:
        name = self.installation.name
        return Place(environment=name, target=self.target, device=self.device, dtype=dtype)


@dataclass(frozen=True, eq=False)
class Check:
    truth: Truth
    setting: Setting
    derivative: str  # "forward", or the setting's
    judgement: Judgement
    source: Source | None = None  # None if the framework cannot express the program
    answer: Answer | None = None
    message: str = ""  # of an exception, a crash or a hang

    @property
    def case(self) -> Case:
        return self.truth.case

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def place(self) -> Place:
        return self.setting.place(self.case.dtype.name)

    @property
    def gist(self) -> str:
        return gist(self.message) if self.verdict == Verdict.ERROR else ""

    @property
    def spelt(self) -> frozenset[Pin]:
        """Each op of the program, with the spelling that ran."""
        if self.source is None:
            return frozenset(filter(None, [self.setting.pin]))
        (part,) = self.source.parts
        return frozenset(
            (call.op, OPERATOR if call.symbol else part.spellings[call].name)
            for call in calls(part.sample.program)
        )


_PARTICULARS = re.compile(
    r"""\{\{.*?\}\}|\[[^\]]*\]+|\([^)]*\)+|<[^>]*>+|(?<!\w)'[^']*'|"[^"]*"|`[^`]*`"""
    r"|\S*[\d/]\S*|\b(?:double|float|half|Double|Float|Half)\b"
)


def gist(message: str) -> str:
    """An exception without its shapes, names and numbers, so that one cause reads the same."""
    words = re.findall(r"[A-Za-z_]+", _PARTICULARS.sub(" ", message.partition("\n")[0]))
    return " ".join(words[:10])
