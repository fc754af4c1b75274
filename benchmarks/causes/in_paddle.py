"""Fixes for Paddle 3.3."""

import os
import sys
from collections.abc import Callable
from typing import Any

import paddle
from paddle.static.nn import control_flow

_NO_REUSE = "glibc.malloc.tcache_count=0"


def eager_loops_assign_nothing() -> None:
    loop = paddle.static.nn.while_loop

    def rebinding(cond: Any, body: Any, values: Any) -> Any:
        if not paddle.in_dynamic_mode():
            return loop(cond, body, values)
        while cond(*values):
            values = body(*values)
        return list(values)

    paddle.static.nn.while_loop = rebinding


def no_in_place_pass() -> None:
    paddle.set_flags({"FLAGS_pir_apply_inplace_pass": False})


def grad_takes_copies_of_outputs() -> None:
    grad = paddle.grad

    def copying(outputs: Any, *args: Any, **keywords: Any) -> Any:
        return grad(paddle.utils.map_structure(paddle.clone, outputs), *args, **keywords)

    paddle.grad = copying


def branches_return_copies() -> None:
    _with_each_result(paddle.assign)


def every_branch_result_takes_a_gradient() -> None:
    def tracked(result: Any) -> Any:
        if result.stop_gradient:
            result = paddle.assign(result)
            result.stop_gradient = False
        return result

    _with_each_result(tracked)


def freed_memory_is_not_reused_at_once() -> None:
    if os.environ.get("GLIBC_TUNABLES") != _NO_REUSE:
        script = sys._getframe(1).f_code.co_filename
        command = [sys.executable, "-c", f"import runpy; runpy.run_path({script!r})", *sys.argv[1:]]
        os.execve(sys.executable, command, {**os.environ, "GLIBC_TUNABLES": _NO_REUSE})


def _with_each_result(change: Callable[[Any], Any]) -> None:
    """`switch_case` is built of this same `cond`."""
    cond = control_flow.cond

    def changing(pred: Any, true_fn: Any, false_fn: Any, *rest: Any) -> Any:
        def branch(function: Any) -> Any:
            return lambda: paddle.utils.map_structure(change, function())

        return cond(pred, branch(true_fn), branch(false_fn), *rest)

    control_flow.cond = paddle.static.nn.cond = changing
