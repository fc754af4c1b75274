"""What the baseline says of a failure."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from difftest.cases.model import Case
from difftest.checking.check import Check, place_of
from difftest.derivatives import FORWARD, Derivative
from difftest.dtypes import UNDER_TEST
from difftest.errors import InputError
from difftest.results.entry import Entry, Filed
from difftest.results.model import Sighting
from difftest.triage import fingerprint, stored_case
from difftest.triage.fault import Fault, Faults
from difftest.triage.fingerprint import Pattern
from difftest.triage.groups import FailureGroup, Sample, sighting_of
from difftest.triage.identity import Identity
from difftest.triage.workbench import Workbench
from difftest.workers.config import RunConfig


class KnownFaults:
    """The baseline's entries for one framework."""

    def __init__(self, bench: Workbench, baseline: Sequence[Entry]) -> None:
        self._bench = bench
        framework = bench.selection.installation.framework_name
        name = bench.selection.installation.name
        self.entries = [
            entry.carried_to(name) if isinstance(entry, Filed) else entry
            for entry in baseline
            if entry.framework == framework
        ]
        self.filed = [entry for entry in self.entries if isinstance(entry, Filed)]
        self._patterns: dict[int, Pattern | None] = {}  # by the entry's number
        self._changed: dict[tuple[int, str, str], bool] = {}  # and by device and dtype
        self._tried_here: dict[Hashable, Check | None] = {}  # entries of other places

    def named(self, name: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.id == name]

    def fitting(self, group: FailureGroup) -> Entry | None:
        """The entry that has the group's symptom and trigger."""
        fitting = [
            entry
            for entry in self.entries
            if group.may_be_of(entry.op, entry.spelling)
            and entry.recognises(group.sighting(), self._bench.version, group.features)
            and not self.departs(entry.id, group)
        ]
        return max(fitting, key=lambda entry: (len(entry.features), entry.id), default=None)

    def recognise(self, group: FailureGroup, faults: Faults) -> Fault | None:
        if not (entry := self.fitting(group)):
            return self._from_elsewhere(group, faults)
        if entry.id in faults:
            return faults[entry.id]
        again = self.replay(entry, group.check.config)
        shown = again if again and again.verdict == entry.verdict else None
        return Fault(Identity.of(entry), shown or group.check, bool(shown), entry)

    def _from_elsewhere(self, group: FailureGroup, faults: Faults) -> Fault | None:
        """A fault of another device or version needs no shrinking, if its case fails here too."""
        sighting, config = group.sighting(), group.check.config
        fitting = [
            entry
            for entry in self.entries
            if not (
                entry.covers_version(self._bench.version) and entry.covers_device(config.device)
            )
            and group.may_be_of(entry.op, entry.spelling)
            and entry.resembles(sighting, group.features)
            and not self.departs(entry.id, group)
        ]
        for entry in sorted(fitting, key=lambda entry: (-len(entry.features), entry.id)):
            dtype = "" if sighting.dtype in (entry.dtypes or UNDER_TEST) else sighting.dtype
            key = entry.id, config.mode, config.device, dtype
            if key not in self._tried_here:
                here = entry.model_copy(update={"targets": (config.target,), "devices": ()})
                self._tried_here[key] = self.replay(here, config, dtype)
            if (again := self._tried_here[key]) and entry.is_shown_by(
                sighting_of(again, again.verdict, 1)
            ):
                return faults.get(entry.id) or Fault(
                    Identity.of(entry), again, True, entry, is_from_elsewhere=True
                )
        return None

    def marked(self, identity: Identity, sighting: Sighting, cause: str = "") -> Sighting:
        """The sighting, as known if the baseline has this fault, or its cause, at that place."""
        own = self.named(identity.id)
        causes = {cause, *(entry.cause for entry in own if isinstance(entry, Filed))}
        own += [entry for entry in self.filed if entry.cause in causes]
        known = any(entry.covers(sighting, self._bench.version) for entry in own)
        if known and sighting.changed:
            self._bench.notes.append(
                f"{identity.id} is in the baseline, but {identity.op} now gives other "
                "answers than it recorded, so this may be another fault."
            )
            return sighting
        return sighting.model_copy(update={"known": known, "changed": False})

    def split(self, groups: Sequence[FailureGroup]) -> Iterator[FailureGroup]:
        """Marks the groups that break a fingerprint, and takes such checks out of the others."""
        for group in groups:
            yield replace(group, departs=(own := self.broken_by(group.sample)))
            for sample in group.samples[1:]:
                if (others := self.broken_by(sample)) - own:
                    alone = FailureGroup.of(sample, group.tested, others)
                    yield replace(alone, verdict=group.verdict, marks=group.marks[:1])

    def broken_by(self, sample: Sample) -> frozenset[str]:
        """The ids of the entries for its calls whose faults would have answered otherwise."""
        with np.errstate(all="ignore"):
            return frozenset(
                entry.id
                for number, entry in enumerate(self.entries)
                if (entry.op, entry.spelling) in sample.check.spelt
                and (pattern := self._pattern(number))
                and pattern.is_broken_by(sample)
            )

    def departs(self, name: str, group: FailureGroup) -> bool:
        """Whether the group is not of the fault that the baseline has under this id."""
        return name in group.departs or self.has_changed(name, group.check)

    def stays_apart(self, group: FailureGroup) -> Callable[[Check], bool]:
        """A new fault among the inputs of a known one must not shrink into the known one."""
        apart = {name for name in group.departs if not self.has_changed(name, group.check)}
        return lambda smaller: not apart or apart <= self.broken_by(Sample(smaller))

    def replay(
        self, entry: Entry, config: RunConfig, dtype: str = "", derivative: Derivative | None = None
    ) -> Check | None:
        """The entry's case on one target. None if the entry or the run does not reach there."""
        derivative = derivative or entry.derivative
        wanted = (FORWARD, *(self._bench.derivatives or [derivative]))
        stated = config.target in entry.targets and entry.covers_device(config.device)
        if not (entry.case and stated and derivative in wanted and (case := self._case(entry))):
            return None
        run = derivative if derivative.order else stored_case.derivative_of(entry.case)
        config = replace(config, derivative=run, forced=(entry.op, entry.spelling))
        return self._bench.check(
            config, case.in_dtype(UNDER_TEST[dtype]) if dtype else case, derivative
        )

    def _case(self, entry: Entry) -> Case | None:
        if not entry.case:
            return None
        try:
            return stored_case.restore(entry.case, self._bench.executor.library)
        except InputError as error:
            self._bench.notes.append(
                f"The case of baseline entry {entry.id} cannot be run: {error}"
            )
            return None

    def _pattern(self, number: int) -> Pattern | None:
        if number not in self._patterns:
            entry, self._patterns[number] = self.entries[number], None
            if entry.case and entry.case.habit and (case := self._case(entry)):
                self._patterns[number] = Pattern(
                    entry.case.habit, entry.derivative, entry.symptoms, case, self._bench
                )
        return self._patterns[number]

    def has_changed(self, name: str, check: Check) -> bool:
        """Whether the stored case answers otherwise than was recorded, in the check's dtype too."""
        device, dtype = check.config.device, check.case.dtype_name
        return self._raises_otherwise(name, check) or any(
            all(self._answers_otherwise(number, device, d) for d in (entry.case.dtype, dtype))
            for number, entry in enumerate(self.entries)
            if entry.id == name and entry.case
        )

    def _raises_otherwise(self, name: str, check: Check) -> bool:
        """Only the exception's class counts, since a patch release may reword a message."""
        own = self.named(name)
        classes = {error.partition(" ")[0] for entry in own for error in entry.errors}

        def is_other(found: Check | None) -> bool:
            signature = found.error_signature if found else ""
            return bool(classes and signature) and signature.partition(" ")[0] not in classes

        steady = (entry for entry in own if not entry.flaky)
        return is_other(check) and any(is_other(self.replay(e, check.config)) for e in steady)

    def _answers_otherwise(self, number: int, device: str, dtype: str) -> bool:
        entry, key, bench = self.entries[number], (number, device, dtype), self._bench
        if key not in self._changed and (stored := entry.case) and stored.habit:
            coarser = max(
                UNDER_TEST[dtype], UNDER_TEST[stored.dtype], key=lambda float_type: float_type.eps
            )
            self._changed[key] = any(
                fingerprint.has_changed(stored.observed, coarser, check, bench.executor)
                for config in bench.selection.configs()
                if config.device == device and stored.habit.is_of(place_of(config, dtype))
                if (check := self.replay(entry, config, dtype))
            )
        return self._changed.get(key, False)
