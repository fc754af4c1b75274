"""Prints the tables of docs/performance.md. Name sections to run only those."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.speed import found_again, meter

HERE = Path(__file__).parent
SIZES = (12, 256), (48, 21)  # signatures, and value sets for each
TIMES = 3  # runs of what takes only seconds, of which the best counts
PLAIN = "--dtype", "float64", "--derivative", "vjp", "--no-examples", "--device", "cpu"


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def first_run() -> None:
    modules = "tensorflow", "torch", "jax", "paddle"
    imports = sum(meter.cpu_of(sys.executable, "-c", f"import {name}") for name in modules)
    usage = meter.run("--profile", "smoke", "--device", "cpu")
    row(
        "`make run`, against importing the four frameworks",
        f"{usage.cpu / imports:.1f}×",
        f"{usage.cpu:.0f} s, {imports:.1f} s; {usage.wall:.0f} s by the clock",
    )


def own_op() -> None:
    options = "--target", "torch.eager", "--dtype", "float32", "--device", "cpu", "--no-baseline"
    with meter.release() as old, tempfile.TemporaryDirectory() as folder:
        shutil.copy(HERE / "ties.py", folder)
        for kernel in "even", "uneven", "wrong":
            spec = Path(folder, f"{kernel}.yaml")
            spec.write_text(
                "op: own_max(x, axis=None, keepdims=False)\nextends: reduce_max\n"
                f"calls: {{torch: {{import: ties, call: 'ties.{kernel}(x, axis, keepdims)'}}}}\n"
            )
            (now, workers), (then, _) = (
                _beyond_start_up(spec, *options, tree=t) for t in (None, old)
            )
            row(f"A user's {kernel} kernel", *_against_the_release(now, workers, then))


def _beyond_start_up(*args: object, tree: Path | None) -> tuple[float, float]:
    """The CPU time of all processes and of the workers, less that of a run of one case."""
    whole, start = (
        min((meter.run(*args, *more, tree=tree) for _ in range(TIMES)), key=lambda usage: usage.cpu)
        for more in ((), ("--signatures", 1, "--values", 1, "--no-examples"))
    )
    return whole.cpu - start.cpu, whole.workers_cpu - start.workers_cpu


def _against_the_release(now: float, workers: float, then: float) -> tuple[str, ...]:
    return f"{now:.1f} s", f"{then:.1f} s", f"{now / then:.2f}", f"workers {workers / then:.2f}"


def checkers(spec: Path = HERE / "small_max.yaml") -> None:
    for target in "torch.eager", "tensorflow.function", "jax.jit":
        for signatures, values in SIZES:
            rates = _rates("steady", spec, target, signatures, values)
            rates |= _rates("rivals", spec, target.partition(".")[0], signatures, values)
            own = rates.pop("difftest")
            others = (f"{name}: {rate:.0f} ({own / rate:.2f}×)" for name, rate in rates.items())
            row(spec.stem, target, values, f"{own:.0f}", *others)


def _rates(module: str, *args: object) -> dict[str, float]:
    """The best that it prints in a few runs, each with an empty cache."""

    def once() -> dict[str, float]:
        command = [sys.executable, "-m", f"benchmarks.speed.{module}", *map(str, args)]
        with tempfile.TemporaryDirectory() as cache:
            threads = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
            environment = {**os.environ, **threads, "DIFFTEST_CACHE": cache}
            done = subprocess.run(command, capture_output=True, check=True, env=environment)
        return dict(json.loads(done.stdout))

    runs = [once() for _ in range(TIMES)]
    return {name: max(run[name] for run in runs) for name in runs[0]}


def gather() -> None:
    checkers(HERE / "small_gather.yaml")


def causes() -> None:
    row("Causes that generation finds again", found_again.measure())


def jobs() -> None:
    options = "shape", "--target", "jax.jit", "--target", "torch.aot_eager"
    one, two = (meter.run(*options, "--jobs", count) for count in (1, 2))
    row(
        "Two jobs against one", f"{one.wall / two.wall:.2f}×", f"{one.wall:.0f} s, {two.wall:.0f} s"
    )


def inductor() -> None:
    ops = "sin", "cos", "exp", "tanh", "log", "sqrt", "abs", "square"
    options = "--target", "torch.inductor", *PLAIN, "--jobs", 1, "--signatures", 2
    with tempfile.TemporaryDirectory() as folder:
        # Each cache first gets the headers that every compile shares.
        apart, together = Path(folder, "apart"), Path(folder, "together")
        for cache in apart, together:
            meter.run("negative", *options, cache=cache)
        start = meter.run("negative", *options, cache=apart).cpu
        cold, warm = (meter.run(*ops, *options, cache=together).cpu - start for _ in range(2))
        os.environ["DIFFTEST_PACK"] = "1"
        alone = meter.run(*ops, *options, cache=apart).cpu - start
        del os.environ["DIFFTEST_PACK"]
    for name, cpu in ("cold", cold), ("on a rerun", warm):
        row(f"torch.inductor {name}", f"{alone / cpu:.1f}×", f"{alone:.1f} s, {cpu:.1f} s")


def startup() -> None:
    floor = meter.quickest(sys.executable, "-c", "import numpy, click")
    for word in "--help", "list":
        seconds = meter.quickest(sys.executable, "-m", "difftest", word)
        row(f"difftest {word}", f"{seconds / floor:.1f}×", f"{seconds:.2f} s, {floor:.2f} s")


def scaling() -> None:
    options = HERE / "small_max.yaml", "--target", "torch.eager", *PLAIN, "--jobs", 1
    few, many = (meter.run(*options, "--signatures", count) for count in (200, 2000))
    row("Ten times the checks: time", f"{many.cpu / few.cpu:.1f}×", f"{few.checks:,} checks")
    row(
        "Ten times the checks: memory",
        f"{many.main_mb / few.main_mb:.2f}×",
        f"{few.main_mb:.0f} MB",
    )


def catalogue() -> None:
    with meter.release() as old:
        ops = sorted(path.stem for path in old.glob("specs/*/*.yaml"))
        now = meter.run(*ops, "--device", "cpu", "--way", "none")  # the release has no other ways
        then = meter.run(*ops, "--device", "cpu", tree=old)
    row(
        f"`quick` on {len(ops)} ops",
        *_against_the_release(now.cpu, now.workers_cpu, then.cpu),
        f"{now.judged:,} and {then.judged:,} checks judged",
        f"{now.wall:.0f} s by the clock",
        f"largest worker {now.worker_mb:.0f} MB, main process {now.main_mb:.0f} MB",
    )


def tests() -> None:
    with meter.release() as old:
        then, summary = meter.tests("test", old)
    row("The release's `make test`", f"{then:.0f} s", summary)
    for goal in "test", "test-slow":
        now, summary = meter.tests(goal)
        row(f"`make {goal}`", f"{now:.0f} s", f"{now / then:.2f}", summary)


if __name__ == "__main__":
    every: tuple[Callable[[], None], ...]
    every = first_run, own_op, checkers, gather, jobs, inductor, startup, scaling
    every += catalogue, tests, causes
    sections = {section.__name__: section for section in every}
    if unknown := set(sys.argv[1:]) - set(sections):
        raise SystemExit(f"The sections are {', '.join(sections)}, not {', '.join(unknown)}.")
    for name in sys.argv[1:] or sections:
        sections[name]()
