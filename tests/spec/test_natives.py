"""The frameworks' own names stand for ops, and new ops take no name from a user."""

import json

import harness
import pytest

from difftest import check_gradients
from difftest.errors import InputError
from difftest.program.text import render
from difftest.spec.bind import read_program
from difftest.spec.library import select
from difftest.spec.natives import natives_of


@pytest.mark.parametrize(
    ("word", "ops"),
    [
        ("tf.nn.silu", ["silu"]),
        ("tf.math.sin", ["sin"]),
        ("jax.scipy.special.betaln", ["betaln"]),
        ("jax.numpy.arccos", ["acos"]),
        ("jnp.arccos", ["acos"]),
        ("torch.Tensor.cumprod", ["cumprod"]),
        ("torch.Tensor.__matmul__", ["matmul"]),
        ("keras.ops.sinc", ["sinc"]),
        ("torch.fft.rfft?", ["rfftn"]),
        (
            "torch.nn.functional.cross_entropy",
            ["class_cross_entropy", "cross_entropy", "soft_cross_entropy", "sparse_cross_entropy"],
        ),
    ],
)
def test_a_native_name_selects_its_ops(word, ops):
    assert [spec.name for spec in select([word])[1]] == ops


def test_every_spelling_has_a_native_name():
    spellings = (
        (spec.name, framework, spelling)
        for spec in map(harness.library().__getitem__, harness.library().names)
        for framework, own in spec.calls.items()
        for spelling in own
    )
    assert not [(op, s.name) for op, framework, s in spellings if not natives_of(s, framework)]


def test_a_misspelt_one_gets_a_hint():
    with pytest.raises(InputError, match=r"Did you mean 'torch\.amax'"):
        select(["torch.amaxx"])


def test_a_run_takes_only_the_named_spelling(tmp_path):
    harness.installation("torch")
    options = "--target", "*.eager", "--signatures", 2, "--no-examples", "--out", "out"
    done = harness.difftest("run", "torch.amax", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    counts = json.loads((tmp_path / "out/results.json").read_text())["counts"]
    assert {(c["op"], c["target"], c["spelling"]) for c in counts} == {
        ("reduce_max", "torch.eager", "amax")
    }


def test_in_a_program_only_tensors_go_by_position():
    library = harness.library()
    assert render(read_program("torch.amax(x, axis=1)", library)) == "reduce_max(x, axis=1)"
    with pytest.raises(InputError, match="Give all but tensors by name"):
        read_program("torch.linalg.vector_norm(x, 3)", library)


def test_a_spec_extends_one(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("op: mine(x)\nextends: tf.nn.silu\ncalls: {torch: x * x.sigmoid()}\n")
    library, (spec,) = select([str(path)])
    assert spec.rule is library["silu"].rule
    path.write_text("op: mine(x)\nextends: torch.nn.functional.cross_entropy\n")
    with pytest.raises(InputError, match=r"mine.yaml:2: .* spells class_cross_entropy, "):
        select([str(path)])


def test_list_gives_them_as_json():
    (row,) = json.loads(harness.difftest("list", "reduce_max", "--json").stdout)
    assert (row["op"], row["family"]) == ("reduce_max", "core")
    assert row["arguments"] == ["x", "axis", "keepdims"]
    assert {"torch.amax", "torch.Tensor.max"} <= set(row["natives"]["torch"])


def test_a_later_op_hides_no_folder_and_renames_no_function(tmp_path, monkeypatch):
    harness.installation("torch")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "masked").mkdir()
    (tmp_path / "masked/mine.yaml").write_text("op: mine(x)\nextends: exp\n")
    assert [spec.name for spec in select(["masked"])[1]] == ["mine"]

    def identity(x):
        return x.exp()

    results = check_gradients(identity, like="exp", framework="torch", signatures=1)
    assert list(results.run.ops) == ["identity"]
