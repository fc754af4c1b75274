"""run, check, list and doctor, as a user calls them."""

import json
import os
import pty
import subprocess
import sys

import harness
import pytest
from harness import difftest

TORCH = "--target", "torch.eager", "--jobs", 1


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def results(folder):
    def refuse(word):
        raise AssertionError(f"{word} is not strict JSON")

    return json.loads((folder / "results.json").read_text(), parse_constant=refuse)


def test_check_shows_the_reference_beside_each_spelling():
    harness.installation("torch")
    program, x = "reduce_min(x, axis=1)", "x=[[5,5,5],[1,2,-3]]"
    done = difftest("check", program, x, "--cotangent", "[3,7]", *TORCH)
    assert (done.returncode, done.stderr) == (0, "")
    assert [" ".join(line.split()) for line in done.stdout.splitlines()[-3:]] == [
        "reference [[1, 1, 1], [0, 0, 7]]",
        "torch.eager amin match [[1, 1, 1], [0, 0, 7]]",
        "torch.eager min convention [[3, 0, 0], [0, 0, 7]] the first tie takes all",
    ]


def test_a_run_finds_a_fault_by_generation_and_its_repro_shows_it(tmp_path):
    harness.installation("jax")
    options = "--target", "jax.jit", "--no-examples", "--signatures", 2, "--out", "out"
    done = difftest("run", "reduce_max", *options)
    assert done.returncode == 1, done.stderr
    (finding,) = results(tmp_path / "out")["findings"]
    assert (finding["verdict"], finding["derivative"]) == ("wrong", "forward")
    assert finding["trigger"] == "NaN, large tensor" and finding["recurs"] == "always"
    assert finding["args"]["x"]["shape"] == [4096]
    assert finding["expected"]["out"]["data"] == "nan"
    assert "expected  out = nan" in done.stdout and done.stdout.endswith("out/index.html\n")
    assert all(line.startswith("[") for line in done.stderr.splitlines())
    written = {path.name for path in (tmp_path / "out").iterdir()}
    assert written == {"results.json", "index.html", "junit.xml", "summary.md", "repro"}


def test_counts_do_not_depend_on_what_else_runs(tmp_path):
    harness.installation("torch")
    few = "--signatures", 4, "--dtype", "float32"
    difftest("run", "reduce_max", *TORCH, *few, "--out", "alone")
    more = "--target", "torch.eager", "--target", "torch.vmap", "--jobs", 2
    difftest("run", "sin", "reduce_max", *more, *few, "--out", "together")

    def checks(folder):
        found = {}
        for count in results(tmp_path / folder)["counts"]:
            if (count["op"], count["target"]) == ("reduce_max", "torch.eager"):
                key = count["spelling"], count["derivative"], count["verdict"] == "match"
                found[key] = found.get(key, 0) + count["checks"]
        return found

    assert checks("alone") == checks("together") != {}


def test_a_wrong_reference_is_the_specs_fault(tmp_path):
    harness.installation("torch")
    (tmp_path / "op.yaml").write_text(
        "op: cube(x)\ndraw: {x: 'floats((3,))'}\n"
        "reference:\n  forward: x ** 3\n  vjp: {x: 2 * g * x * x}\ncalls: {torch: x ** 3}\n"
    )
    done = difftest("run", "op.yaml", *TORCH, "--signatures", 1, "--values", 2, "--out", "out")
    assert done.returncode == 2 and "op.yaml:5" in done.stderr
    assert results(tmp_path / "out")["findings"] == []


def test_fail_on_adds_a_verdict():
    harness.installation("torch")
    done = difftest("check", "reduce_max(x, axis=0)", "x=[2,2]", *TORCH, "--fail-on", "convention")
    assert done.returncode == 1 and "CONVENTION" in done.stdout


def test_a_terminal_gets_a_progress_bar():
    harness.installation("torch")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "difftest", "run", "negative", *map(str, TORCH)]
    child = subprocess.Popen(
        command, stdout=theirs, stderr=theirs, env={**os.environ, "TERM": "xterm"}
    )
    os.close(theirs)
    shown = b""
    with pytest.raises(OSError):  # the end of a terminal
        while True:
            shown += os.read(ours, 65536)
    os.close(ours)
    assert child.wait() == 0
    assert "━" in shown.decode() and "[1/1]" not in shown.decode()


def test_a_framework_that_fails_to_import_is_not_taken_for_absent(tmp_path):
    harness.installation("torch")
    (tmp_path / "torch.py").write_text("raise ImportError('libtorch is missing')")
    for command in ("run", "sin"), ("doctor",):
        done = difftest(*command, *TORCH, env={"PYTHONPATH": str(tmp_path)})
        assert done.returncode == 3
        assert "installed but does not start" in done.stdout + done.stderr
        assert "libtorch is missing" in done.stdout + done.stderr


def test_any_subset_of_the_frameworks_may_be_installed(tmp_path):
    harness.installation("torch")
    hide = "import sys\nsys.modules.update(tensorflow=None, jax=None, paddle=None)\n"
    (tmp_path / "sitecustomize.py").write_text(hide)
    env = {"PYTHONPATH": str(tmp_path)}
    done = difftest("check", "sin(x)", "x=0", "--target", "*.eager", env=env)
    assert done.returncode == 0 and "torch.eager" in done.stdout and "jax" not in done.stdout
    done = difftest("check", "sin(x)", "x=0", "--target", "jax.jit", env=env)
    assert done.returncode == 3 and "pip install jax" in done.stderr


@pytest.mark.slow
def test_doctor_finds_every_target_working():
    for framework in "tensorflow", "torch", "jax", "paddle":
        harness.installation(framework)
    done = difftest("doctor", "--device", "cpu")
    assert done.returncode == 0 and done.stdout.endswith("16 targets work.\n"), done.stdout


def test_list():
    done = difftest("list", "core")
    assert [line.split()[0] for line in done.stdout.splitlines()] == [
        *("cond", "gather", "reduce_max", "reduce_min", "switch_case")
    ]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["run", "gahter"], "Did you mean 'gather'"),
        (["run", "sin", "--target", "torch.eagre"], "Did you mean 'torch.eager'"),
        (["run", "sin", "--shard", "0/2"], "I/N"),
        (["run", "sin", "--baseline", "none.yaml"], "none.yaml"),
        (["check", "sin(x)"], "given no value"),
        (["check", "sin(x)", "x=[1,[2]]"], "rows of equal length"),
        (["check", "sin(x)", "x=1", "--cotangent", "[1,2]"], "needs []"),
        (["check", "sin(x)", "x=1", "--taget", "jax"], "--target"),
        (["check", "gather(x, i)", "x=[1]", "i:int17=[0]"], "unknown dtype"),
        (["check", "cond(x > 0, lambda: x, lambda: [1.0, 2.0])", "x=1"], "must agree in shape"),
    ],
)
def test_a_bad_command_exits_2_and_says_why(args, words):
    done = difftest(*args)
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr


def test_control_flow_that_is_refused_in_a_dtype_runs_in_the_first(tmp_path):
    harness.installation("paddle")

    def checks(*dtypes):
        few = "--signatures", 8, "--values", 4, "--no-examples", "--derivative", "vjp"
        difftest("run", "cond", "--target", "paddle.static", *few, *dtypes, "--out", "out")
        counts = results(tmp_path / "out")["counts"]
        return sum(count["checks"] for count in counts if count["derivative"] == "forward")

    assert checks("--dtype", "float32", "--dtype", "float16") >= checks("--dtype", "float32") > 0
