"""A finding's repro script: the source that ran, with literal inputs and a comparison."""

from typing import Any

import numpy as np

from difftest.checking.check import Check
from difftest.derivatives import FORWARD
from difftest.dtypes import FLOAT64, Array
from difftest.judge import kinks
from difftest.judge.enclosure import enclosure_of
from difftest.judge.mismatch import Form
from difftest.program.text import PythonPrinter
from difftest.reference.step import unflatten
from difftest.results.arrays import Stored
from difftest.targets.model import indented
from difftest.verdicts import Verdict
from difftest.workers.scripts import OBSERVED, RAISED

_MODULES = {Verdict.CRASH: ["faulthandler", "subprocess"], Verdict.TIMEOUT: ["faulthandler"]}
_IN_A_CHILD = """\
if "--child" not in sys.argv:  # so that the crash can be reported
    status = subprocess.run([sys.executable, __file__, "--child"]).returncode
    print("observed: the process ended with status", status)
    sys.exit(status != 0)"""


def script(check: Check, summary: str, timeout: float) -> str:
    """It exits 1 while the fault stands, and 0 once it is fixed."""
    head = comment(summary)
    source = check.source
    if source is None:
        return f"{head}\nraise SystemExit({f'{OBSERVED} {check.judgement.reason}'!r})\n"
    modules = ["sys", *_MODULES.get(check.verdict, ())]
    imports = "".join(
        f"import {m}\n" for m in sorted(modules) if f"import {m}\n" not in source.text
    )
    values = source.arguments([check.case])
    given = ", ".join(f"{name}={literal(value)}" for name, value in values.items())
    if len(given) > 70:
        given = "".join(f"\n    {name}={literal(value)}," for name, value in values.items()) + "\n"
    lines = _comparison(check, f"out, grads = run({given})", timeout)
    body = "\n".join(lines)
    imports += "import base64, zlib\n" if "zlib." in body else ""
    return f"{head}\n{imports}{source.text}\n\n{body}\n"


def comment(text: str) -> str:
    """At the top of a script, where Python would read the word as naming an encoding."""
    return "\n".join(f"# {line}" for line in text.replace("coding", "cod ing").splitlines())


def _comparison(check: Check, run: str, timeout: float) -> list[str]:
    assert check.source
    truth, derivative = check.held_against, check.derivative
    if truth.invalid or check.verdict == Verdict.UNSUPPORTED:
        return [run, f"sys.exit(f'{OBSERVED} {{out}}')"]
    expected = truth.answer(derivative)
    masks = check.judgement.marked([part.shape for part in expected])
    at = next((at for at, mask in enumerate(masks) if mask.any()), 0)
    if check.judgement.mismatch:
        at = check.judgement.mismatch.at
    what = "the value" if derivative == FORWARD else f"the {derivative}"
    lines = [
        f"expected = {literal(expected[at])}  # {what} for {truth.names(derivative)[at]}",
        'print("expected:", expected, flush=True)',
    ]
    if check.verdict == Verdict.CRASH:
        limit = f"{2 * check.config.mode.timeout:.0f}"
        lines.append(_IN_A_CHILD)
        lines.append(f"faulthandler.dump_traceback_later({limit}, exit=True)  # it may hang")
    if check.verdict == Verdict.TIMEOUT:
        lines.append(f'print("{OBSERVED} nothing yet; giving it {timeout:.0f} s", flush=True)')
        lines.append(f"faulthandler.dump_traceback_later({timeout:.0f}, exit=True)")
    # A framework may give None for all its results, and that too is an exception here.
    steps = [run, f"t = {'out' if derivative == 'forward' else 'grads'}[{at}]"]
    if check.verdict == Verdict.ERROR:
        exits = check.failure and check.failure.exception == SystemExit.__name__
        handler = [f'print("{RAISED}")', "sys.exit(1)" if exits else "raise"]
        steps = ["try:", *indented(steps), "except BaseException:", *indented(handler)]
    to_numpy = check.source.framework.to_numpy
    lines += [
        *steps,
        f"observed = np.zeros_like(expected) if t is None else {to_numpy}",
        f'print("{OBSERVED}", None if t is None else observed)',
    ]
    return [*lines, f"sys.exit(0 if {_condition(check, at)} else 1)"]


def _condition(check: Check, at: int) -> str:
    """Source that is true of any answer that the judge would pass."""
    truth, derivative = check.held_against, check.derivative
    form = check.judgement.mismatch.form if check.judgement.mismatch else None
    if form is Form.DTYPE:
        return f'str(t.dtype).lower().rstrip("\'>").endswith({truth.dtypes(derivative)[at].name!r})'
    if form is Form.SHAPE or check.answer is None:
        return "observed.shape == expected.shape"
    shapes = [part.shape for part in truth.answer(derivative)]
    bad = check.judgement.marked(shapes)[at].ravel()
    if check.judgement.is_loss:
        picked = f".flat[{np.flatnonzero(bad)[:16].tolist()}]"
        return f"np.allclose(observed{picked}, expected{picked}, rtol=0.25, atol=0)"
    if bias := check.judgement.bias:
        picked = "" if bad.all() else f".flat[{np.flatnonzero(bad)[:64].tolist()}]"
        ratios = f"observed{picked} / expected{picked}"
        return f"abs(np.median({ratios}) - 1) <= {_rounded_down(bias.allowed)}"
    with np.errstate(all="ignore"):
        enclosure = enclosure_of(truth, derivative)
        free = enclosure.free
        assert check.observed is not None
        room = enclosure.widest(check.observed) if check.verdict.fails else enclosure.radius()
        sides = [truth.flat(derivative)]
        if derivative != FORWARD and check.verdict.fails:
            sides += kinks.limits(truth, derivative).values()
    room, free, *sides = (unflatten(flat, shapes)[at].ravel() for flat in (room, free, *sides))
    atol = _rounded_down(np.nan_to_num(room[bad], posinf=0).max(initial=0))
    low, high = np.min(sides, axis=0), np.max(sides, axis=0)
    if (high > low)[bad].any():
        return _within_the_set(check, at, sides, bad, atol)
    whole = not free.any() and not (high > low).any() and not (room > 2 * atol).any()
    picked = "" if whole else f".flat[{np.flatnonzero(bad)[:16].tolist()}]"
    return f"np.allclose(observed{picked}, expected{picked}, rtol=0, atol={atol}, equal_nan=True)"


def _rounded_down(tolerance: float) -> float:
    """To one digit. Rounded up, it might pass the very answer that failed."""
    digit, _, exponent = f"{tolerance:e}".partition("e")
    return float(f"{digit[0]}e{exponent}")


def _within_the_set(check: Check, at: int, sides: list[Array], bad: Array, atol: float) -> str:
    """At a kink, a fix may choose another subgradient than the reference's."""
    assert check.answer
    low, high = np.min(sides, axis=0), np.max(sides, axis=0)
    tied, value = np.flatnonzero(high > low), check.answer.values[at]
    observed = np.zeros(low.shape) if value is None else value.ravel()
    sums = np.sum(sides, axis=1, where=high > low)
    if np.ptp(sums) <= atol and not abs(observed[tied].sum() - sums[0]) <= atol * len(tied):
        picked = f".flat[{tied.tolist()}].sum()"
        return f"abs(observed{picked} - expected{picked}) <= {atol * len(tied):.1g}"
    outside = np.flatnonzero(bad & ~((observed >= low - atol) & (observed <= high + atol)))
    if len(outside):
        n = int(outside[0])
        return f"{low[n] - atol:.9g} <= observed.flat[{n}] <= {high[n] + atol:.9g}"
    # No simple bound tells the valid answers from this one, so this one alone is refused.
    return f"not np.allclose(observed.ravel(), {literal(observed)}, equal_nan=True)"


def literal(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    dtype = "" if value.dtype == np.float64 else f', "{value.dtype}"'
    recipe, printer = Stored.of(value, FLOAT64.name).recipe, PythonPrinter()
    if not value.size:
        return f"np.zeros({value.shape}{dtype})"
    if recipe is None:
        # The shortest text that reads back as the same value in its own dtype.
        short = value.astype(str).astype(np.float64) if value.dtype.kind == "f" else value
        return f"np.array({printer.literal(short.tolist())}{dtype})"
    if recipe.packed:
        flat = f'np.frombuffer(zlib.decompress(base64.b64decode("{recipe.packed}")))'
    else:
        others = ", ".join(f"{at}: {printer.literal(float(x))}" for at, x in recipe.at)
        fill = printer.literal(float(recipe.fill or 0))
        flat = f"np.array([{{{others}}}.get(i, {fill}) for i in range({value.size})])"
    return f'{flat}.astype("{value.dtype}").reshape({value.shape})'
