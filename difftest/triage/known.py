"""What the baseline says of a failure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from difftest.checking.check import Check, place_of
from difftest.derivatives import FORWARD
from difftest.errors import InputError
from difftest.results.entry import Entry
from difftest.results.model import Sighting
from difftest.triage import fingerprint, stored_case
from difftest.triage.fault import Fault, Faults
from difftest.triage.groups import FailureGroup
from difftest.triage.identity import Identity
from difftest.triage.workbench import Workbench
from difftest.workers.config import RunConfig


class KnownFaults:
    """The baseline's entries for one framework."""

    def __init__(self, bench: Workbench, baseline: Sequence[Entry]) -> None:
        self._bench = bench
        framework = bench.selection.installation.framework_name
        self.entries = [entry for entry in baseline if entry.framework == framework]
        self._changed: dict[str, set[str]] = {}  # by id: devices where its case answers otherwise

    def named(self, name: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.id == name]

    def recognise(self, group: FailureGroup, faults: Faults) -> Fault | None:
        """The fault of an entry that has the group's symptom and trigger."""
        fitting = [
            entry
            for entry in self.entries
            if group.may_be_of(entry.op, entry.spelling)
            and entry.recognises(group.sighting(), self._bench.version, group.features)
            and not self.departs(entry.id, group.check)
        ]
        if not fitting:
            return None
        entry = max(fitting, key=lambda entry: (len(entry.features), entry.id))
        if entry.id in faults:
            return faults[entry.id]
        again = self.replay(entry, group.check.config)
        shown = again if again and again.verdict == entry.verdict else None
        return Fault(Identity.of(entry), shown or group.check, bool(shown), entry)

    def marked(self, identity: Identity, sighting: Sighting) -> Sighting:
        """The sighting, as known if the baseline has this fault at that place."""
        known = any(e.covers(sighting, self._bench.version) for e in self.named(identity.id))
        if known and sighting.changed:
            self._bench.notes.append(
                f"{identity.id} is in the baseline, but {identity.op} now gives other "
                "answers than it recorded, so this may be another fault."
            )
            return sighting
        return sighting.model_copy(update={"known": known, "changed": False})

    def departs(self, name: str, check: Check) -> bool:
        """Whether the fault that the baseline has under this id would have answered otherwise."""
        if name not in self._changed:
            self._changed[name] = {d for entry in self.named(name) for d in self._changes(entry)}
        return check.config.device in self._changed[name] or self.breaks(name, check)

    def breaks(self, name: str, check: Check) -> bool:
        return any(
            fingerprint.breaks(entry.case.habit, entry.derivative, check)
            for entry in self.named(name)
            if entry.case and entry.case.habit
        )

    def stays_apart(self, check: Check) -> Callable[[Check], bool]:
        """A new fault among the inputs of a known one must not shrink into the known one."""
        apart = [
            entry.id
            for entry in self.entries
            if (entry.op, entry.spelling) in check.spelt
            and self.breaks(entry.id, check)
            and check.config.device not in self._changed.get(entry.id, ())
        ]
        return lambda smaller: all(self.breaks(name, smaller) for name in apart)

    def replay(self, entry: Entry, config: RunConfig) -> Check | None:
        """The entry's case on one target. None if the entry or the run does not reach there."""
        wanted = self._bench.derivatives or [entry.derivative]
        stated = config.target in entry.targets and config.device in (
            entry.devices or [config.device]
        )
        if not (entry.case and stated and entry.derivative in (FORWARD, *wanted)):
            return None
        try:
            case = stored_case.restore(entry.case, self._bench.executor.library)
        except InputError as error:
            self._bench.notes.append(
                f"The case of baseline entry {entry.id} cannot be run: {error}"
            )
            return None
        derivative = stored_case.derivative_run(entry, entry.case)
        config = replace(config, derivative=derivative, forced=(entry.op, entry.spelling))
        return self._bench.check(config, case, entry.derivative)

    def _changes(self, entry: Entry) -> Iterator[str]:
        if not (entry.case and entry.case.habit):
            return
        for config in self._bench.selection.configs():
            if entry.case.habit.is_of(place_of(config, entry.case.dtype)):
                check = self.replay(entry, config)
                if check and fingerprint.has_changed(
                    entry.case.observed, check, self._bench.executor
                ):
                    yield config.device
