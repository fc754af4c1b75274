import pytest
from harness import library

from difftest.derivatives import HVP, JVP, VJP
from difftest.runner.plan import Allowance, Task, shard
from difftest.runner.request import Request
from difftest.spec.library import Library
from difftest.targets import frameworks

MODES = {mode.name: mode for mode in frameworks()["torch"].modes}


def allowance(mode, spec=None, **asked):
    spec = spec or library()["reduce_max"]
    return Allowance(Request(**asked), spec, MODES[mode], MODES[mode].cost)


def variants(given):
    return {(n, *pair) for n in range(given.signatures) for pair in given.variants(n, n)}


def test_a_costly_target_sees_a_part_of_what_a_cheap_one_sees():
    cheap, costly = variants(allowance("eager")), variants(allowance("inductor"))
    assert len(costly) * 5 < len(cheap)
    assert {(n, dtype) for n, dtype, _ in costly} <= {(n, dtype) for n, dtype, _ in cheap}
    assert {dtype for _, dtype, _ in costly} >= {"float32", "float64", "bfloat16"}


def test_nightly_covers_each_pair_of_dtype_and_derivative():
    nightly = allowance("vmap", profile="nightly")
    assert len({(dtype, derivative) for _, dtype, derivative in variants(nightly)}) == 12
    assert len(variants(nightly)) < 2 * nightly.signatures


def test_what_is_named_runs_even_with_one_signature():
    given = allowance("inductor", signatures=1, dtypes=("float16", "float64"))
    assert variants(given) == {(0, "float16", VJP), (0, "float64", VJP)}


@pytest.mark.parametrize(
    ("keys", "asked", "derivatives", "vmap"),
    [
        ("", {}, (VJP,), False),
        ("derivatives: [vjp, hvp]\nvmap: true", {}, (VJP, HVP), True),
        ("", {"derivatives": (JVP,), "targets": ("torch.vmap",)}, (JVP,), True),
    ],
)
def test_a_users_calls_get_the_vjp_alone_unless_more_is_asked(
    tmp_path, keys, asked, derivatives, vmap
):
    path = tmp_path / "own.yaml"
    path.write_text(f"op: own(x)\nextends: sin\ncalls: {{torch: x.sin()}}\n{keys}\n")
    spec = Library([path])["own"]
    assert allowance("eager", spec, **asked).derivatives == derivatives
    assert allowance("vmap", spec, **asked).applies == vmap


def test_shards_share_out_every_task_once_by_cost():
    tasks = [Task(f"op{n}", "env", cost) for n, cost in enumerate([90, 50, 40, 30, 30, 20, 10])]
    shares = [shard(tasks, index, 3) for index in (1, 2, 3)]
    assert sorted(task.op for share in shares for task in share) == [task.op for task in tasks]
    assert [sum(task.cost for task in share) for share in shares] == [90, 90, 90]


def test_a_narrower_nightly_run_goes_deeper():
    narrow = {"targets": ("torch.eager", "torch.inductor"), "dtypes": ("float32",)}
    narrow |= {"derivatives": (VJP,)}
    for mode, times in ("eager", 12), ("inductor", 2):
        wide = allowance(mode, profile="nightly", targets=("torch.*",)).signatures
        deep = allowance(mode, profile="nightly", **narrow).signatures
        assert times * (wide - 1) < deep <= times * wide
        assert allowance(mode, **narrow).signatures == allowance(mode).signatures


def test_a_narrow_nightly_run_tries_each_signature_in_every_dtype_and_derivative():
    narrow = {"profile": "nightly", "targets": ("torch.eager", "torch.aot_eager")}
    eager = allowance("eager", **narrow)
    main = eager.variants(7, 7)
    assert len({*main, *eager.glances(main)}) == len(main) + len(eager.glances(main)) == 4 * 3
    assert not allowance("aot_eager", **narrow).glances(main)
    assert not allowance("eager", profile="nightly").glances(main)
    assert eager.reach == 5 * eager.signatures
    for other in allowance("aot_eager", **narrow), allowance("eager", signatures=3, **narrow):
        assert other.reach == other.signatures


@pytest.mark.parametrize(
    ("targets", "named"),
    [
        (("torch.aot_eager", "torch.*"), {"aot_eager"}),
        (("jax.vmap", "jax.eager", "torch"), set()),
        (("*.vmap", "torch-2.13.0+cpu-numpy1.26.eager"), {"vmap", "eager"}),
    ],
)
def test_a_mode_is_named_only_by_a_target_that_means_it(targets, named):
    request = Request(targets=targets)
    assert {name for name, mode in MODES.items() if request.names_mode(mode)} == named


def test_a_nightly_run_that_names_an_op_and_a_mode_adds_small_signatures():
    asked = {"profile": "nightly", "targets": ("torch.aot_eager",)}

    def small(*words, **other):
        return allowance("aot_eager", **{**asked, **other}, specs=words).small

    alone = allowance("aot_eager", **asked, specs=("reduce_max",))
    assert alone.small == small("torch.amax") > 50
    assert alone.signatures == allowance("aot_eager", **asked).signatures + alone.small
    assert small("reduce_max", "gather") == alone.small // 2
    assert not (small() or small("core") or small("torch.*") or small("gather"))
    for other in {"profile": "quick"}, {"targets": ("torch.*",)}, {"signatures": 5}:
        assert not small("reduce_max", **other)
