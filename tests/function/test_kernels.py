"""Faults that kernels really have."""

import subprocess
import sys
from pathlib import Path

import harness
import pytest

from benchmarks import libraries
from difftest import GradientError, GradientWarning, assert_gradients

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def kernels(torch):
    from benchmarks.kernels.__main__ import KERNELS

    return KERNELS


@pytest.mark.parametrize("with_reference", [True, False])
@pytest.mark.parametrize(
    ("name", "fault", "words"),
    [
        ("cross_entropy", "ignored_leak", "not zero where target is -100"),
        ("cross_entropy", "one_block", "zero in columns from 1,024 on"),
        ("cross_entropy", "first_cotangent", "reads only the first element of its cotangent"),
        ("cross_entropy", "half_bias", r"×1\.02 everywhere"),
        ("rms_norm", "no_weight", "given: other values"),
        ("rms_norm", "padded_count", "For x of shape"),
        ("rms_norm", "strides", "given: non-contiguous cotangent"),
        ("rms_norm", "frozen_input", "only some inputs need a gradient"),
        ("rms_norm", "unused_output", "is missing given: an unused output"),
        ("swiglu", "no_clamp", "given: saturated values"),
        ("swiglu", "workspace", "another call before the backward pass"),
        ("swiglu", "overwrites", "(?s)a second backward pass.*backward pass overwrites up"),
        ("attention", "last_block", "zero in rows from 16 on"),
    ],
)
def test_a_fault_is_told_in_a_dozen_lines(torch, kernels, name, fault, words, with_reference):
    kernel = kernels[name]
    inputs, reference = (
        kernel.arguments(torch.bfloat16, 0),
        kernel.naive if with_reference else None,
    )
    with pytest.raises(GradientError, match=words) as caught:
        assert_gradients(kernel.fused(fault), inputs=inputs, reference=reference)
    assert len(str(caught.value).splitlines()) <= 13


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("name", ["cross_entropy", "rms_norm", "rope", "swiglu", "attention"])
def test_each_right_twin_passes(torch, kernels, name, dtype):
    kernel = kernels[name]
    for reference in kernel.naive, None:
        inputs = kernel.arguments(getattr(torch, dtype), 0)
        results = assert_gradients(kernel.fused(), inputs=inputs, reference=reference)
        assert sum(count.judged for count in results.counts) > 0.9 * sum(
            c.elements for c in results.counts
        )


def test_a_case_is_shrunk_to_just_past_its_threshold(torch, kernels):
    kernel = kernels["cross_entropy"]
    with pytest.raises(GradientError) as caught:
        assert_gradients(kernel.fused("one_block"), inputs=kernel.arguments(torch.float32, 0))
    (finding,) = caught.value.results.findings
    assert (finding.args["logits"].shape, finding.bad) == ((1, 1025), {"logits": (1024,)})


def test_an_overwrite_is_said_and_fails_only_if_it_spoils(kernel, randn):
    in_place = kernel(lambda x: 3 * x, lambda g, x: g.mul_(3))
    with pytest.warns(GradientWarning, match="backward pass overwrites its cotangent"):
        assert_gradients(in_place, inputs=(randn(4, 5),))
    with pytest.raises(GradientError, match="overwrites its cotangent"):
        assert_gradients(lambda x: in_place(x) + x, inputs=(randn(4, 5),))
    with pytest.warns(GradientWarning, match="forward pass overwrites x"):
        assert_gradients(lambda x: x.mul_(2), inputs=(x := randn(4),))
    assert not x.requires_grad


def test_an_answer_that_changes_on_a_second_call_fails(kernel, randn):
    calls = []
    fn = kernel(lambda x: 3 * x, lambda g, x: calls.append(1) or 3 * g * len(calls))
    with pytest.raises(GradientError, match=r"given: a second call.*×2 everywhere"):
        assert_gradients(fn, inputs=(randn(4),))


def test_a_cotangent_of_one_is_tried(kernel, randn):
    fn = kernel(lambda x: (x * x).sum(), lambda g, x: x if g == 1 else 2 * g * x)
    with pytest.raises(GradientError, match="given: a cotangent of 1"):
        assert_gradients(fn, inputs=(randn(4),))


def test_the_contract_for_strided_inputs(kernel, randn):
    from benchmarks.kernels.kernel import as_stored

    inputs = (randn(4, 5),)
    refuses = kernel(lambda x: x.view(-1).square().view(x.shape), lambda g, x: 2 * g * x)
    assert any("refuses" in note for note in assert_gradients(refuses, inputs=inputs).run.notes)
    misreads = kernel(lambda x: as_stored(x) ** 2, lambda g, x: 2 * g * as_stored(x))
    with pytest.warns(GradientWarning, match="not contiguous"):
        assert_gradients(misreads, inputs=inputs)
    only_backward = kernel(lambda x: x * x, lambda g, x: 2 * g * as_stored(x))
    for fn, contiguous in (refuses, False), (misreads, False), (only_backward, None):
        with pytest.raises(GradientError, match="given: non-contiguous input"):
            assert_gradients(fn, inputs=inputs, contiguous=contiguous)
        assert_gradients(fn, inputs=inputs, contiguous=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("library", "framework", "patterns"),
    [
        ("entmax", "torch", ["sparsemax.*float32", "entmax15_loss.bfloat16"]),
        ("timm", "torch", ["hard_swish_me*.float32", "mish_me*.bfloat16"]),
        ("optax", "jax", ["huber_loss.float32", "multiclass_hinge_loss.bfloat16"]),
        ("triton", "torch", ["softmax.float32", "cross_entropy_contiguous.float16"]),
    ],
)
def test_other_peoples_code_raises_no_alarm(library, framework, patterns):
    harness.installation(framework)
    if not libraries.FOLDER.is_dir():
        harness.give_up("needs the packages that .ci/libraries installs")
    command = [sys.executable, "-m", "benchmarks.libraries", library, *patterns]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and " 0 flagged" in done.stdout, done.stdout + done.stderr
