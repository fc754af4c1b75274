"""One framework's own checker, and its bare calls, on the cases that difftest draws for a spec.

Run as `python -m benchmarks.speed.rivals SPEC FRAMEWORK SIGNATURES VALUES`. It prints the cases
for each CPU second, as JSON. The import, the drawing and a first case are not timed.
"""

import contextlib
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from difftest.cases.model import Case
from difftest.dtypes import FLOATS
from difftest.program.nodes import Static
from difftest.reference.case_builder import draw
from difftest.spec.library import select

Checker = Callable[[Case], object]
Bind = Callable[[dict[str, Any]], Callable[..., Any]]  # the call, given the modules that it names


def in_torch(bind: Bind) -> dict[str, Checker]:
    import torch

    f = bind({"torch": torch})

    def given(case: Case) -> list[Any]:
        return [torch.tensor(x, requires_grad=n in case.floats) for n, x in case.inputs.items()]

    def bare(case: Case) -> object:
        args = given(case)
        return torch.autograd.grad(f(*args), args[0], torch.tensor(case.cotangents[0]))

    check = partial(torch.autograd.gradcheck, f, raise_exception=False)
    return {
        "bare calls": bare,
        "gradcheck": lambda case: check(given(case)),
        "gradcheck, fast_mode": lambda case: check(given(case), fast_mode=True),
    }


def in_tensorflow(bind: Bind) -> dict[str, Checker]:
    import tensorflow as tf

    f = tf.function(bind({"tf": tf}), autograph=False)

    @tf.function(autograph=False)
    def both(g: Any, x: Any, *rest: Any) -> Any:
        with tf.GradientTape() as tape:
            tape.watch(x)
            out = f(x, *rest)
        return out, tape.gradient(out, x, g)

    def check(case: Case) -> object:
        x, *rest = map(tf.constant, case.inputs.values())
        return tf.test.compute_gradient(lambda x: f(x, *rest), [x])

    return {
        "bare calls": lambda case: both(
            *map(tf.constant, (*case.cotangents, *case.inputs.values()))
        ),
        "compute_gradient": check,
    }


def in_jax(bind: Bind) -> dict[str, Checker]:
    import jax
    from jax.test_util import check_grads

    jax.config.update("jax_enable_x64", True)
    f = jax.jit(bind({"jnp": jax.numpy}))

    @jax.jit
    def both(g: Any, x: Any, *rest: Any) -> Any:
        out, pull_back = jax.vjp(lambda x: f(x, *rest), x)
        return out, pull_back(g)

    def check(case: Case) -> None:
        x, *rest = case.inputs.values()
        with contextlib.suppress(AssertionError):  # as at every tie
            check_grads(lambda x: f(x, *rest), [x], order=1, modes=["rev"])

    return {
        "bare calls": lambda case: jax.device_get(both(*case.cotangents, *case.inputs.values())),
        "check_grads": check,
    }


def main(path: str, framework: str, signatures: int, values: int) -> None:
    library, (spec,) = select([path])
    seconds: dict[str, float] = {}
    for seed, index, count in (1, 0, 1), *((0, index, values) for index in range(signatures)):
        drawn = draw(spec, library, seed, index)
        cases = [drawn.case(FLOATS["float64"], number) for number in range(count)]
        arguments = getattr(drawn.signature.program, "args", ())
        fixed = {name: arg.value for name, arg in arguments if isinstance(arg, Static)}
        source = f"lambda {', '.join(cases[0].inputs)}: {spec.calls[framework][0].call.text}"

        def bind(modules: dict[str, Any], source: str = source, fixed: Any = fixed) -> Any:
            return eval(source, {**modules, **spec.defaults, **fixed})

        make = {"torch": in_torch, "tensorflow": in_tensorflow, "jax": in_jax}[framework]
        for name, checker in make(bind).items():
            start = time.process_time()
            for case in cases:
                checker(case)
            seconds[name] = 0 if seed else seconds[name] + time.process_time() - start
    print(json.dumps({name: signatures * values / spent for name, spent in seconds.items()}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
