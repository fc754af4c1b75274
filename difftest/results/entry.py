"""One entry of a baseline, and what it covers."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Self

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    field_validator,
)

from difftest.derivatives import Derivative
from difftest.dtypes import UNDER_TEST
from difftest.errors import suggest
from difftest.results.model import Answers, Arrays, FindingId, Fingerprint, Sighting
from difftest.verdicts import DEVICES, Verdict

ANY_INPUT = "any input"

_CHOICES: dict[str | None, Collection[str]] = {
    "verdict": tuple(verdict.value for verdict in Verdict),
    "derivative": tuple(map(str, Derivative)),
    "devices": DEVICES,
    "dtypes": UNDER_TEST,
    "dtype": UNDER_TEST,
}


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else () if value is None else value


def _among_the_choices(value: Any, info: ValidationInfo) -> Any:
    choices = _CHOICES[info.field_name]
    for word in value if isinstance(value, list | tuple) else [value]:
        if isinstance(word, str) and word not in choices:
            raise ValueError(f"{word!r} is unknown. {suggest(word, choices)}")
    return value


def _ranges_parse(versions: tuple[str, ...]) -> tuple[str, ...]:
    for text in versions:
        try:
            _range(text)
        except InvalidSpecifier:
            raise ValueError(
                f"{text!r} is neither a version nor a range such as '>=2.13,<2.15'."
            ) from None
    return versions


Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Versions = Annotated[Words, AfterValidator(_ranges_parse)]


class StoredCase(BaseModel):
    """A finding's shrunk case. Each run tries it again, to tell fixed from not reached."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    program: str
    dtype: str
    args: Arrays
    cotangent: Arrays = {}
    tangent: Arrays = {}
    options: Words = ()
    habit: Fingerprint | None = None
    observed: Answers = {}  # the wrong answer, at the habit's place

    _known_dtype = field_validator("dtype")(_among_the_choices)


class Entry(BaseModel):
    """One known finding. An empty list of versions, devices or dtypes means all."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: FindingId
    reason: str
    op: str
    framework: str
    spelling: str
    verdict: Verdict
    derivative: Derivative
    trigger: str
    targets: Words
    versions: Versions = ()  # each a version, or a range such as ">=2.13,<2.15"
    devices: Words = ()
    dtypes: Words = ()
    symptoms: Words = ()  # see `symptom`
    flaky: bool = False
    case: StoredCase | None = None

    _known_words = field_validator("verdict", "derivative", "devices", "dtypes", mode="before")(
        _among_the_choices
    )

    @field_validator("targets")
    @classmethod
    def _of_the_framework(cls, targets: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        framework = info.data.get("framework")
        if not targets:
            raise ValueError("is empty, so the entry covers nothing. Name a target.")
        for target in targets if framework else ():
            if not re.fullmatch(rf"{re.escape(str(framework))}\.[\w.-]+", target):
                raise ValueError(
                    f"{target!r} is not a target of {framework}. "
                    f"Name each one in full, as in [{framework}.eager]."
                )
        return targets

    @property
    def features(self) -> frozenset[str]:
        return frozenset(self.trigger.split(", ")) - {ANY_INPUT}

    @property
    def derivatives(self) -> tuple[Derivative, ...]:
        """Its own, and then the others that its symptoms were seen in."""
        words = {text.partition(" ")[0] for text in self.symptoms}
        return self.derivative, *(d for d in Derivative if d in words and d != self.derivative)

    @property
    def errors(self) -> list[str]:
        """The signatures of the exceptions among its symptoms."""
        return [text.partition(": ")[2] for text in self.symptoms if ": " in text]

    def covers_version(self, version: str) -> bool:
        if not self.versions or version in self.versions or stated(version) in self.versions:
            return True
        try:
            parsed = Version(version)
        except InvalidVersion:
            return False
        return any(_range(text).contains(parsed, prereleases=True) for text in self.versions)

    def covers_device(self, device: str) -> bool:
        return not self.devices or device in self.devices

    def covers(self, sighting: Sighting, version: str) -> bool:
        """Whether a sighting of this entry's finding is at a place that the entry states."""
        return (
            sighting.target in self.targets
            and self.covers_device(sighting.device)
            and (not self.dtypes or sighting.dtype in self.dtypes)
            and self.covers_version(version)
        )

    def recognises(self, sighting: Sighting, version: str, features: Collection[str]) -> bool:
        """Whether a failing check of this entry's op and spelling needs no shrinking."""
        return self.covers(sighting, version) and self.resembles(sighting, features)

    def resembles(self, sighting: Sighting, features: Collection[str]) -> bool:
        """In symptom and trigger, wherever it was seen."""
        # What dies or raises only now and then shrinks by luck, so its trigger says little.
        by_luck = self.flaky and self.verdict in (Verdict.ERROR, Verdict.CRASH)
        return symptom(sighting) in self.symptoms and (by_luck or self.features <= set(features))

    def is_shown_by(self, sighting: Sighting) -> bool:
        """Given what came of its own case."""
        same = (sighting.derivative, sighting.verdict) == (self.derivative, self.verdict)
        return same and symptom(sighting) in self.symptoms


class Filed(Entry):
    """An entry of a baseline in format 2. Its reason and its link are its cause's."""

    cause: FindingId
    upstream: str = ""
    akin: Words = ()  # as the finding's
    cpus: Words = ()  # on which it was seen. If none, the CPU is taken not to matter

    def could_show_on(self, cpu: str) -> bool:
        """It may need each instruction that all those CPUs have, or be hidden by any they lack."""
        seen = [set(text.split()) for text in self.cpus]
        return not seen or set.intersection(*seen) <= set(cpu.split()) <= set.union(*seen)

    def carried_to(self, environment: str) -> Self:
        """Its recorded answer holds for a patch release too, and for a user's kernel in any."""
        if not (self.case and (habit := self.case.habit)):
            return self
        there, here = (series(name.rpartition("-")[2]) for name in (habit.environment, environment))
        if self.versions and there != here:
            return self
        habit = habit.model_copy(update={"environment": environment})
        return self.model_copy(update={"case": self.case.model_copy(update={"habit": habit})})


def symptom(sighting: Sighting) -> str:
    """How a failure looks from outside: "vjp wrong", or "jvp error: " and its signature."""
    text = f"{sighting.derivative} {sighting.verdict}"
    return f"{text}: {sighting.error}" if sighting.error else text


def stated(version: str) -> str:
    """A version as an entry states it: without the build, so that +cpu and +cu128 are one."""
    try:
        return Version(version).public
    except InvalidVersion:
        return "===" + re.sub(r"[^\w.-]", "_", version.partition("+")[0])


def series(version: str) -> str:
    """A release with its patches: "2.13.*"."""
    try:
        return f"{Version(version).major}.{Version(version).minor}.*"
    except InvalidVersion:
        return stated(version)


def _range(text: str) -> SpecifierSet:
    return SpecifierSet(f"=={text}" if text[:1].isdigit() else text)
