"""python -m benchmarks.kernels: prints which checker flags which kernel, as Markdown."""

import warnings
from collections import Counter
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

import click
import torch

import difftest

from . import attention, cross_entropy, rms_norm, rope, swiglu
from .kernel import Kernel

KERNELS = {
    module.__name__.rpartition(".")[2]: module.KERNEL
    for module in (cross_entropy, rms_norm, rope, swiglu, attention)
}
DTYPES = (torch.float32, torch.bfloat16)


def _difftest(kernel: Kernel, fault: str, inputs: Any, with_reference: bool) -> bool:
    reference = kernel.naive if with_reference else None
    fn = kernel.fused(fault)
    results = difftest.check_gradients(fn, inputs=inputs, reference=reference, baseline=False)
    return bool(results.findings)


def _gradcheck(kernel: Kernel, fault: str, inputs: Any) -> bool:
    """In float64, as it must be, and at its defaults."""
    wide = [
        x.detach().double().requires_grad_(x.requires_grad) if x.is_floating_point() else x
        for x in inputs
    ]
    return not torch.autograd.gradcheck(kernel.fused(fault), wide, raise_exception=False)


def _assert_close(kernel: Kernel, fault: str, inputs: Any) -> bool:
    """Against the naive version in float64, for a random cotangent, at the default tolerances."""

    def gradients(fn: Callable[..., Any], dtype: torch.dtype) -> list[torch.Tensor]:
        own = [
            x.detach().to(dtype, copy=True).requires_grad_(x.requires_grad)
            if x.is_floating_point()
            else x
            for x in inputs
        ]
        outputs = out if isinstance(out := fn(*own), tuple) else (out,)
        torch.manual_seed(0)
        seeds = [torch.randn(y.shape).to(inputs[0].dtype).to(y.dtype) for y in outputs]
        return list(torch.autograd.grad(outputs, [x for x in own if x.requires_grad], seeds))

    expected = [x.to(inputs[0].dtype) for x in gradients(kernel.naive, torch.float64)]
    try:
        torch.testing.assert_close(gradients(kernel.fused(fault), inputs[0].dtype), expected)
    except AssertionError:
        return True
    return False


CHECKERS: dict[str, Callable[[Kernel, str, Any], bool]] = {
    "difftest, with a reference": partial(_difftest, with_reference=True),
    "difftest, without": partial(_difftest, with_reference=False),
    "gradcheck": _gradcheck,
    "assert_close": _assert_close,
}


@click.command()
@click.argument("patterns", metavar="[KERNEL.FAULT]...", nargs=-1)
@click.option("--seeds", default=3, type=click.IntRange(1), show_default=True)
def main(patterns: tuple[str, ...], seeds: int) -> None:
    """Exits 1 if difftest misses a fault or flags a right kernel, in any dtype on any seed."""
    warnings.simplefilter("ignore")
    rows = [
        (f"{name}.{fault or 'right'}", kernel, fault)
        for wrong in (True, False)
        for name, kernel in KERNELS.items()
        for fault in (kernel.faults if wrong else [""])
        if any(fnmatchcase(f"{name}.{fault or 'right'}", p) for p in patterns or "*")
    ]
    if not rows:
        raise click.UsageError("no kernel matches.")
    click.echo(f"| Kernel | What it does | {' | '.join(CHECKERS)} |\n{'|---' * 6}|")
    totals: Counter[tuple[str, bool]] = Counter()
    for name, kernel, fault in rows:
        dtypes = DTYPES[fault.startswith("half_") :]
        cases = [(dtype, seed) for dtype in dtypes for seed in range(seeds)]
        cells = []
        for checker, flags in CHECKERS.items():
            count = sum(flags(kernel, fault, kernel.arguments(*case)) for case in cases)
            totals[checker, bool(fault)] += count == len(cases) if fault else count > 0
            cells.append(f"{count}/{len(cases)}")
        click.echo(
            f"| `{name}` | {kernel.faults.get(fault, 'nothing wrong')} | {' | '.join(cells)} |"
        )
    wrong = sum(bool(fault) for *_, fault in rows)
    for title, faulty in (
        (f"Always caught, of {wrong}", True),
        (f"Ever flagged, of {len(rows) - wrong} right", False),
    ):
        click.echo(
            f"| **{title}** | | {' | '.join(f'**{totals[c, faulty]}**' for c in CHECKERS)} |"
        )
    ours = [checker for checker in CHECKERS if checker.startswith("difftest")]
    raise SystemExit(any((totals[c, True], totals[c, False]) != (wrong, 0) for c in ours))


if __name__ == "__main__":
    main()
