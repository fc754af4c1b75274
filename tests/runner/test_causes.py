"""Which findings of a real run are one cause."""

import harness
import pytest

from difftest.results import store

KERNELS = """
import os, torch

def kernel(value, backward, jvp):
    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.x = x.detach()
            return value(x)
    Kernel.backward, Kernel.jvp = (staticmethod(rule) for rule in (backward, jvp))
    return Kernel.apply

def right(ctx, g):
    return 2 * g * ctx.x

def tripled(ctx, g):
    return 6 * g * ctx.x

def tripled_too(ctx, g):
    return 6 * g * ctx.x

def dies_in_a_worker(x):
    if __import__("sys").argv[0].endswith("serve.py"):
        os.abort()
    return x * x

first = kernel(torch.square, tripled, right)
copied = kernel(torch.square, tripled_too, right)
both_ways = kernel(torch.square, tripled, tripled)
each_way = kernel(torch.square, tripled, tripled_too)

def wrapped(x):
    return first(x.clone())
"""
OPS = {
    "shared": "first wrapped",
    "copies": "first copied",
    "one_rule": "both_ways",
    "two_rules": "each_way",
}


def run(folder, ops, *options, source=KERNELS):
    harness.installation("torch")
    (folder / "kern.py").write_text(source)
    for op, names in ops.items():
        calls = ", ".join(f"{{import: kern, call: kern.{name}(x)}}" for name in names.split())
        (folder / f"{op}.yaml").write_text(
            f"op: {op}(x)\nextends: square\nexamples: []\n"
            f"draw: {{x: 'floats((3,), low=2, high=4, finite=True)'}}\n"
            f"calls: {{torch: [{calls}]}}\n"
        )
    usual = "--target torch.eager --signatures 1 --values 2 --dtype float32 --jobs 1 --out out"
    specs = (f"{op}.yaml" for op in ops)
    done = harness.difftest("run", *specs, *usual.split(), *options, cwd=folder)
    return done, store.load(folder / "out")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("causes")
    return folder, *run(folder, OPS, "--derivative", "vjp", "--derivative", "jvp")


@pytest.mark.parametrize(
    ("op", "causes"), [("shared", 1), ("copies", 2), ("one_rule", 1), ("two_rules", 2)]
)
def test_findings_are_one_cause_only_if_one_fix_ends_them(found, op, causes):
    own = [finding for finding in found[2].findings if finding.op == op]
    assert len({finding.cause for finding in own}) == causes
    assert len(own) == 2


def test_the_terminal_counts_causes_and_an_issue_is_ready_to_paste(found):
    folder, done, results = found
    assert "Causes: 6 new (6 silent), 0 known. Findings: 8 new" in done.stdout
    text = harness.difftest("issue", "out", results.causes[0].id, cwd=folder).stdout
    assert "```python" in text and "torch.autograd.grad(" in text and "CPU: " in text


@pytest.mark.slow
def test_a_new_name_for_a_known_cause_is_known_and_a_copy_of_the_mistake_is_not(tmp_path):
    run(tmp_path, {"own": "first"})
    assert harness.difftest("baseline", "out", "--reason", "Ours.", cwd=tmp_path).returncode == 0
    done, results = run(tmp_path, {"own": "first wrapped"})
    assert done.returncode == 0 and [(len(c.findings), c.reason) for c in results.causes] == [
        (2, "Ours.")
    ]
    assert run(tmp_path, {"own": "first copied"})[0].returncode == 1


def test_a_relative_whose_answer_has_changed_vouches_for_nothing(found, tmp_path):
    (wrapped,) = (f.id for f in found[2].findings if f.op == "shared" and "wrapped" in f.spelling)
    assert harness.difftest("baseline", found[0] / "out", wrapped, cwd=tmp_path).returncode == 0
    worse = KERNELS.replace("6 * g", "10 * g")
    results = run(tmp_path, {"shared": OPS["shared"]}, source=worse)[1]
    assert [finding.known for finding in results.findings] == [False, False]


def test_a_new_fault_in_the_jvp_is_not_hidden_by_a_known_one_in_the_vjp(tmp_path):
    both = "--derivative", "vjp", "--derivative", "jvp"
    run(tmp_path, {"own": "first"}, *both)
    assert harness.difftest("baseline", "out", cwd=tmp_path).returncode == 0
    assert (
        run(tmp_path, {"own": "first"}, *both, source=KERNELS.replace("2 * g", "6 * g"))[
            0
        ].returncode
        == 1
    )


@pytest.mark.slow
def test_a_death_that_no_fresh_process_shows_is_a_note(tmp_path):
    done, results = run(tmp_path, {"own": "dies_in_a_worker"}, "--values", 1)
    assert not results.findings and "and a fresh process did not" in done.stderr
    assert done.returncode == 3  # nothing was checked


@pytest.mark.slow
def test_a_switch_case_that_is_built_of_cond_is_conds_fault(tmp_path):
    harness.installation("torch")
    branches = "lambda: x * x, lambda: x + x"
    ids = []
    for program in f"cond(k > 0, {branches})", f"switch_case(k, [{branches}])":
        options = "--target torch.eager --derivative jvp --no-baseline --out out"
        harness.difftest("check", program, "x=[2.]", "k=1", *options.split(), cwd=tmp_path)
        (cause,) = store.load(tmp_path / "out").causes
        ids.append(cause.id)
        assert cause.known_in.startswith("torch 2.13") and not cause.known
    assert ids[0] == ids[1]


def test_an_exception_in_control_flow_is_known_in_another_wiring(tmp_path):
    harness.installation("paddle")

    def check(program):
        options = ["--target", "paddle.legacy", "--out", "out"]
        done = harness.difftest(
            "check", program, "x=[]", "y=[]", "k:int32=0", *options, cwd=tmp_path
        )
        return done.returncode, {finding.id for finding in store.load(tmp_path / "out").findings}

    status, first = check("cond(k > 0, lambda: x * y, lambda: stop_gradient(2.0 * x) * y)")
    assert (status, harness.difftest("baseline", "out", cwd=tmp_path).returncode) == (1, 0)
    status, other = check("cond(k > 0, lambda: (y * x, x * x), lambda: (x * x, x * y))[0]")
    assert status == 0 and other - first
