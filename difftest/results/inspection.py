"""What `locate` adds to the results: the model's modules, and where its faults are."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from difftest.verdicts import Verdict


class Kind(StrEnum):
    OP = "op"  # its gradient is wrong for what it was given
    NONFINITE = "nonfinite"  # a NaN or an infinity is born there
    CUT_OFF = "cut off"  # parameters behind it get no gradient
    COMPILED = "compiled"  # it is right in eager mode alone
    PORT = "port"  # it is where the model parts from its reference


class Site(BaseModel):
    """An op, and where the model calls it."""

    model_config = ConfigDict(frozen=True)

    op: str
    module: str  # its name in `named_modules()`, or JAX's name scopes
    file: str
    line: int
    function: str = ""  # that the line is in

    def __str__(self) -> str:
        return f"{self.op}{f' in {self.module}' * bool(self.module)}, {self.file}:{self.line}"


class Recipe(BaseModel):
    """What a spec of a faulty op is made of."""

    model_config = ConfigDict(frozen=True)

    program: str  # its forward, in the catalogue's ops
    module: str  # to import
    call: str


class Fault(Site):
    kind: Kind
    verdict: Verdict
    reason: str
    id: str  # of its finding, which has the shrunk case and the repro
    modules: tuple[str, ...] = ()  # each in which this line is at fault
    parameters: tuple[str, ...] = ()  # whose gradients it spoils, where that is known
    counterpart: Site | None = None  # in the reference
    agreed: tuple[Site, Site] | None = None  # the last value that model and reference share
    known: bool = False  # the baseline accepts it
    known_cause: str = ""  # what difftest's own baseline says of it
    recipe: Recipe | None = None


class Unchecked(Site):
    reason: str
    calls: int = 1


class Module(BaseModel):
    """The counts are of its own ops that carry a gradient, without those of its children."""

    model_config = ConfigDict(frozen=True)

    path: str
    type: str = ""
    ops: int = 0
    judged: int = 0
    sampled: int = 0


class Inspection(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    modules: tuple[Module, ...]  # each before its children
    faults: tuple[Fault, ...]
    unchecked: tuple[Unchecked, ...]
    by_catalogue: int = 0  # the ops whose truth was the catalogue's reference

    @property
    def ops(self) -> int:
        return sum(module.ops for module in self.modules)

    @property
    def judged(self) -> int:
        return sum(module.judged for module in self.modules)

    @property
    def sampled(self) -> int:
        return sum(module.sampled for module in self.modules)
