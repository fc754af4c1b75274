"""A finding's repro script: the source that ran, with literal inputs and a comparison."""

import re
from collections.abc import Mapping, Sequence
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
from difftest.results.arrays import MAX_LISTED, Stored
from difftest.targets.model import indented
from difftest.targets.source import Source
from difftest.verdicts import Verdict
from difftest.workers import cpu
from difftest.workers.scripts import OBSERVED, RAISED

STANDARD = ("base64", "faulthandler", "subprocess", "sys", "zlib")  # what a script may import

_PRINTED = 64  # elements
_IN_A_CHILD = """\
if "--child" not in sys.argv:  # to report a fault that may kill it, or not come every time
    ways = ["-c", f"import runpy; runpy.run_path({__file__!r})"], [__file__]  # their heaps differ
    ends = (subprocess.run([sys.executable, *way, "--child"]).returncode for way in ways * ROUNDS)
    print("observed: the process ended with status", status := next(filter(None, ends), 0))
    sys.exit(status != 0)"""


def script(check: Check, summary: str, timeout: float) -> str:
    """It exits 1 while the fault stands, and 0 once it is fixed."""
    head = comment(summary)
    source = check.source
    if source is None:
        return f"{head}\nraise SystemExit({f'{OBSERVED} {check.judgement.reason}'!r})\n"
    *earlier, given = map(_arguments, [*_history(check), source.arguments([check.case])])
    runs = [*(f"run({values})" for values in earlier), f"out, grads = run({given})"]
    body = "\n".join([*source.framework.flags, *_ending(check, runs, timeout)])
    modules = (m for m in STANDARD if f"{m}." in body and f"import {m}\n" not in source.text)
    imports = "".join(
        f"{line}\n" for line in [*setting_lines(source), *map("import {}".format, modules)]
    )
    return f"{head}\n{imports}{source.text}\n\n{body}\n"


def setting_lines(source: Source) -> list[str]:
    """For the top of a script: the variables that the worker had."""
    given = cpu.settings() | source.framework.variables_for(source.device)
    return ["import os", f"os.environ.update({given!r})"] if given else []


def _history(check: Check) -> Sequence[Mapping[str, Any]]:
    return check.failure.history if check.failure else ()


def _arguments(values: Mapping[str, Any]) -> str:
    given = [f"{name}={literal(value)}" for name, value in values.items()]
    return (
        ", ".join(given)
        if len(", ".join(given)) <= 70
        else "".join(f"\n    {x}," for x in given) + "\n"
    )


def comment(text: str) -> str:
    """At the top of a script, where Python would read the word as naming an encoding."""
    return "\n".join(f"# {line}" for line in text.replace("coding", "cod ing").splitlines())


def at_fault(check: Check) -> int:
    """Which of the answer's arrays the script looks at."""
    if check.judgement.mismatch:
        return check.judgement.mismatch.at
    shapes = [part.shape for part in check.held_against.answer(check.derivative)]
    return next((at for at, mask in enumerate(check.judgement.marked(shapes)) if mask.any()), 0)


def in_a_child(check: Check) -> list[str]:
    """Lines for a fault that kills the process, or that may, as it ends. Else none."""
    source = check.source
    is_corrupt = check.verdict == Verdict.ERROR and source and source.mode.corrupts(source.harness)
    if not (check.verdict == Verdict.CRASH or is_corrupt):
        return []
    limit = f"{2 * check.config.mode.timeout:.0f}"
    watch = f"faulthandler.dump_traceback_later({limit}, exit=True)  # it may hang"
    return [_IN_A_CHILD.replace("ROUNDS", "3"), watch]


def retrying(source: str) -> str:
    """For a flaky fault: the script that tries a dozen times. Its first line is a comment."""
    head, _, body = source.partition("\n")
    guard = f"import subprocess, sys\n{_IN_A_CHILD.replace('ROUNDS', '6')}"
    return source if '"--child"' in body else f"{head}\n{guard}\n{body}"


def _ending(check: Check, runs: list[str], timeout: float) -> list[str]:
    if check.held_against.invalid or check.verdict == Verdict.UNSUPPORTED:
        return [*runs, f"sys.exit(f'{OBSERVED} {{out}}')"]
    lines = in_a_child(check)
    if check.verdict == Verdict.TIMEOUT:
        lines.append(f'print("{OBSERVED} nothing yet; giving it {timeout:.0f} s", flush=True)')
        lines.append(f"faulthandler.dump_traceback_later({timeout:.0f}, exit=True)")
    # A framework may give None for all its results, or a tensor that raises when it is read.
    steps = [*runs, f"t = {'out' if check.derivative == FORWARD else 'grads'}[{at_fault(check)}]"]
    *reading, shown, ending = comparison(check)
    steps += reading
    if check.verdict == Verdict.ERROR:
        exits = check.failure and check.failure.exception == SystemExit.__name__
        handler = [f'print("expected: an answer; {RAISED}")', "sys.exit(1)" if exits else "raise"]
        steps = ["try:", *indented(steps), "except BaseException:", *indented(handler)]
    return [*lines, *steps, shown, ending]


def comparison(check: Check, to_numpy: str = "") -> list[str]:
    """Lines that say what is wrong with the tensor `t`, and last one that exits."""
    assert check.source
    truth, derivative, at = check.held_against, check.derivative, at_fault(check)
    what = "value" if derivative == FORWARD else derivative
    observed, shown = to_numpy or check.source.framework.to_numpy, ["expected", "observed"]
    if not check.answer or any(x is None for x in check.answer.values):
        observed = f"np.zeros_like(expected) if t is None else {observed}"
        shown[1] = "None if t is None else observed"
    if (mismatch := check.judgement.mismatch) and mismatch.form is Form.DTYPE:
        shown = [f'"dtype {truth.dtypes(derivative)[at].name}"', '"dtype", t.dtype']
    elif mismatch and mismatch.form is Form.SHAPE:
        shown = [f'"shape", {name}.shape' for name in ("expected", "observed")]
    elif len(bad := _marked(check, at)) and truth.answer(derivative)[at].size > _PRINTED:
        places = bad[:4].tolist()
        shown = [f'{name}.flat[{places}], "at {places}"' for name in ("expected", "observed")]
    elif _look_alike(check, at):
        shown = [f"{name}.tolist()" for name in ("expected", "observed")]
    name, condition = truth.names(derivative)[at], _condition(check, at)
    condition = condition if condition.startswith(("np.", "str(")) else f"({condition})"
    return [
        f"expected = {literal(truth.answer(derivative)[at])}  # the {what} for {name}",
        f"observed = {observed}",
        f'print("expected:", {shown[0]}, "\\n{OBSERVED}", {shown[1]})',
        f"raise SystemExit(not {condition})",
    ]


def _marked(check: Check, at: int) -> Array:
    shapes = [part.shape for part in check.held_against.answer(check.derivative)]
    return np.flatnonzero(check.judgement.marked(shapes)[at])


def _look_alike(check: Check, at: int) -> bool:
    """NumPy prints eight digits."""
    observed = check.answer and check.answer.values[at]
    return str(observed) == str(check.held_against.answer(check.derivative)[at])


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


def nested(value: Array) -> str:
    """As lists, where those keep its shape and are short."""
    listed = re.fullmatch(r'np\.array\((.*?)(, "\w+")?\)', text := literal(value))
    return listed[1] if listed and value.size <= MAX_LISTED else text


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
