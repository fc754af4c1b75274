"""A repro in the framework's own calls. It is shown only if it fails as the check did."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from difftest.cache import remembered
from difftest.cases.model import DYNAMIC
from difftest.checking.check import Check
from difftest.derivatives import FORWARD
from difftest.dtypes import Array
from difftest.spec.expression import names_read
from difftest.syntax import parse_module
from difftest.targets.helpers import helpers_in, needed
from difftest.targets.lanes import stacked
from difftest.targets.model import Port
from difftest.targets.scene import Plain, Scene
from difftest.targets.source import Source
from difftest.targets.tracing import Trace, Untraceable, trace
from difftest.triage import repro
from difftest.triage.fingerprint import is_garbage
from difftest.triage.workbench import Workbench
from difftest.verdicts import Verdict
from difftest.workers import cpu
from difftest.workers.scripts import OBSERVED

_ANSWER = "the answer:"


def confirmed(check: Check, summary: str, bench: Workbench) -> str | None:
    """The barest script that shows the fault in a fresh process, if there is one."""
    source, failure = check.source, check.failure
    if not (source and source.device in source.framework.plain_devices):
        return None
    if not bench.has_fresh_processes:
        return None
    if check.truth.invalid or not check.verdict.fails or check.verdict == Verdict.TIMEOUT:
        return None
    if check.ways or check.config.derivative not in (FORWARD, *source.mode.derivatives):
        return None  # the modes write short repros for the usual ways only
    if check.needs_history or (failure and failure.exception == SystemExit.__name__):
        return None
    for lines in dict.fromkeys(_candidates(check, source)):
        if _fails_alike(check, source, lines, bench):
            script = _whole(source, [*repro.in_a_child(check), *lines])
            return f"{repro.comment(summary)}\n{script}\n"
    return None


def _candidates(check: Check, source: Source) -> Iterator[tuple[str, ...]]:
    """First without the helpers that only spare a refusal, and without flags that cannot matter."""
    framework, h = source.framework, source.harness
    sums = not all(s.spec.exact or s.spec.elementwise for s in check.truth.tape.steps)
    helpers = helpers_in(framework.folder)  # those that stay calls are copied in later
    flagged = sums or check.verdict == Verdict.CRASH
    for dropped, flags in (framework.courtesies, flagged), ((), flagged), ((), True):
        with suppress(Untraceable):
            shapes = DYNAMIC not in h.options
            found = trace(source.text, h.inputs, shapes, dropped, pure=not h.own_calls)
            scene = _scene(check, source, found)
            if source.mode.plain and (plain := source.mode.plain(scene)):
                own = (text for name, text in found.definitions.items() if name not in helpers)
                lines = [*plain.lines, *_reading(check, scene, plain)]
                if lines[-1] == "t = out" and lines[-2].startswith("out = "):
                    lines[-2:] = [lines[-2].replace("out", "t", 1)]
                lines = [*framework.flags * flags, *own, *source.in_contexts(lines)]
                if check.failure:
                    yield (
                        f'print("expected: an answer; {OBSERVED}", flush=True)',
                        *lines,
                        "print(t)",
                    )
                else:
                    yield (*lines, *repro.comparison(check, plain.to_numpy))


def _scene(check: Check, source: Source, found: Trace) -> Scene:
    h, values = replace(source.harness, derivative=check.derivative), source.arguments([check.case])

    def written(x: Array, port: Port) -> str:
        return repro.nested(stacked(x, port) if source.mode.batched else x)

    return Scene(
        h,
        {port.name: written(values[port.name], port) for port in h.inputs},
        {kind: [*map(written, values[kind], ports)] for kind, ports in h.seeds.items()},
        found.statements,
        found.results,
        missing=bool(check.answer and any(x is None for x in check.answer.values)),
    )


def _reading(check: Check, scene: Scene, plain: Plain) -> list[str]:
    """Lines that set `t` to the tensor at fault."""
    tensor, at = plain.answer, repro.at_fault(check)
    if check.derivative.by_input or len(scene.results) > 1:
        tensor = f"({tensor} or [None] * {at + 1})[{at}]" if scene.missing else f"{tensor}[{at}]"
    if plain.reading == "{}" or (
        not scene.missing and (tensor == "out" or plain.reading[0] == "{")
    ):
        return [f"t = {plain.reading.replace('{}', tensor)}"]
    guard = "None if t is None else " * scene.missing
    return [f"t = {tensor}", f"t = {guard}{plain.reading.replace('{}', 't')}"]


def _whole(source: Source, lines: Sequence[str]) -> str:
    """With the imports and helpers that the lines need."""
    lines = [*source.own_imports, *lines]
    read = names_read(parse_module("\n".join(lines)))
    helpers = needed(source.framework.folder, read - {module.name for module in source.imports})
    read |= {name for helper in helpers for name in helper.names}
    known = {"np": "import numpy as np", **source.framework.imports}
    imports = {line for name, line in known.items() if name in read}
    imports |= {helper.source for helper in helpers if helper.is_import}
    standard = [name for name in repro.STANDARD if name in read]
    head = [*repro.setting_lines(source), *[f"import {', '.join(standard)}"] * bool(standard)]
    head += sorted(imports, key=lambda line: (line[0] == "f", line))
    return "\n".join([*head, "", *(h.source for h in helpers if not h.is_import), *lines])


def _fails_alike(check: Check, source: Source, lines: Sequence[str], bench: Workbench) -> bool:
    """To fail is not enough, since a script that computed something else would too."""
    told = f"print({_ANSWER!r}, __import__('json').dumps(observed.tolist()))"
    text = _whole(source, lines if check.failure else [*lines[:-1], told, lines[-1]])
    config = check.config
    run = partial(bench.executor.supervisor.script, config, text)
    key = f"repro {config.installation} {cpu.features()} {text}"
    is_told_by_key = config.device == "cpu" and not source.harness.own_calls
    status, printed = remembered(key, run) if is_told_by_key else run()
    if check.verdict == Verdict.CRASH:
        return status is not None and status not in (0, 1)
    if check.failure:
        words = check.error_signature.split()[1:] or [check.failure.exception]
        return status == 1 and all(word in printed for word in words)
    found = re.search(f"^{_ANSWER} (.*)", printed, re.MULTILINE)
    if not (status == 1 and found):
        return False
    return _is_the_answer(check, np.array(json.loads(found[1]))) or is_garbage(check, bench)


def _is_the_answer(check: Check, observed: Array) -> bool:
    assert check.answer
    own = check.answer.values[repro.at_fault(check)]
    if own is None or not own.size:
        return not observed.any()
    room = 4 * check.case.dtype.eps
    return own.shape == observed.shape and np.allclose(observed, own, room, 0, equal_nan=True)
