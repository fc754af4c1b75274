"""What a repro did in each release that was tried. It is kept beside the results."""

from enum import StrEnum
from itertools import takewhile
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from difftest.errors import InputError
from difftest.files import read_text, write_text
from difftest.results import store
from difftest.results.model import Finding, Record


class State(StrEnum):
    FAILS = "fails"
    RIGHT = "right"
    CANNOT_RUN = "cannot run"  # it does not install, or the repro does not get as far as the fault


class Trial(Record):
    version: str
    state: State
    why: str = ""  # it cannot run


class Dating(Record):
    format: Literal[1] = 1
    framework: str
    seen_in: str  # a version among the trials, which fails
    trials: tuple[Trial, ...]  # the oldest first

    def sentences(self) -> list[str]:
        at = [trial.version for trial in self.trials].index(self.seen_in)
        first, unknown_before, before = _edge(self.trials[at::-1])
        last, unknown_after, after = _edge(self.trials[at:])
        name = self.framework
        if before:
            came = f"It came in {_among(name, [*unknown_before[::-1], first])}: {before} is right."
        else:
            came = f"It is in {name} {first}, the oldest release that {_reach(unknown_before)}."
        if after:
            went = f"It went in {_among(name, [*unknown_after, after])}: {last} still fails."
        else:
            went = f"It is still in {name} {last}, the newest that {_reach(unknown_after)}."
        return [came, went]


def _edge(outwards: tuple[Trial, ...]) -> tuple[str, list[str], str]:
    """The last version that fails, those beyond it that cannot run, and the first that is right."""
    near = list(takewhile(lambda trial: trial.state != State.RIGHT, outwards))
    last = max(at for at, trial in enumerate(near) if trial.state == State.FAILS)
    right = outwards[len(near)].version if len(near) < len(outwards) else ""
    return near[last].version, [trial.version for trial in near[last + 1 :]], right


def _among(name: str, versions: list[str]) -> str:
    first, last = versions[0], versions[-1]
    return f"{name} {first}" if first == last else f"a release of {name} from {first} to {last}"


def _reach(unknown: list[str]) -> str:
    return "could run it" if unknown else "was tried"


def file_of(results: Path, finding: Finding) -> Path:
    return store.locate(results).parent / "bisect" / f"{finding.id}.json"


def save(dating: Dating, path: Path) -> None:
    write_text(path, dating.model_dump_json(indent=1) + "\n")


def load(path: Path) -> Dating | None:
    if not path.exists():
        return None
    try:
        dating = Dating.model_validate_json(read_text(path, store.MAX_BYTES))
    except ValidationError as error:
        why = error.errors()[0]["msg"]
    else:
        if Trial(version=dating.seen_in, state=State.FAILS) in dating.trials:
            return dating
        why = f"no trial of {dating.seen_in} fails"
    raise InputError(f"{path}:1: is damaged ({why}). Delete it, or run `difftest bisect` again.")
