"""Runs with a time limit."""

import kernels
from harness import installation

from difftest.runner import budget
from difftest.runner.plan import Task
from difftest.runner.request import Request

TASKS = [Task("a", "env", 640), Task("b", "env", 64), Task("lacking", "env", 0)]


def test_a_run_that_is_cut_short_says_so_and_goes_on_to_the_same_end(whole):
    folder, expected = whole
    done, results = kernels.run(folder, "timed", "--budget", "0.001s")
    assert done.returncode == 3 and not results.counts
    assert "before every framework had begun a_max, b_max, c_max" in done.stderr
    done, results = kernels.run(folder, "timed", "--budget", "1h", "--resume")
    assert done.returncode == 1 and not results.run.notes
    assert results.counts == expected.counts
    assert [(f.id, f.checks) for f in results.findings] == [
        (f.id, f.checks) for f in expected.findings
    ]
    ops = [line.split()[3] for line in done.stderr.splitlines() if line.startswith("[")]
    assert len(ops) > 9 and all(len({*ops[at : at + 3]}) == 3 for at in range(0, len(ops), 3))


def test_what_is_left_is_told_by_the_op_that_got_least():
    first, second, third, *rest = budget.rounds(TASKS, 3600)
    assert [task.op for task in second] == ["a", "b"]
    keys = [task.key for tasks in (first, second, third, *rest) for task in tasks]
    (note,), problems = budget.what_is_left(TASKS, keys[:6])
    assert "6% to 12% of its cases" in note and not problems
    assert "had begun b." in budget.what_is_left(TASKS, keys[:1])[1][0]
    assert budget.what_is_left(TASKS, keys) == ([], [])


def test_only_a_long_run_gives_an_estimate():
    assert not budget.estimate(TASKS, 2, None)
    long = [Task(f"op{number}", "env", 6000) for number in range(100)]
    assert "about 15 minutes with 2 jobs" in budget.estimate(long, 2, None)


def test_smoke_takes_eager_and_one_compiled_mode_unless_another_is_named():
    def modes(*targets):
        return Request(profile="smoke", targets=targets).modes_of(installation("torch"))

    assert modes() == modes("torch") == ("eager", "aot_eager")
    assert modes("torch.eager", "*.inductor") == ("eager", "inductor")
    assert modes("jax") == ()
