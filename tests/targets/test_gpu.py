"""What only a card can show. `make gpu-check` runs these, and without a card they skip."""

import json
import subprocess
import sys
from dataclasses import replace

import harness
import numpy as np
import pytest

from difftest.checking.executor import Batch
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.results import store
from difftest.spec.library import Library
from difftest.targets import frameworks
from difftest.triage import repro
from difftest.workers import environments

pytestmark = pytest.mark.gpu

EVERY_TARGET = [f.target(mode) for f in frameworks().values() for mode in f.modes]
MATRICES = dict(zip("xy", np.random.default_rng(0).normal(size=(2, 64, 64)).tolist(), strict=True))
KERNELS = """
import contextlib
import torch

@contextlib.contextmanager
def tf32():
    torch.backends.cuda.matmul.allow_tf32 = True
    yield
    torch.backends.cuda.matmul.allow_tf32 = False

def poisons(x):
    return x.reshape(1)[(x == 13).long().reshape(1) * 99].reshape(()).sin()

def doubled_on_a_card(x):
    return x.sin() + x.is_cuda * (x - x.detach())

def doubled(x):
    return x.sin() + (x - x.detach())
"""
SINE = """
op: {op}(x)
draw: {{x: floats(())}}
reference: {{forward: np.sin(x)}}
calls: {{torch: {{import: on_a_card, call: on_a_card.{op}(x)}}}}
"""
ROUGH = """
op: rough(x, y)
draw: {x: 'floats((2, 2))', y: 'floats((2, 2))'}
reference: {forward: x @ y, vjp: {x: g @ y.T, y: x.T @ g}}
calls: {torch: {import: on_a_card, call: x @ y, context: on_a_card.tf32()}}
"""


def need_a_card(framework):
    if not environments.gpu_ids():
        pytest.skip("no NVIDIA card is visible")
    found = [i for i in environments.discover() if i.framework_name == framework]
    if not found or not harness.pool().describe(found[0], "gpu")["gpus"]:
        pytest.skip(f"there is no build of {framework} that sees the card")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    need_a_card("torch")
    folder = tmp_path_factory.mktemp("own")
    (folder / "on_a_card.py").write_text(KERNELS)
    (folder / "rough.yaml").write_text(ROUGH)
    for op in "poisons", "doubled", "doubled_on_a_card":
        (folder / f"{op}.yaml").write_text(SINE.format(op=op))
    return folder


def run_with(script, then, tmp_path):
    """The last line that `then` prints once a repro has ended, in the repro's process."""
    (path := tmp_path / "repro.py").write_text(script)
    code = f"import runpy\ntry: runpy.run_path({str(path)!r})\nexcept SystemExit as e: end = e\n"
    done = subprocess.run([sys.executable, "-c", code + then], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize("target", EVERY_TARGET)
def test_each_target_on_a_gpu(target):
    need_a_card(target.partition(".")[0])
    checks = harness.checks(target, "reduce_max(x * x)", {"x": [1, -3]}, device="gpu")
    assert checks["vjp"].answer.values[0].tolist() == [0, -6]


@pytest.mark.parametrize("framework", frameworks())
def test_a_run_uses_each_device_that_it_finds(tmp_path, framework):
    need_a_card(framework)
    options = "--target", f"{framework}.eager", "--signatures", 3, "--out", tmp_path
    assert harness.difftest("run", "sin", *options).returncode == 0
    counts = json.loads((tmp_path / "results.json").read_text())["counts"]
    assert {count["device"] for count in counts if count["verdict"] == "match"} == {"cpu", "gpu"}


@pytest.mark.parametrize("framework", frameworks())
def test_a_product_has_all_its_digits_in_a_worker_and_in_its_repro(framework, tmp_path):
    need_a_card(framework)
    target = f"{framework}.eager"
    check = harness.checks(target, "matmul(x, y)", MATRICES, device="gpu", dtype="float32")["vjp"]
    assert check.verdict == "match"
    assert run_with(repro.script(check, "It is right.", 60), "print(end)", tmp_path) == "False"


def test_tf32_would_not_pass(own):
    more = {"device": "gpu", "dtype": "float32", "specs": Library([own / "rough.yaml"])}
    assert (
        harness.checks("torch.eager", "rough(x, y)", MATRICES, **more)["forward"].verdict != "match"
    )


def test_a_repro_in_jax_leaves_the_card_to_others(tmp_path):
    need_a_card("jax")
    check = harness.checks("jax.jit", "sin(x)", {"x": [1]}, device="gpu")["vjp"]
    pool = "import jax; print(jax.devices()[0].memory_stats()['peak_pool_bytes'])"
    assert 0 < int(run_with(repro.script(check, "It is right.", 60), pool, tmp_path)) < 1e9


def test_a_poisoned_context_costs_only_the_case_that_did_it(own):
    specs = Library([own / "poisons.yaml"])
    first = harness.case("poisons(x)", {"x": 1}, specs=specs)
    cases = [replace(first, inputs={"x": first.inputs["x"] * x}) for x in (1, 13, 2, 3)]
    batch = Batch([Truth(case, specs) for case in cases], program_shapes(first, specs))
    checks = harness.executor(specs).run(harness.setting("torch.eager", device="gpu"), batch)
    assert {(float(c.case.inputs["x"]), c.verdict) for c in checks} == {
        (1, "match"),
        (13, "error"),
        (2, "match"),
        (3, "match"),
    }


def test_what_only_the_card_does_comes_first_and_the_rest_is_recognised(own, tmp_path):
    specs = own / "doubled.yaml", own / "doubled_on_a_card.yaml"
    options = *specs, "--target", "torch.eager", "--signatures", 2, "--values", 3
    harness.difftest("run", *options, "--device", "cpu", "--out", tmp_path / "cpu")
    known = "--baseline", tmp_path / "known.yaml"
    harness.difftest("baseline", tmp_path / "cpu", *known)
    harness.difftest("run", *options, *known, "--device", "gpu", "--out", tmp_path / "gpu")
    (on_cpu,), results = store.load(tmp_path / "cpu").causes, store.load(tmp_path / "gpu")
    first, second = results.causes
    assert first.gpu_only and "doubled_on_a_card" in first.summary and "on gpu" in first.summary
    assert (second.id, second.gpu_only, second.known) == (on_cpu.id, False, False)
    for finding in results.findings:
        assert 'device="cuda"' in finding.source and "def run" not in finding.source
        assert run_with(finding.source, "print(end)", tmp_path) == "True"


ATTENTION = dict(
    zip(
        ("query", "key", "value"),
        np.random.default_rng(0).normal(size=(3, 1, 2, 8, 8)).tolist(),
        strict=True,
    )
)
IMAGE = {"x": np.ones((1, 2, 5, 5)).tolist(), "weight": np.ones((2, 2, 3, 3)).tolist()}
PROFILED = """
import torch
with torch.profiler.profile() as profile:
    try: runpy.run_path({path!r})
    except SystemExit: pass
print({{event.name for event in profile.events()}})
"""


@pytest.mark.parametrize("target", ["torch.eager", "torch.aot_eager"])
@pytest.mark.parametrize(
    ("op", "spelling", "kernel"),
    [
        ("attention", "flash attention", "_flash_attention_backward"),
        ("attention", "efficient attention", "_efficient_attention_backward"),
        ("attention", "cuDNN attention", "_cudnn_attention_backward"),
        ("attention", "math attention", "_softmax_backward_data"),
        ("conv2d", "torch.nn.functional.conv2d", "aten::cudnn_convolution"),
        ("conv2d", "without cuDNN", "_slow_conv2d_backward"),
    ],
)
def test_a_backends_spelling_runs_that_backend(target, op, spelling, kernel, tmp_path):
    need_a_card("torch")
    args = ATTENTION if op == "attention" else IMAGE
    more = {"device": "gpu", "dtype": "float16", "pin": (op, spelling)}
    check = harness.checks(target, f"{op}({', '.join(args)})", args, **more)["vjp"]
    assert check.verdict in ("match", "imprecise"), check.message
    profiled = PROFILED.format(path=str(tmp_path / "repro.py"))
    assert kernel in run_with(repro.script(check, "It is right.", 60), profiled, tmp_path)
