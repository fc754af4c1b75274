"""Every spelling of every op runs once, on ordinary input, and fails only in a known way."""

from pathlib import Path

import harness
import pytest

from benchmarks import ops_table
from difftest.checking.executor import Batch
from difftest.dtypes import FLOATS
from difftest.program.nodes import calls
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth
from difftest.results import baseline
from difftest.spec.catalogue import catalogue
from difftest.spec.library import select
from difftest.targets.spelling import NoSpelling, choose

ROOT = Path(__file__).parents[2]
FAMILIES = dict.fromkeys(path.parent.name for path in catalogue().values())


def first_batch(spec, framework, spelling):
    """The first small, valid case that the spelling takes."""
    library = harness.library()
    for index in range(200):
        drawn = draw(spec, library, 0, index)
        program, sizes = drawn.signature.program, [x.size for x in drawn.signature.inputs.values()]
        try:
            pin = spec.name, spelling.name
            chosen = choose(program, drawn.shapes.arguments, library, framework, pin)
        except NoSpelling:
            continue
        plain = len(calls(program)) == 1 or "within" in spec.draw or spec.rule.inline
        if spelling in chosen.values() and plain and min(sizes) > 0 and max(sizes) < 200:
            truth = Truth(drawn.case(FLOATS["float32"], 0), library)
            if not truth.invalid:
                return Batch([truth], drawn.shapes)
    raise AssertionError(f"no signature of {spec.name} fits {spelling.name}")


@pytest.fixture(scope="module")
def known():
    entries = baseline.load(ROOT / "reports/baseline.yaml")
    return {(e.framework, e.op, e.spelling, e.derivative, e.verdict) for e in entries}


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("target", ["torch.eager", "tensorflow.eager", "jax.jit", "paddle.eager"])
def test_each_spelling_runs(known, target, family):
    framework, odd = target.partition(".")[0], []
    for spec in (harness.library()[spec.name] for spec in select([family])[1]):
        for spelling in (s for s in spec.calls.get(framework, ()) if s.exists_on("cpu")):
            fits = "jax.eager" if spec.name == "boolean_mask" and framework == "jax" else target
            setting = harness.setting(fits, pin=(spec.name, spelling.name))
            for check in harness.executor().run(setting, first_batch(spec, framework, spelling)):
                key = framework, spec.name, spelling.name, check.derivative, check.verdict
                not_run = check.verdict == "unsupported" and not check.message
                if not_run or (check.verdict.fails and key not in known):
                    odd.append((key, check.message or check.judgement.reason))
    assert not odd


def test_the_manuals_table_is_the_catalogues():
    assert "\n".join(ops_table.lines()) in (ROOT / "docs/ops.md").read_text()
