"""Files each group of failing checks under one cause."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from difftest.cases.model import Case
from difftest.dtypes import FLOATS, is_float
from difftest.errors import InputError
from difftest.results.entry import Entry, symptom
from difftest.results.model import Finding, Fixed, Sighting
from difftest.runner import records
from difftest.runner.checks import Check, Setting
from difftest.runner.executor import Executor
from difftest.runner.request import Request, Selection
from difftest.runner.triage import habits
from difftest.runner.triage.failures import Group
from difftest.runner.triage.shrink import Shrinker
from difftest.runner.triage.trigger import NO_OP, Identity, all_features, identify
from difftest.verdicts import Verdict
from difftest.verify import case as verify

MAX_SHRINKS = 60  # for one op in one environment
NOT_SHRUNK = "not shrunk"


@dataclass
class Cause:
    identity: Identity
    check: Check  # the example to show
    shrunk: bool
    entry: Entry | None = None  # if it is the baseline's case, which needs no confirming
    sightings: list[Sighting] = field(default_factory=list)
    symptoms: set[str] = field(default_factory=set)
    trials: dict[Hashable, Check | None] = field(default_factory=dict)  # of its case, elsewhere
    places: set[Hashable] = field(default_factory=set)  # where a group shrank to it
    failures: list[Check] = field(default_factory=list)  # one of each group
    confirmed: Finding | None = None  # its write-up, if an earlier task has made that

    def for_another_task(self) -> "Cause":
        empty = replace(self, sightings=[], failures=[])
        return replace(empty, symptoms={*self.symptoms}, trials={**self.trials}, places=set())


class Triage:
    def __init__(self, executor: Executor, request: Request, selection: Selection) -> None:
        self.executor, self.request, self.selection = executor, request, selection
        self.version = selection.installation.version
        framework = selection.installation.framework_name
        self.entries = [entry for entry in request.baseline if entry.framework == framework]
        self.causes: dict[str, Cause] = {}
        self.earlier: dict[str, Cause] = {}  # of other tasks: they need no second shrinking
        self.spec_faults: dict[str, str] = {}  # by the line at fault
        self.notes: list[str] = []
        self._shrinks = 0
        self._gists: dict[str, set[str]] = defaultdict(set)  # by target
        self._changed: dict[str, set[str]] = {}  # by id: devices where its case answers otherwise

    def file_all(self, groups: list[Group]) -> list[Group]:
        """Gives back those for which the reference is to blame."""
        for group in groups:
            self._gists[group.check.setting.target].add(group.check.gist)
        excused = [group for group in groups if not self._file(group)]
        for cause in list(self.causes.values()):
            if not cause.entry and (simpler := self._simpler_than(cause)):
                del self.causes[cause.identity.id]
                simpler.failures += cause.failures
                for sighting in cause.sightings:
                    self._sighted(simpler, sighting)
        return excused

    def _simpler_than(self, cause: Cause) -> Cause | None:
        """One that would have explained this cause's failures, had it been found first."""
        own, check = cause.identity, cause.check
        words = all_features(check.case, check.derivative)
        for other in sorted(self.causes.values(), key=lambda other: len(other.identity.features)):
            if (
                replace(other.identity, trigger=own.trigger) == own
                and other.identity.features <= words
                and not own.features <= all_features(other.check.case, check.derivative)
                and other.check.gist == check.gist
                and not (other.entry and self._breaks(other.identity.id, check))
                and self._is_at_work(other, check)
            ):
                return other
        return None

    def _file(self, group: Group) -> bool:
        sighting = group.sighting()
        cause = self._in_the_baseline(group, sighting) or self._explaining(group, sighting)
        if cause := cause or self._shrunk(group):
            self.causes[cause.identity.id] = cause
            cause.failures.append(group.check)
            changed = self._departs(cause.identity.id, group.check)
            self._sighted(cause, sighting.model_copy(update={"changed": changed}))
        return cause is not None

    def trial(self, cause: Cause, setting: Setting, dtype: str) -> Check | None:
        """The cause's case, run at another place."""
        key = (setting.installation, setting.mode, setting.device, dtype)
        if key not in cause.trials:
            own = cause.check
            setting = replace(setting, derivative=own.setting.derivative)
            found = self.executor.check(setting, _in_dtype(own.case, dtype))
            cause.trials[key] = _of_derivative(found, own.derivative)
        return cause.trials[key]

    def replay(self, op: str) -> Iterator[Fixed]:
        """Runs the cases of this op's entries that no check has shown, to see if they are fixed."""
        for entry in self.entries:
            if entry.op != op or entry.id in self.causes or not entry.covers_version(self.version):
                continue
            passed: list[str] = []
            for check in self._replays(entry):
                if check.verdict in self.request.failing:
                    passed = []
                    if self.request.examples and check.verdict == entry.verdict:
                        cause = self.causes[entry.id] = Cause(_of(entry), check, True, entry)
                        group = Group(check, (op, entry.spelling), check.verdict, frozenset(), ())
                        self._sighted(cause, group.sighting())
                    break
                if check.verdict != Verdict.UNSUPPORTED:
                    passed.append(check.setting.target)
            if passed and not entry.flaky:
                yield Fixed(
                    id=entry.id,
                    op=op,
                    framework=entry.framework,
                    summary=entry.reason,
                    environment=self.selection.installation.name,
                    targets=tuple(dict.fromkeys(passed)),
                )

    def marked(self, cause: Cause, sighting: Sighting) -> Sighting:
        """The sighting, as known if the baseline has this cause at that place."""
        entries = (entry for entry in self.entries if entry.id == cause.identity.id)
        known = any(entry.covers(sighting, self.version) for entry in entries)
        if known and sighting.changed:
            self.notes.append(
                f"{cause.identity.id} is in the baseline, but {cause.identity.op} now gives other "
                "answers than it recorded, so this may be another fault."
            )
            return sighting
        return sighting.model_copy(update={"known": known, "changed": False})

    def _departs(self, name: str, check: Check) -> bool:
        """Whether the fault that the baseline has under this id would have answered otherwise."""
        if name not in self._changed:
            entries = (entry for entry in self.entries if entry.id == name)
            self._changed[name] = {device for e in entries for device in self._changes(e)}
        return check.setting.device in self._changed[name] or self._breaks(name, check)

    def _breaks(self, name: str, check: Check) -> bool:
        return any(
            habits.breaks(entry.case.habit, entry.derivative, check)
            for entry in self.entries
            if entry.id == name and entry.case and entry.case.habit
        )

    def _changes(self, entry: Entry) -> Iterator[str]:
        if not (entry.case and entry.case.habit):
            return
        for mode, device in self.selection.targets:
            setting = Setting(self.selection.installation, mode, device, "")
            if entry.case.habit.is_of(setting.place(entry.case.dtype)):
                for check in self._replays(entry, setting):
                    if habits.has_changed(entry.case.observed, check, self.executor):
                        yield device

    def _sighted(self, cause: Cause, sighting: Sighting) -> None:
        cause.sightings.append(self.marked(cause, sighting))
        cause.symptoms.add(symptom(sighting))

    def _replays(self, entry: Entry, only: Setting | None = None) -> Iterator[Check]:
        if entry.case is None or (only is None and entry.case.dtype not in self.request.all_dtypes):
            return
        try:
            case = records.restore(entry.case, self.executor.library)
        except InputError as error:
            self.notes.append(f"The case of baseline entry {entry.id} cannot be run: {error}")
            return
        if entry.derivative not in ("forward", *(self.request.derivatives or [entry.derivative])):
            return
        pin = entry.op, entry.spelling
        targets = [(only.mode, only.device)] if only else self.selection.targets
        for mode, device in sorted(targets, key=lambda pair: pair[0].cost.signature):
            setting = Setting(self.selection.installation, mode, device, entry.derivative, pin)
            if setting.target in entry.targets and device in (entry.devices or [device]):
                # A forward value may be wrong only on the path that a derivative takes.
                needs = "jvp" if entry.case.tangent else "vjp" if entry.case.cotangent else ""
                if entry.derivative == "forward" and needs:
                    both = entry.case.tangent and entry.case.cotangent
                    setting = replace(setting, derivative="hvp" if both else needs)
                found = _of_derivative(self.executor.check(setting, case), entry.derivative)
                yield from filter(None, [found])

    def _in_the_baseline(self, group: Group, sighting: Sighting) -> Cause | None:
        fitting = [
            entry
            for entry in self.entries
            if (entry.op, entry.spelling) in {*group.check.spelt, group.tested, NO_OP}
            and entry.recognises(sighting, self.version, group.features)
            and not self._departs(entry.id, group.check)
        ]
        if not fitting:
            return None
        entry = max(fitting, key=lambda entry: (len(entry.features), entry.id))
        if entry.id not in self.causes:
            again = self._replays(entry, group.check.setting)
            shown = next((check for check in again if check.verdict == entry.verdict), None)
            self.causes[entry.id] = Cause(_of(entry), shown or group.check, bool(shown), entry)
        return self.causes[entry.id]

    def _explaining(self, group: Group, sighting: Sighting) -> Cause | None:
        """A cause whose trigger the group has, and which is at work where the group was seen."""
        check, causes = group.check, (self.earlier | self.causes).values()
        for cause in causes if group.verdict == Verdict.TIMEOUT else ():
            # Each try waits for the hang, so those of one spelling are not told apart.
            own = cause.identity
            if own.verdict == group.verdict and (own.op, own.spelling) == group.tested:
                return cause
        fitting = [
            cause
            for cause in causes
            if (cause.identity.op, cause.identity.spelling) in {*check.spelt, group.tested, NO_OP}
            and cause.identity.features <= group.features
            and symptom(sighting) in cause.symptoms
        ]
        for cause in sorted(fitting, key=lambda cause: -len(cause.identity.features)):
            if check.place in cause.places:
                return cause
            if cause.entry and self._breaks(cause.identity.id, check):
                continue
            if self._is_at_work(cause, check):
                return cause
        return None

    def _is_at_work(self, cause: Cause, check: Check) -> bool:
        """Whether the cause's own case fails at the check's place."""
        pinned = replace(check.setting, pin=cause.check.setting.pin)
        trial = self.trial(cause, pinned, check.case.dtype.name)
        return trial is not None and trial.verdict == cause.identity.verdict

    def _shrunk(self, group: Group) -> Cause | None:
        check = self._narrowed(group)
        if self._reference_is_wrong(check):
            return None
        self._shrinks += 1
        within_budget = self._shrinks <= MAX_SHRINKS
        if within_budget:
            # A new fault among the inputs of a known one must not shrink into the known one.
            own = (e.id for e in self.entries if (e.op, e.spelling) in check.spelt)
            apart = [
                name
                for name in own
                if self._breaks(name, check)
                and check.setting.device not in self._changed.get(name, ())
            ]
            check = Shrinker(
                self.executor,
                check,
                self._gists[check.setting.target],
                lambda smaller: all(self._breaks(name, smaller) for name in apart),
            ).shrink()
            if self._reference_is_wrong(check):
                return None
        identity = identify(check, group.tested)
        identity = identity if within_budget else replace(identity, trigger=NOT_SHRUNK)
        cause = (self.earlier | self.causes).get(identity.id, Cause(identity, check, within_budget))
        cause.places.add(group.check.place)
        return cause

    def _narrowed(self, group: Group) -> Check:
        for case in group.narrowed:
            checks = self.executor.check(group.check.setting, case)
            found = _of_derivative(checks, group.check.derivative)
            if found and found.verdict == group.verdict:
                return found
        return group.check

    def _reference_is_wrong(self, check: Check) -> bool:
        """The framework is not blamed on the word of a reference that its own forward belies."""
        if check.answer is None or not check.verdict.fails:
            return False
        verification = verify.check(check.judgement.truth or check.truth, check.derivative)
        if verification.status == "wrong":
            self.spec_faults.setdefault(verification.message.split(": ")[0], verification.message)
        return verification.status == "wrong" or verification.unreliable


def _of(entry: Entry) -> Identity:
    return Identity(
        entry.op, entry.framework, entry.spelling, entry.derivative, entry.verdict, entry.trigger
    )


def _of_derivative(checks: list[Check], derivative: str) -> Check | None:
    """The check for a derivative, or else the one that kept it from running."""
    return next(
        (check for check in checks if check.derivative == derivative),
        checks[-1] if checks else None,
    )


def _in_dtype(case: Case, name: str) -> Case:
    dtype = FLOATS[name]
    return replace(
        case,
        dtype=dtype,
        inputs={n: dtype.round(x) if is_float(x) else x for n, x in case.inputs.items()},
        cotangents=tuple(map(dtype.round, case.cotangents)),
        tangents={n: dtype.round(x) for n, x in case.tangents.items()},
    )
