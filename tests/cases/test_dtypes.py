from dataclasses import replace

import harness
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
