from dataclasses import replace

import harness
import pytest

from difftest.checking.check import Check
from difftest.judge.verdict import Judgement
from difftest.reference.truth import Truth
from difftest.results import baseline, store
from difftest.runner.tasks.hangs import KnownHangs
from difftest.verdicts import Verdict

FAR = [2, -1e300]


@pytest.fixture
def config():
    return harness.setting("tensorflow.eager", pin=("digamma", "tf.math.digamma"))


def digamma(x, dtype="float64"):
    return harness.case("digamma(x)", {"x": x}, dtype)


def hung(config, x):
    hangs = KnownHangs(baseline.built_in())
    assert not hangs.why_not(config, digamma(FAR))  # a release may have fixed it
    truth = Truth(digamma(x), harness.library())
    hangs.note([Check(truth, config, config.derivative, Judgement(Verdict.TIMEOUT))])
    return hangs


def test_only_what_the_known_hang_foretells_is_avoided(config):
    hangs = hung(config, FAR)
    assert "would hang as ee50e246 does" in hangs.why_not(config, digamma([-1e301]))
    for case in digamma([-88.5]), digamma([1e300, -2.5]), digamma([-1e30], "float32"):
        assert not hangs.why_not(config, case)
    xla = replace(harness.setting("tensorflow.xla"), forced=config.forced)
    assert not hangs.why_not(xla, digamma(FAR))


def test_another_hang_does_not_confirm_it(config):
    assert not hung(config, [2.5]).why_not(config, digamma(FAR))


@pytest.mark.slow
def test_the_rounds_of_a_budget_wait_for_a_known_hang_no_more_often_than_one_task(tmp_path):
    harness.installation("tensorflow")
    options = "digamma --target tensorflow.eager --dtype float64 --derivative vjp --way none"
    options += " --signatures 8 --no-examples --timeout 1 --baseline builtin --out out"

    def hangs(*more):
        harness.difftest("run", *options.split(), *more, cwd=tmp_path)
        counts = store.load(tmp_path / "out").counts
        return sum(count.checks for count in counts if count.verdict == Verdict.TIMEOUT)

    assert 0 < hangs("--budget", "10m") == hangs()
