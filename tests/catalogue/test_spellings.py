"""Every spelling of every op runs once, on ordinary input, and fails only in a known way."""

from pathlib import Path

import harness
import pytest

from benchmarks.coverage.samples import first_batch
from difftest.results import baseline
from difftest.spec.catalogue import catalogue
from difftest.spec.library import select

ROOT = Path(__file__).parents[2]
FAMILIES = dict.fromkeys(path.parent.name for path in catalogue().values())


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
            kinds = (False, True) if spec.complex and not spec.complex.only else (False,)
            batches = [first_batch(spec, harness.library(), framework, spelling, c) for c in kinds]
            assert any(batches), f"no signature of {spec.name} fits {spelling.name}"
            for check in (c for b in batches if b for c in harness.executor().run(setting, b)):
                key = framework, spec.name, spelling.name, check.derivative, check.verdict
                not_run = check.verdict == "unsupported" and not check.message
                if not_run or (check.verdict.fails and key not in known):
                    odd.append((key, check.message or check.judgement.reason))
    assert not odd
