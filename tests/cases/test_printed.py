import json

import numpy as np
import pytest

from difftest.cases.printed import GivenValues, read_array
from difftest.errors import InputError
from difftest.program.parse import parse


@pytest.mark.parametrize("seed", range(40))
def test_an_array_reads_back_as_it_is_printed(seed):
    random = np.random.default_rng(seed)
    options = [1, -2, -3, 0] + [0.5, -1e-30, 2e20, np.nan, np.inf, -np.inf] * (seed % 2)
    x = random.choice(options, random.integers(1, 4, seed % 4))
    signed = np.array2string(np.asarray(x), sign="+")
    for text in str(x), repr(x), f"np.{np.asarray(x)!r}", json.dumps(x.tolist()), signed:
        np.testing.assert_array_equal(read_array(text).value, x, text, strict=False)
        assert np.shape(read_array(text).value) == x.shape


@pytest.mark.parametrize(
    ("text", "value", "dtype"),
    [
        (
            "tensor([[ 1., -2.],\n        [ 3.,  4.]], grad_fn=<MulBackward0>)",
            [[1, -2], [3, 4]],
            "",
        ),
        ("tensor([1., 2.], device='cuda:0', dtype=torch.float16)", [1, 2], "float16"),
        ("Array([0, 1], dtype=int32)", [0, 1], "int32"),
        ("tf.Tensor([ 1. -2.], shape=(2,), dtype=float32)", [1, -2], "float32"),
        ("[np.float64(1.5), float('inf'), -np.inf]", [1.5, np.inf, -np.inf], ""),
        ("[true, false]", [True, False], ""),
        ("[ True False]", [True, False], ""),
        ("[1/4, 1 - 3, 1-3, 2**-2]", [0.25, -2, -2, 0.25], ""),
        ("[1 - 3]", [-2], ""),
    ],
)
def test_other_forms(text, value, dtype):
    assert (read_array(text).value, read_array(text).dtype) == (value, dtype)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[1, 2 -3]", "2 -3"),
        ("[1 -2, 3]", "1 -2"),
        ("1 -2", "1 -2"),
        ("[0 1 ... 9]", "..."),
        ("np.zeros([2, 3])", "np.zeros"),
        ("array([], shape=(0, 3), dtype=float64)", "(0, 3)"),
        ("[1+2j 3j]", "commas"),
    ],
)
def test_what_is_not_clear_is_refused_by_name(text, named):
    with pytest.raises(InputError) as refusal:
        GivenValues.read([f"x={text}"], None, [])
    assert str(refusal.value).startswith("x: ") and named in str(refusal.value)


def test_a_list_in_a_program_is_not_subtracted_either():
    with pytest.raises(InputError, match="two numbers or one"):
        parse("x * [1 -2 -3]")


def test_a_printed_dtype_is_the_one_to_check():
    given = GivenValues.read(
        ["x=Array([1.], dtype=float16)"], "[1 -2]", ["array([1], dtype=int64)"]
    )
    assert (given.dtype(), given.cotangent, given.tangents) == ("float16", [1, -2], {"": [1]})
    with pytest.raises(InputError, match="float16 and float32"):
        GivenValues.read(["x:float16=1", "y:float32=1"], None, []).dtype()
