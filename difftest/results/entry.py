"""One entry of a baseline, and what it covers."""

from collections.abc import Collection
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import BaseModel, BeforeValidator, ConfigDict, field_validator

from difftest.results.model import Arrays, FindingId, Sighting
from difftest.verdicts import Verdict

ANY_INPUT = "any input"


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class StoredCase(BaseModel):
    """A finding's shrunk case. Each run tries it again, to tell fixed from not reached."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    program: str
    dtype: str
    args: Arrays
    cotangent: Arrays = {}
    tangent: Arrays = {}
    options: Words = ()


class Entry(BaseModel):
    """One known cause. An empty list of versions, devices or dtypes means all."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: FindingId
    reason: str
    op: str
    framework: str
    spelling: str
    verdict: Verdict
    derivative: str
    trigger: str
    targets: Words
    versions: Words = ()  # each a version, or a range such as ">=2.13,<2.15"
    devices: Words = ()
    dtypes: Words = ()
    symptoms: Words = ()  # see `symptom`
    flaky: bool = False
    case: StoredCase | None = None

    @field_validator("versions")
    @classmethod
    def _ranges_parse(cls, versions: tuple[str, ...]) -> tuple[str, ...]:
        for text in versions:
            try:
                _range(text)
            except InvalidSpecifier:
                raise ValueError(
                    f"{text!r} is neither a version nor a range such as '>=2.13,<2.15'."
                ) from None
        return versions

    @property
    def features(self) -> frozenset[str]:
        return frozenset(self.trigger.split(", ")) - {ANY_INPUT}

    def covers_version(self, version: str) -> bool:
        if not self.versions or version in self.versions:
            return True
        try:
            parsed = Version(version)
        except InvalidVersion:
            return False
        return any(_range(text).contains(parsed, prereleases=True) for text in self.versions)

    def covers(self, sighting: Sighting, version: str) -> bool:
        """Whether a sighting of this entry's finding is at a place that the entry states."""
        return (
            sighting.target in self.targets
            and (not self.devices or sighting.device in self.devices)
            and (not self.dtypes or sighting.dtype in self.dtypes)
            and self.covers_version(version)
        )

    def recognises(self, sighting: Sighting, version: str, features: Collection[str]) -> bool:
        """Whether a failing check of this entry's op and spelling needs no shrinking."""
        return (
            self.covers(sighting, version)
            and symptom(sighting) in self.symptoms
            and self.features <= set(features)
        )


def symptom(sighting: Sighting) -> str:
    """How a failure looks from outside: "vjp wrong", or "jvp error: the exception's gist"."""
    text = f"{sighting.derivative} {sighting.verdict}"
    return f"{text}: {sighting.error}" if sighting.error else text


def _range(text: str) -> SpecifierSet:
    return SpecifierSet(f"=={text}" if text[:1].isdigit() else text)
