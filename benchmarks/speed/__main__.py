"""Prints the tables of docs/performance.md. Name sections to run only those."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import found_again, meter

HERE = Path(__file__).parent
SIGNATURES, VALUES = 12, 256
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
            least = "--signatures", 1, "--values", 1, "--no-examples"
            now, then = (
                meter.run(spec, *options, tree=tree).cpu
                - meter.run(spec, *options, *least, tree=tree).cpu
                for tree in (None, old)
            )
            row(f"A user's {kernel} kernel", f"{now / then:.2f}", f"{now:.0f} s, {then:.0f} s")


def checkers() -> None:
    for spec in HERE / "small_max.yaml", HERE / "small_gather.yaml":
        for target in "torch.eager", "tensorflow.function", "jax.jit":
            options = spec, "--target", target, *PLAIN, "--jobs", 1
            start = meter.run(*options, "--signatures", 1, "--values", 1)
            whole = meter.run(*options, "--signatures", SIGNATURES, "--values", VALUES)
            rate = (whole.checks - start.checks) / (whole.cpu - start.cpu)
            asked = spec, target.partition(".")[0], SIGNATURES, VALUES
            command = [sys.executable, "-m", "benchmarks.speed.rivals", *map(str, asked)]
            environment = {**os.environ, "OMP_NUM_THREADS": "1"}
            done = subprocess.run(command, capture_output=True, check=True, env=environment)
            others = json.loads(done.stdout)
            bare = others.pop("bare calls")
            rivals = (
                f"{name}: {speed:.0f} ({rate / speed:.1f}×)" for name, speed in others.items()
            )
            row(
                spec.stem,
                target,
                f"{rate:.0f}",
                "; ".join(rivals),
                f"{bare:.0f}",
                f"{start.cpu:.1f} s",
            )


def causes() -> None:
    found, tried = found_again.measure()
    row("Causes that generation finds again", f"{found / tried:.0%}", f"{found} of {tried}")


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
    with tempfile.TemporaryDirectory() as folder:
        for name in "cold", "on a rerun":
            usage = meter.run("--device", "cpu", cache=Path(folder))
            share = f"{usage.main_cpu / usage.cpu:.0%} in the main process"
            memory = f"largest worker {usage.worker_mb:.0f} MB"
            row(f"The catalogue {name}", f"{usage.wall:.0f} s", share, memory)


if __name__ == "__main__":
    every = first_run, own_op, checkers, causes, jobs, inductor, startup, scaling, catalogue
    sections = {section.__name__: section for section in every}
    if unknown := set(sys.argv[1:]) - set(sections):
        raise SystemExit(f"The sections are {', '.join(sections)}, not {', '.join(unknown)}.")
    for name in sys.argv[1:] or sections:
        sections[name]()
