"""Control flow. These run on the tape, so only what they call contributes to a gradient."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from difftest.program.nodes import ProgramError

if TYPE_CHECKING:
    from difftest.reference.interpreter import Interpreter

MAX_TRIPS = 128  # also the bound that XLA needs to differentiate a loop

Function = Callable[..., Any]


def run_cond(tape: "Interpreter", pred: Any, true_fn: Function, false_fn: Function) -> Any:
    return tape.branch(0 if tape.decide(pred, "mask") else 1, [true_fn, false_fn])


def run_switch(
    tape: "Interpreter",
    index: Any,
    branches: Sequence[Function],
    default: Function | None,
    clamp: bool = False,
) -> Any:
    """An index out of range takes the last branch, which is the default if there is one."""
    if not isinstance(branches, list | tuple) or not branches:
        raise ProgramError("switch_case needs a list of one or more lambdas.")
    options = [*branches, default] if default else list(branches)
    chosen = tape.decide(index, "index")
    if not 0 <= chosen < len(branches):
        chosen = 0 if clamp and chosen < 0 else len(options) - 1
    return tape.branch(chosen, options)


def run_while(tape: "Interpreter", cond_fn: Function, body_fn: Function, init: Any) -> Any:
    if not isinstance(init, list | tuple):
        raise ProgramError("while_loop's init is a tuple of tensors, such as (0, x).")
    carry = tuple(init)
    tape.rehearse(lambda: tape.alike("the loop's init and body", init, body_fn(*init)))
    for _ in range(MAX_TRIPS + 1):
        if not tape.decide(cond_fn(*carry), "mask"):
            return carry
        carry = tuple(body_fn(*carry))
    raise ProgramError(f"the loop does not end within {MAX_TRIPS} trips.")


def run_scan(tape: "Interpreter", combine_fn: Function, init: Any, xs: Any, reverse: bool) -> Any:
    order = slice(None, None, -1 if reverse else 1)
    carry, outputs = init, []
    for piece in tape.unstack(xs)[order]:
        result = combine_fn(carry, piece)
        if not isinstance(result, list | tuple) or len(result) != 2:
            raise ProgramError("scan's function returns a pair: the next carry, and an output.")
        tape.alike("scan's init and next carry", init, result[0])
        carry = result[0]
        outputs.append(result[1])
    return carry, tape.stack(outputs[order])
