"""What results.json holds. Every report is built from this and nothing else."""

from collections import Counter
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from difftest.derivatives import Derivative
from difftest.results.arrays import Stored
from difftest.results.inspection import Inspection
from difftest.verdicts import FAILING, Verdict

FORMAT = 1

# Keyed by input name for arguments, tangents, vjp and hvp; by "out" (or "out0", "out1", …) for
# cotangents, forward values and jvp.
Arrays = dict[str, Stored]
Answers = dict[str, Stored | None]  # None: the framework gave no gradient
FindingId = Annotated[str, Field(pattern=r"^[0-9a-z]{4,32}$")]  # it names a file


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Environment(Record):
    """One framework under one interpreter."""

    name: str  # "torch-2.13.0"
    framework: str
    version: str
    python: str
    numpy: str
    devices: tuple[str, ...]  # those that the run used
    hardware: dict[str, str] = {}  # by device
    flags: dict[str, str] = {}  # numeric settings, such as TF32
    cpu: str = ""  # the instructions that it could use: "x86_64 avx2"
    targets: tuple[str, ...] = ()  # those that the run used, in display order
    programs: int = 0  # random ones that `fuzz` ran


class Op(Record):
    family: str
    doc: str = ""
    natives: tuple[str, ...] = ()  # the frameworks' own names for it


class Timing(Record):
    started: str  # ISO 8601, UTC
    seconds: float


class Shard(Record):
    index: int  # from 1
    of: int
    plan: str  # a digest of the whole plan: shards of one run share it


class Run(Record):
    difftest: str  # its version
    seed: int
    profile: str
    command: str
    environments: tuple[Environment, ...]
    devices: tuple[str, ...]
    timing: Timing
    ops: dict[str, Op]  # the selected ops, in display order
    fail_on: tuple[Verdict, ...] = ()  # beyond those that always fail
    baseline: str | None = None
    shard: Shard | None = None
    shims: dict[str, tuple[str, ...]] = {}  # by target: what difftest put in to make it run
    notes: tuple[str, ...] = ()  # worth knowing, and no bar to a clean exit
    spec_faults: tuple[str, ...] = ()  # a reference that is wrong: exit 2
    problems: tuple[str, ...] = ()  # why the run is incomplete: exit 3
    night: str = ""  # the date of the night that it reports on

    @property
    def versions(self) -> dict[str, str]:
        """The framework's, by the name of each environment."""
        return {environment.name: environment.version for environment in self.environments}


class Place(Record):
    """Where a check ran."""

    environment: str
    target: str
    device: str
    dtype: str


class Count(Place):
    op: str
    spelling: str
    derivative: Derivative
    verdict: Verdict
    checks: int
    reasons: dict[str, int] = {}  # checks by reason, for verdicts that pass and are not a match
    elements: int = 0  # in the answers to valid input
    judged: int = 0  # those of them that were held against the truth
    ways: dict[str, int] = {}  # checks by each other way that they took
    findings: dict[str, int] = {}  # failed checks by their finding, which may be another op's


class Sighting(Place):
    """Checks that showed a finding in one way at one place."""

    derivative: Derivative
    verdict: Verdict
    error: str = ""  # the exception's signature: its words, without numbers and names
    checks: int = 1
    known: bool = False
    changed: bool = False  # an entry states this place, but recorded other answers


class Fingerprint(Record):
    """Where a finding's case gets the same answer every time."""

    environment: str
    target: str
    device: str
    factor: FiniteFloat | None = None  # each wrong answer there was a right one times this

    def is_of(self, place: Place) -> bool:
        mine = self.environment, self.target, self.device
        return mine == (place.environment, place.target, place.device)


Habit = Fingerprint  # its released name. It is stored under the key `habit`


class Peer(Place):
    """Another target's answer to a finding's case."""

    verdict: Verdict
    observed: Answers = {}
    message: str = ""


class Example(Record):
    """One case, with the reference's answer and a framework's."""

    program: str
    args: Arrays
    cotangent: Arrays = {}
    tangent: Arrays = {}
    options: tuple[str, ...] = ()  # how it was run, such as "non-contiguous input"
    expected: Arrays = {}  # empty if the input is invalid
    observed: Answers = {}  # empty if the framework raised, crashed or hung
    message: str = ""  # the exception, or what is wrong in a few words


class Finding(Example):
    """One way in which one spelling of an op fails."""

    id: FindingId
    op: str
    framework: str
    spelling: str
    verdict: Verdict
    derivative: Derivative
    trigger: str  # words of the trigger vocabulary joined by ", ", or "any input"
    known: bool = False  # the baseline covers every sighting
    reason: str = ""  # the baseline's
    summary: str  # a sentence that says what is wrong and when
    scope: str = ""  # "only under tensorflow.xla", from what passed and what failed
    rank: int = 0  # lower is worse; findings are sorted by it
    environments: tuple[str, ...]
    targets: tuple[str, ...]
    devices: tuple[str, ...]
    dtypes: tuple[str, ...]
    checks: int
    sightings: tuple[Sighting, ...]
    place: Place  # where the example and the repro ran
    bad: dict[str, tuple[int, ...]] = {}  # flat positions in `observed`; the first 512 of each
    peers: tuple[Peer, ...] = ()
    shrunk: bool = False
    recurs: Literal["always", "flaky", "untried"] = "untried"  # in fresh processes
    habit: Fingerprint | None = None
    source: str  # the text of the repro script
    repro: str  # its path, relative to the results' folder
    cause: str = ""  # the id of the cause that it is part of
    akin: tuple[str, ...] = ()  # ids that experiments gave the same fault under; not all are found
    filed_under: str = ""  # the cause that a baseline gives it
    known_in: str = ""  # "torch 2.13", if difftest's own baseline has it
    upstream: str = ""  # the address of a report to the framework
    cpus: tuple[str, ...] = ()  # on which it was seen, as an environment's `cpu`
    shims: tuple[str, ...] = ()  # functions that difftest had to replace, wherever it was seen
    gpu_only: bool = False  # its case was run on the CPU too, and did not fail there
    natives: tuple[str, ...] = ()  # the framework's own names for its spelling

    @property
    def sightings_with_example(self) -> tuple[Sighting, ...]:
        """Shrinking may end in a dtype or a derivative in which no generated check failed."""
        own = {**dict(self.place), "derivative": self.derivative, "verdict": self.verdict}
        if any(own.items() <= dict(sighting).items() for sighting in self.sightings):
            return self.sightings
        return Sighting(**own, checks=0, known=self.known), *self.sightings


class Severity(StrEnum):
    """The worst first."""

    SILENT = "silent"  # a wrong answer on ordinary input
    LOUD = "loud"  # an exception, a crash or a hang
    EXTREME = "extreme"  # it needs a huge or tiny magnitude


class Cause(Record):
    """The findings that one fix would end."""

    id: FindingId
    framework: str
    summary: str
    severity: Severity
    findings: tuple[str, ...]  # their ids. The first shows it best
    upstream: str = ""
    known: bool = False  # all its findings are
    reason: str = ""  # the baseline's
    known_in: str = ""
    gpu_only: bool = False  # all its findings are


class Convention(Record):
    """What one spelling did at one kind of kink or undefined point."""

    op: str
    framework: str
    spelling: str
    situation: str  # tie, kink, NaN, infinity, empty axis, index out of range, …
    derivative: Derivative
    behaviour: str  # "the first tie takes all", "raises IndexError": equal words, equal behaviour
    verdict: Verdict  # match, convention, undefined or inconsistent
    environment: str
    targets: tuple[str, ...]
    source: str = ""  # where the framework documents it
    call: str = ""  # the spelling in the framework's own words: "torch.max(x, axis).values"
    example: Example


class Accuracy(Place):
    """The error of an elementwise op's gradient along its input."""

    op: str
    spelling: str
    points: tuple[tuple[float, float], ...]  # (input, ulps), by input; both finite


class Fixed(Record):
    """A baseline entry whose case was run again and passed."""

    id: FindingId
    op: str
    framework: str
    summary: str
    environment: str
    targets: tuple[str, ...]
    devices: tuple[str, ...] = ()  # if empty, those of the environment
    dtypes: tuple[str, ...] = ()  # if empty, that of the entry's case


class Night(Record):
    date: str  # "2026-12-29"
    versions: tuple[str, ...]  # of the framework, in which a cause was seen


class Seen(Record):
    """A cause, over all the nights so far."""

    cause: FindingId
    summary: str
    first: Night
    last: Night
    nights: int  # on which it was seen
    places: dict[str, tuple[str, ...]]  # by finding: "torch.eager cpu 2.13.*"


class Outcome(Record):
    """What some checks came to. The outcomes of a run's tasks combine into its results."""

    counts: tuple[Count, ...] = ()
    causes: tuple[Cause, ...] = ()
    findings: tuple[Finding, ...] = ()
    losses: tuple[Finding, ...] = ()  # answers with no digit right, by a small absolute error
    conventions: tuple[Convention, ...] = ()
    accuracy: tuple[Accuracy, ...] = ()
    fixed: tuple[Fixed, ...] = ()

    @property
    def checks_by_verdict(self) -> Counter[Verdict]:
        totals: Counter[Verdict] = Counter()
        for count in self.counts:
            totals[count.verdict] += count.checks
        return totals


class Results(Outcome):
    format: int = FORMAT
    run: Run
    history: tuple[Seen, ...] = ()  # of a night's report; the newest cause first
    inspection: Inspection | None = None  # of a model, by `locate`

    @property
    def failing(self) -> frozenset[Verdict]:
        return FAILING | frozenset(self.run.fail_on)

    @property
    def exit_status(self) -> int:
        if self.run.spec_faults:
            return 2
        if self.run.problems:
            return 3
        return int(any(not finding.known for finding in self.findings))
