"""A run must not pass unless it has checked what it was asked to."""

import json

import pytest
from harness import difftest, installation

from difftest.results import store

SMALL = ("--target", "torch.eager", "--signatures", 2, "--dtype", "float32", "--jobs", 1)
CUBE = {
    "op": "cube(x)",
    "elementwise": True,
    "draw": {"x": "floats((3,))"},
    "reference": {"forward": "x * x * x", "vjp": {"x": "3 * g * x * x"}},
    "calls": {"torch": "torch.pow(x, 3)"},
}
NEVER_CHECKED = {
    "never_valid": {"reference": CUBE["reference"] | {"valid": "x.ndim > 9"}},
    "never_fits": {"calls": {"torch": {"call": "torch.pow(x, 3)", "when": "x.ndim > 9"}}},
    "all_limited": {"limits": [{"reason": "not yet"}]},
}


def write(folder, name, keys):
    """JSON is YAML too."""
    (folder / f"{name}.yaml").write_text(json.dumps(keys | {"op": f"{name}(x)"}, indent=1))
    return f"{name}.yaml"


def run(folder, *args, out="out"):
    installation("torch")
    return difftest("run", *args, *SMALL, "--out", out, cwd=folder)


def test_calls_beside_a_program_are_checked_against_it(tmp_path):
    twice = {"draw": {"x": "floats((3,))"}, "program": "x + x"}
    write(tmp_path, "twice", twice)
    write(tmp_path, "child", {"extends": "twice", "calls": {"torch": "x * 999"}})
    write(tmp_path, "grandchild", {"extends": "child"})
    write(tmp_path, "beside", twice | {"calls": {"torch": "x + x.detach()"}})
    write(tmp_path, "right", twice | {"calls": {"torch": "torch.add(x, x)"}})
    done = run(tmp_path, ".")
    assert done.returncode == 1, done.stderr
    found = {(f.op, f.derivative, f.verdict) for f in store.load(tmp_path / "out").findings}
    assert {(op, derivative) for op, derivative, verdict in found if verdict == "wrong"} == {
        ("child", "forward"),
        ("grandchild", "forward"),
        ("beside", "vjp"),
    }
    assert not {op for op, _, _ in found} & {"twice", "right"}


def test_a_spec_that_is_never_checked_is_incomplete_beside_a_working_one(tmp_path):
    names = [write(tmp_path, name, CUBE | keys) for name, keys in NEVER_CHECKED.items()]
    done = run(tmp_path, *names, write(tmp_path, "cube", CUBE))
    assert done.returncode == 3
    problems = store.load(tmp_path / "out").run.problems
    assert {name for name in (*NEVER_CHECKED, "cube") if f"{name} was not" in str(problems)} == {
        *NEVER_CHECKED
    }


@pytest.mark.parametrize("name", ["never_valid", "all_limited"])
def test_shards_merge_to_what_the_whole_run_would_say(name, tmp_path):
    spec = write(tmp_path, name, CUBE | NEVER_CHECKED[name])
    for shard in 1, 2:
        run(tmp_path, spec, "--shard", f"{shard}/2", out=shard)
    merged = difftest("merge", 1, 2, "--out", "all", cwd=tmp_path)
    assert (merged.returncode, "Nothing was checked" in merged.stderr) == (3, True)


def test_one_framework_does_not_cover_for_another(tmp_path):
    installation("jax")
    calls = NEVER_CHECKED["never_fits"]["calls"] | {"jax": "x**3"}
    done = run(tmp_path, write(tmp_path, "half", CUBE | {"calls": calls}), "--target", "jax.jit")
    assert (done.returncode, "half was not checked on torch" in done.stderr) == (3, True)


def test_what_else_was_not_checked_is_said(tmp_path):
    calls = ["torch.pow(x, 3)", {"call": "x.pow(3)", "when": "x.ndim > 9"}]
    done = run(tmp_path, write(tmp_path, "cube", CUBE | {"calls": {"torch": calls}}), "cbrt")
    assert done.returncode == 0, done.stderr
    assert "cube (x.pow) was not checked" in done.stderr
    assert "cbrt was not checked: torch has no cbrt" in done.stdout


@pytest.mark.parametrize(
    "keys",
    [
        {"reference": {"forward": "exit(0)", "vjp": {"x": "g"}}},
        {"reference": {"forward": "x * x * x", "vjp": {"x": "exit(0)"}}},
        {"reference": CUBE["reference"] | {"valid": "exit()"}},
        {"draw": {"x": "floats(exit(0))"}},
        {"calls": {"torch": {"call": "torch.pow(x, 3)", "when": "exit(0)"}}},
    ],
)
def test_a_line_that_exits_is_the_fault_of_its_spec(keys, tmp_path):
    done = run(tmp_path, write(tmp_path, "cube", CUBE | keys))
    assert done.returncode == 2
    assert "cube.yaml:" in done.stderr and "raised SystemExit" in done.stderr


@pytest.mark.parametrize("child", ["sys.exit(0)", "raise ValueError", "return x"])
def test_a_child_that_an_op_forks_never_answers(child, tmp_path):
    (tmp_path / "kern.py").write_text(
        "import os, sys\ndef cube(x):\n"
        f"    if not (pid := os.fork()):\n        {child}\n"
        "    os.waitpid(pid, 0)\n    return x * x * x\n"
    )
    forks = {"calls": {"torch": {"import": "kern", "call": "kern.cube(x)"}}}
    specs = write(tmp_path, "forks", CUBE | forks), write(tmp_path, "cube", CUBE)
    done = run(tmp_path, *specs, "--values", 3)
    assert done.returncode == 0, done.stdout + done.stderr


HOSTILE = r"'\x1b]0;title\x07\x1b[2J \ud800'"


@pytest.mark.parametrize(("where", "status"), [("calls", 1), ("reference", 2), ("examples", 2)])
def test_the_text_of_an_exception_stays_text(where, status, tmp_path):
    (tmp_path / "kern.py").write_text(f"def fail(x):\n    raise ValueError({HOSTILE})\n")
    failing = {"reference": {"import": "kern", "forward": "kern.fail(x)", "vjp": {"x": "g"}}}
    keys = {
        "calls": {"calls": {"torch": {"import": "kern", "call": "kern.fail(x)"}}},
        "reference": failing,
        "examples": failing | {"examples": [{"args": {"x": [1]}}]},
    }
    done = run(tmp_path, write(tmp_path, "cube", CUBE | keys[where]))
    printed = done.stdout + done.stderr
    assert done.returncode == status, printed
    assert r"\ud800" in printed and r"\x1b]0;title" in printed and "\x1b" not in printed
    assert where == "examples" or store.load(tmp_path / "out").exit_status == status
