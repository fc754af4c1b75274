"""The keywords of a call, checked, and filled in from the project's settings."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from difftest import settings
from difftest.derivatives import WORDS, Derivative
from difftest.dtypes import FLOATS
from difftest.errors import InputError, suggest
from difftest.profiles import QUICK
from difftest.results import baseline
from difftest.runner.request import Request, modes_among
from difftest.targets import frameworks
from difftest.verdicts import DEVICES, Verdict
from difftest.ways import WORDS as WAY_WORDS

Words = str | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    inputs: Any = None
    reference: Callable[..., Any] | None = None
    reference_framework: str | None = None
    vary: bool = True
    magnitudes: str | None = None
    contiguous: bool | None = None
    fail_on: Words = ()
    baseline: str | Path | Literal[False] | None = None
    out: str | Path | None = None
    modes: Words = ()
    dtypes: Words = ()
    derivatives: Words = ()
    ways: Words = ()
    device: str | None = None
    draw: Mapping[str, str] | None = None
    seed: int | None = None
    signatures: int | None = None
    values: int | None = None

    @cached_property
    def settings(self) -> settings.Settings:
        return settings.load(Path.cwd())

    def is_extreme(self, usual: str) -> bool:
        return among("magnitudes", self.magnitudes or usual, ("ordinary", "all")) == ("all",)

    def request(self) -> Request:
        """What holds with or without inputs."""
        verdicts = [verdict.value for verdict in Verdict if verdict is not Verdict.MATCH]
        fail_on = tuple(map(Verdict, among("verdict", self.fail_on, verdicts)))
        if self.seed is not None and (not isinstance(self.seed, int) or self.seed < 0):
            raise InputError(f"seed should be a whole number from 0, not {self.seed!r}.")
        path = None
        if self.baseline is not False:
            path = baseline.chosen(
                Path(self.baseline) if self.baseline else None, self.settings.baseline
            )
        return Request(
            dtypes=among("dtype", self.dtypes, FLOATS),
            derivatives=tuple(map(Derivative, among("derivative", self.derivatives, WORDS))),
            seed=(self.settings.seed or 0) if self.seed is None else self.seed,
            fail_on=fail_on or self.settings.fail_on,
            baseline=baseline.load(path) if path else (),
            baseline_path=str(path) if path else None,
        )

    def request_for_op(self, framework: str) -> Request:
        (framework,) = among("framework", framework, frameworks())
        self.refuse("it needs inputs=", "reference", "reference_framework")
        own, found, request = frameworks()[framework], self.settings, self.request()
        known = [mode.name for mode in own.modes]
        modes = among("mode", self.modes, known) or modes_among(own, found.target) or known[:1]
        derivatives = request.derivatives or tuple(map(Derivative, found.derivative or ["vjp"]))
        return replace(
            request,
            specs=found.specs,
            targets=tuple(f"{framework}.{mode}" for mode in modes),
            devices=among("device", self.device or found.device or "cpu", DEVICES),
            dtypes=request.dtypes or found.dtype or ("float32", "float64"),
            derivatives=derivatives,
            ways=among("way", self.ways, WAY_WORDS) or found.way,
            profile=found.profile or QUICK,
            signatures=found.signatures if self.signatures is None else self.signatures,
            values=self.values or found.values,
            ordinary=not self.is_extreme("all"),
            contiguous=bool(self.contiguous),
        )

    def refuse(self, why: str, *names: str) -> None:
        for name in names:
            if getattr(self, name) is not None:
                raise InputError(f"{name}= does not apply here: {why}.")


def among(what: str, words: Words, known: Collection[str]) -> tuple[str, ...]:
    given = tuple(words) if isinstance(words, list | tuple | set) else (words,)
    for word in given:
        if not isinstance(word, str) or word not in known:
            raise InputError(f"unknown {what} {word!r}. {suggest(str(word), known)}")
    return tuple(map(str, given))
