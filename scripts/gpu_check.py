"""`make gpu-check`: the GPU tests, the core ops and the catalogue, in slots of a few minutes.

One process judges about as fast as one core can, so each part is a shard in a process of its own.
"""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from difftest.errors import DifftestError, IncompleteError
from difftest.report import folder, terminal
from difftest.results import store
from difftest.results.merge import merge
from difftest.results.model import Results
from difftest.spec.library import select
from difftest.spec.model import CORE
from difftest.verdicts import DEVICES
from difftest.workers.environments import discover, gpu_ids

_TESTS = "tests/targets/test_gpu.py"
_SPARE = 0.15  # of a slot: half for the tasks that are under way, and half for the report
_MOST_SHARDS_OF_CORE = 3  # its two ops with control flow take nearly all its time


@dataclass(frozen=True)
class Part:
    """One shard of some ops on one framework."""

    group: str
    framework: str
    ops: Sequence[str]
    shard: int
    shards: int
    root: Path

    @property
    def folder(self) -> Path:
        return self.root / f"{self.group}-{self.framework}-{self.shard}of{self.shards}"

    @property
    def log(self) -> Path:
        return self.folder.with_suffix(".log")

    @property
    def has_results(self) -> bool:
        return (self.folder / store.NAME).exists()

    @property
    def is_begun(self) -> bool:
        return (self.folder / store.JOURNAL).exists()

    @property
    def is_done(self) -> bool:
        return self.has_results and not self.is_begun


@dataclass(frozen=True)
class Slot:
    start: float
    seconds: float

    def left(self, spare: float) -> float:
        return self.start + (1 - spare) * self.seconds - time.monotonic()

    def run(self, command: Sequence[str], log: Path) -> int | None:
        """None if the slot ended first. SIGTERM lets a run write what it has."""
        with (
            log.open("a") as file,
            subprocess.Popen([sys.executable, "-m", *command], stdout=file, stderr=file) as process,
        ):
            try:
                return process.wait(self.left(_SPARE / 2))
            except subprocess.TimeoutExpired:
                process.terminate()
                return None


def planned(specs: Sequence[str], frameworks: Sequence[str], jobs: int, root: Path) -> list[Part]:
    """A group that an earlier slot has begun keeps its number of shards."""
    chosen, share = select(specs)[1], max(1, jobs // len(frameworks))
    groups = {
        CORE: ([s.name for s in chosen if s.family == CORE], min(share, _MOST_SHARDS_OF_CORE)),
        "catalogue": ([s.name for s in chosen if s.family != CORE], share),
    }
    parts = []
    for group, (ops, most) in groups.items():
        for framework in frameworks if ops else ():
            earlier = next(root.glob(f"{group}-{framework}-*of*/"), None)
            shards = int(earlier.name.rpartition("of")[2]) if earlier else min(most, len(ops))
            parts += [Part(group, framework, ops, n + 1, shards, root) for n in range(shards)]
    return sorted(parts, key=lambda part: (part.group != CORE, part.shard))


def run_part(part: Part, options: Sequence[str], slot: Slot) -> None:
    if part.is_done or (budget := slot.left(_SPARE)) < 1:
        return
    command = ["difftest", "run", *part.ops, "--target", part.framework, "--jobs", "1"]
    command += ["--shard", f"{part.shard}/{part.shards}", "--budget", f"{budget:.0f}s"]
    command += ["--out", str(part.folder), *["--resume"] * part.is_begun, *options]
    slot.run(command, part.log)
    click.echo(f"{part.folder.name}: {'done' if part.is_done else 'unfinished'}", err=True)


def run_tests(root: Path, slot: Slot) -> bool | None:
    """Whether they have passed, in this slot or before. None if the slot was too short."""
    passed = root / "tests.passed"
    if not passed.exists():
        status = slot.run(["pytest", "--verbose", "--tb=short", _TESTS], root / "tests.log")
        if status != 0:
            return None if status is None else False
        passed.touch()
    return True


def merged(parts: Sequence[Part]) -> Results:
    """Of each group whose shards all have results. The others make it incomplete."""
    lacking = {(p.group, p.framework): p for p in parts if not p.has_results}
    problems = [
        f"{p.folder.name} wrote no results. See {p.log}."
        if p.log.exists()
        else f"{p.folder.name} has not begun."
        for p in lacking.values()
    ]
    folders = [p.folder for p in parts if (p.group, p.framework) not in lacking]
    if not folders:
        raise IncompleteError("\n".join(problems))
    results = merge([*map(store.load, folders)], [*map(str, folders)])
    run = results.run.model_copy(update={"problems": (*results.run.problems, *problems)})
    return results.model_copy(update={"run": run})


def check(
    specs: Sequence[str],
    out: Path,
    minutes: float,
    device: str,
    wanted: Sequence[str],
    jobs: int,
    options: str,
) -> int:
    slot = Slot(time.monotonic(), 60 * minutes)
    root = out / ("parts" if device == "gpu" else "rehearsal")  # neither stands for the other
    if device == "gpu" and not gpu_ids():
        raise IncompleteError("No NVIDIA card is visible. To rehearse without one: DEVICE=cpu.")
    installed = [installation.framework_name for installation in discover()]
    frameworks = wanted or installed
    if (missing := sorted({*wanted} - {*installed})) or not frameworks:
        lacking = " or ".join(missing) or "framework"
        raise IncompleteError(f"{sys.executable} has no {lacking}. Name another with PYTHON=.")
    root.mkdir(parents=True, exist_ok=True)
    parts = planned(specs, frameworks, jobs, root)
    with ThreadPoolExecutor(jobs * 3 // 2) as threads:  # a shard often waits for the card
        tests = threads.submit(run_tests, root, slot)
        given = ["--device", device, *shlex.split(options)]
        list(threads.map(partial(run_part, options=given, slot=slot), parts))
    results = merged(parts)
    terminal.show(results, folder.write(results, out))
    passed, log = tests.result(), root / "tests.log"
    ending = "unfinished" if passed is None else log.read_text().splitlines()[-1].strip("= ")
    click.echo(f"GPU tests: {ending}. See {log}")
    if left := sum(not part.is_done for part in parts):
        click.echo(f"{left} of {len(parts)} parts are unfinished. The same command goes on.")
    return max(results.exit_status, {True: 0, False: 1, None: 3}[passed])


@click.command(help=__doc__)
@click.argument("specs", nargs=-1)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True)
@click.option("--minutes", type=click.FloatRange(min=0, min_open=True), default=9)
@click.option("--device", type=click.Choice(DEVICES), default="gpu")
@click.option("--framework", "wanted", multiple=True, help="By default, each that is installed.")
@click.option("--jobs", type=click.IntRange(min=1), default=len(os.sched_getaffinity(0)))
@click.option("--options", default="", help="Further ones for `difftest run`.")
def main(**given: object) -> None:
    try:
        sys.exit(check(**given))  # type: ignore[arg-type]
    except DifftestError as error:
        click.echo(f"error: {error}", err=True)
        sys.exit(error.exit_status)


if __name__ == "__main__":
    main()
