"""Whether a NaN may have leaked from a branch that did not run.

That has many makings (a zero, a negative value, an overflow) and is one cause.
"""

from dataclasses import replace

import numpy as np

from difftest.checking.check import Check
from difftest.derivatives import FORWARD
from difftest.errors import InputError
from difftest.program.nodes import Lambda, free_names, walk
from difftest.reference.truth import Truth
from difftest.verdicts import Verdict

UNTAKEN = "untaken branch that is not finite"


def leaks(check: Check) -> bool:
    case = check.case
    if check.verdict != Verdict.NONFINITE or check.derivative == FORWARD:
        return False
    for branch in walk(case.program):
        if isinstance(branch, Lambda) and set(free_names(branch.body)) <= set(case.inputs):
            try:
                tape = Truth(replace(case, program=branch.body), check.truth.library).tape
                with np.errstate(all="ignore"):
                    flow = tape.pull_back([np.ones(out.shape) for out in tape.forward()])
            except InputError:
                continue  # a loop's predicate, say
            if not all((np.abs(x) <= case.dtype.max).all() for x in (*tape.values, *flow.values())):
                return True
    return False
