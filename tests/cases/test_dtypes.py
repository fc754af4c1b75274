from dataclasses import replace

import harness
import ml_dtypes
import numpy as np
import pytest

from difftest.checking import records
from difftest.derivatives import VJP
from difftest.dtypes import FLOATS
from difftest.results.entry import StoredCase
from difftest.triage.stored_case import restore


@pytest.mark.parametrize("dtype", FLOATS.values(), ids=FLOATS)
def test_values_survive_being_carried_and_none_is_cut_to_its_real_part(dtype):
    values = dtype.round([0.1, -0.0, dtype.tiny / 4, dtype.max, np.inf, np.nan])
    assert dtype.decode(dtype.encode(values)).tobytes() == values.tobytes()
    with pytest.raises(TypeError, match="complex"):
        dtype.round(np.array([1 + 2j]))


def test_a_tensor_keeps_its_own_dtype_to_the_framework_and_into_a_baseline():
    case = harness.case("x * y", {"x": [0.1, 2.0], "y": [0.3, 5.0]})
    case = replace(case, own_dtypes={"x": FLOATS["bfloat16"]}).in_dtype(FLOATS["float32"])
    checks = harness.executor().check(harness.setting("torch.eager"), case)
    assert [(c.verdict, c.answer.dtypes) for c in checks] == [
        ("match", ["float32"]),
        ("match", ["bfloat16", "float32"]),
    ]
    example = records.example(checks[1])
    stored = StoredCase(program=example.program, dtype="float32", args=example.args)
    assert restore(stored, harness.library()).own_dtypes == case.own_dtypes
    assert example.args["x"].data == [0.10009765625, 2] and checks[1].derivative is VJP


def test_bfloat16_rounds_as_the_frameworks_library_does():
    ours, random = FLOATS["bfloat16"], np.random.default_rng(0)
    uppers = np.arange(1 << 16, dtype=np.uint32) << 16
    lowers = 0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF
    with np.errstate(all="ignore"):
        every = np.concatenate([(uppers | low).view(np.float32) for low in lowers]).astype(float)
        values = np.concatenate([every, every * random.uniform(1, 1 + 1e-7, every.size)])
        theirs = values.astype(ml_dtypes.bfloat16).astype(float)
    assert np.array_equal(ours.round(values), theirs, equal_nan=True)
    assert ours.round(1.3) == 1.296875
    info = ml_dtypes.finfo(ml_dtypes.bfloat16)
    assert (ours.eps, ours.tiny, ours.max) == (info.eps, info.tiny, info.max)
