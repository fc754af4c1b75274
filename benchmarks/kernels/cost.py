"""python -m benchmarks.kernels.cost: the CPU time and memory of checks, each in a new process."""

import json
import resource
import statistics
import subprocess
import sys
import time

import click

LARGE, SMALL = (64, 32_000), (4, 8)
CASES = {
    "Importing PyTorch": None,
    "A small right function": (SMALL, "", False),
    "The same, with a reference": (SMALL, "", True),
    "A small wrong function": (SMALL, "smoothing", False),
    "A bfloat16 cross-entropy of 64 × 32,000": (LARGE, "", False),
    "The same, with a reference ": (LARGE, "", True),
    "Its columns from 1,024 on dropped": (LARGE, "one_block", False),
    "The same, with a reference  ": (LARGE, "one_block", True),
    "Its gradient 2% too large, with a reference": (LARGE, "half_bias", True),
    "A NaN for saturated logits, which is tried late": (LARGE, "no_max", False),
}


def _measure(name: str) -> tuple[float, float]:
    """Seconds of CPU, with the import of difftest and without that of PyTorch, and peak GB."""
    start = time.process_time()
    import torch

    if case := CASES[name]:
        (rows, columns), fault, with_reference = case
        torch.set_num_threads(1)
        torch.manual_seed(0)
        start = time.process_time()
        import difftest

        from .cross_entropy import KERNEL

        dtype = torch.bfloat16 if rows > SMALL[0] else torch.float32
        inputs = torch.randn(rows, columns).to(dtype), torch.randint(columns, (rows,))
        reference = KERNEL.naive if with_reference else None
        results = difftest.check_gradients(
            KERNEL.fused(fault), inputs=inputs, reference=reference, baseline=False
        )
        assert bool(results.findings) == bool(fault), results.findings
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


@click.command()
@click.option("--repeats", default=3, type=click.IntRange(1), show_default=True)
@click.option("--one", type=click.IntRange(0, len(CASES) - 1), hidden=True)
def main(repeats: int, one: int | None) -> None:
    """Prints medians, as Markdown."""
    if one is not None:
        click.echo(json.dumps(_measure(list(CASES)[one])))
        return
    click.echo("| | CPU | Peak memory |\n|---|---|---|")
    for at, name in enumerate(CASES):
        command = [sys.executable, "-m", __spec__.name, "--one", str(at)]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(repeats)]
        seconds, memory = map(statistics.median, zip(*runs, strict=True))
        click.echo(f"| {name.strip()} | {seconds:.1f} s | {memory:.1f} GB |")


if __name__ == "__main__":
    main()
