"""The size of index.html for a large made-up run, and how soon its views can be used.

    python benchmarks/report_size.py [--findings 500 5000] [--keep DIR]

The times need playwright, and chromium on PATH. Values are random, so they pack as badly as any.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Page, sync_playwright

from difftest.dtypes import FLOATS
from difftest.report.html import render
from difftest.results import model
from difftest.results.arrays import Stored
from difftest.verdicts import FAILING, Verdict

MODES = {
    "tensorflow": ("eager", "function", "xla", "v1", "cc"),
    "torch": ("eager", "aot_eager", "inductor", "vmap"),
    "jax": ("eager", "jit", "vmap"),
    "paddle": ("eager", "static", "to_static", "legacy"),
}
TARGETS = [f"{framework}.{mode}" for framework, modes in MODES.items() for mode in modes]
OPS = [f"operation_{i}" for i in range(400)]
ELEMENTWISE = OPS[:120]
DERIVATIVES = ("forward", "vjp", "jvp", "hvp")
SHAPES = [(), (3,), (2, 3), (2, 3, 4)] * 12 + [(16, 32), (4100,)]  # few cases fail to shrink
REPEATS = 5

rng = np.random.default_rng(0)


def pick(options: Any) -> Any:
    return options[rng.integers(len(options))]


def place(target: str, dtype: str) -> dict[str, Any]:
    environment = f"{target.partition('.')[0]}-1.0"
    return {"environment": environment, "target": target, "device": "cpu", "dtype": dtype}


def array(shape: tuple[int, ...]) -> Stored:
    return Stored.of(rng.normal(size=shape), "float64")


def case(op: str, shape: tuple[int, ...]) -> dict[str, Any]:
    arrays = {name: {"x": array(shape)} for name in ("args", "expected", "observed")}
    return arrays | {"program": f"{op}(x, axis=-1)", "cotangent": {"out": array(shape)}}


def counts() -> Iterator[model.Count]:
    others = Verdict.MATCH, Verdict.UNDEFINED, Verdict.CONVENTION, Verdict.IMPRECISE
    for op, target in product(OPS, TARGETS):
        verdicts = {Verdict.MATCH, pick(others)}
        for dtype, derivative, verdict in product(FLOATS, DERIVATIVES, sorted(verdicts)):
            checks = int(rng.integers(1, 500))
            yield model.Count(
                **place(target, dtype),
                op=op,
                spelling=op,
                derivative=derivative,
                verdict=verdict,
                checks=checks,
                reasons={} if verdict == Verdict.MATCH else {f"reason {checks % 5}": checks},
            )


def finding(number: int) -> model.Finding:
    op, framework, verdict = pick(OPS), pick(list(MODES)), pick(sorted(FAILING))
    shape = SHAPES[number % len(SHAPES)]
    targets = tuple(target for target in TARGETS if target.startswith(framework))
    example = case(op, shape)
    literals = "\n".join(str(example[name]["x"].model_dump()) for name in ("args", "expected"))
    code = "\n".join(f"v{i} = {framework}.f{rng.integers(1000)}(x, {i})" for i in range(40))
    return model.Finding(
        **example,
        id=rng.bytes(4).hex(),
        op=op,
        framework=framework,
        spelling=op,
        verdict=verdict,
        derivative="vjp",
        trigger="negative axis, tie",
        known=number % 3 > 0,
        summary=f"The gradient of {op} in {framework} is {verdict} at a tie along a negative axis.",
        environments=(f"{framework}-1.0",),
        targets=targets,
        devices=("cpu",),
        dtypes=tuple(FLOATS),
        checks=len(targets) * len(FLOATS),
        sightings=tuple(
            model.Sighting(**place(target, dtype), derivative="vjp", verdict=verdict)
            for target, dtype in product(targets, FLOATS)
        ),
        place=model.Place(**place(targets[0], "float64")),
        bad={"x": (0,)},
        peers=tuple(
            model.Peer(**place(t, "float64"), verdict=Verdict.MATCH, observed=example["expected"])
            for t in TARGETS
            if t not in targets
        ),
        source=f"{literals}\n{code}\n",
        repro="repro/finding.py",
    )


def conventions() -> Iterator[model.Convention]:
    for op, framework, situation, derivative in product(OPS, MODES, ("tie", "NaN"), DERIVATIVES):
        yield model.Convention(
            op=op,
            framework=framework,
            spelling=op,
            situation=situation,
            derivative=derivative,
            behaviour=pick(["ties share equally"] * 9 + ["the first tie takes all"]),
            verdict=Verdict.CONVENTION,
            environment=f"{framework}-1.0",
            targets=tuple(target for target in TARGETS if target.startswith(framework)),
            example=model.Example(**case(op, (3,))),
        )


def accuracy() -> Iterator[model.Accuracy]:
    sizes = np.logspace(-30, 30, 50)
    inputs = [*-sizes[::-1], *sizes]
    for op, dtype, framework in product(ELEMENTWISE, FLOATS, MODES):
        points = tuple(zip(inputs, rng.exponential(size=len(inputs)), strict=True))
        for mode in MODES[framework]:
            where = place(f"{framework}.{mode}", dtype)
            yield model.Accuracy(**where, op=op, spelling=op, points=points)


def large_run() -> model.Results:
    environments = tuple(
        model.Environment(
            name=f"{framework}-1.0",
            framework=framework,
            version="1.0",
            python="3.11",
            numpy="2.0",
            devices=("cpu",),
            targets=tuple(f"{framework}.{mode}" for mode in modes),
        )
        for framework, modes in MODES.items()
    )
    run = model.Run(
        difftest="0",
        seed=0,
        profile="nightly",
        command="difftest run",
        environments=environments,
        devices=("cpu",),
        timing=model.Timing(started="2026-01-01T00:00:00Z", seconds=3600),
        ops={op: model.Op(family=f"family {i // 17}") for i, op in enumerate(OPS)},
    )
    return model.Results(
        run=run,
        counts=tuple(counts()),
        conventions=tuple(conventions()),
        accuracy=tuple(accuracy()),
    )


def seconds_to_open(page: Page, address: str) -> float:
    """From the start of loading the file until the view has been painted; the median."""
    painted = """() => new Promise(done => {
        const ready = () => document.querySelector("main").ariaBusy === "false";
        const poll = () => requestAnimationFrame(
            () => ready() ? setTimeout(() => done(performance.now())) : poll());
        poll();
    })"""
    times: list[float] = []
    for _ in range(REPEATS):
        page.goto("about:blank")
        page.goto(address)
        times.append(page.evaluate(painted) / 1000)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the HTML report of a large run.")
    parser.add_argument("--findings", type=int, nargs="+", default=[500, 5000])
    parser.add_argument("--keep", type=Path, help="a folder to leave the pages in")
    options = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        parser.error("chromium is not on PATH.")
    base = large_run()
    print(f"{len(OPS)} ops, {len(TARGETS)} targets, {len(base.counts):,} counts, ", end="")
    print(f"{len(base.conventions):,} conventions, {len(base.accuracy):,} curves")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        for size in options.findings:
            findings = tuple(finding(number) for number in range(size))
            path = folder / f"findings-{size}.html"
            started = time.perf_counter()
            path.write_text(render(base.model_copy(update={"findings": findings})), "utf-8")
            seconds = time.perf_counter() - started
            megabytes = path.stat().st_size / 1e6
            print(f"\n{size:,} findings: {megabytes:.1f} MB, written in {seconds:.1f} s")
            one = f"findings?id={findings[-1].id}"
            for view in ("overview", "findings?q=tie", one, "conventions", "accuracy"):
                print(f"  {view:24}{seconds_to_open(page, f'{path.as_uri()}#/{view}'):.2f} s")


if __name__ == "__main__":
    main()
