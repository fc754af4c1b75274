"""A finding in the making."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from difftest.checking.check import Check
from difftest.checking.counts import Counted
from difftest.dtypes import UNDER_TEST
from difftest.results.entry import Entry, symptom
from difftest.results.model import Finding, Sighting
from difftest.triage.groups import Sample
from difftest.triage.identity import Identity
from difftest.triage.workbench import Workbench
from difftest.workers.config import RunConfig


@dataclass
class Fault:
    identity: Identity
    check: Check  # the example to show
    shrunk: bool
    entry: Entry | None = None  # if it is the baseline's case, which needs no confirming
    sightings: list[Sighting] = field(default_factory=list)
    symptoms: set[str] = field(default_factory=set)
    trials: dict[Hashable, Check | None] = field(default_factory=dict)  # of its case, elsewhere
    places: set[Hashable] = field(default_factory=set)  # where a group shrank to it
    samples: list[Sample] = field(default_factory=list)  # a few of each group
    marks: list[Counted] = field(default_factory=list)  # of all the checks that it explains
    departs: frozenset[str] = frozenset()  # the known faults that its example is not of
    confirmed: Finding | None = None  # its write-up, if an earlier task has made that
    is_from_elsewhere: bool = False  # its entry is of another device or version

    def for_another_task(self) -> "Fault":
        empty = replace(self, sightings=[], samples=[], marks=[])
        return replace(empty, symptoms={*self.symptoms}, trials={**self.trials}, places=set())

    def sighted(self, sighting: Sighting) -> None:
        self.sightings.append(sighting)
        self.symptoms.add(symptom(sighting))

    def trial(self, bench: Workbench, config: RunConfig, dtype: str) -> Check | None:
        """Its case, run at another place."""
        key, own = (config.installation, config.mode, config.device, dtype), self.check
        if key not in self.trials:
            config = replace(config, derivative=own.config.derivative)
            self.trials[key] = bench.check(
                config, own.case.in_dtype(UNDER_TEST[dtype]), own.derivative
            )
        return self.trials[key]

    def is_at_work(self, bench: Workbench, check: Check) -> bool:
        """Whether its own case fails at the check's place."""
        config = replace(check.config, forced=self.check.config.forced)
        trial = self.trial(bench, config, check.case.dtype_name)
        return trial is not None and trial.verdict == self.identity.verdict


Faults = dict[str, Fault]  # by id
