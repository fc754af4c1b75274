"""Helpers for the legacy Program and Block. This file is read, never imported."""

from typing import Any

from paddle.base.layer_helper import LayerHelper


def legacy_op(name: str, **attrs: Any) -> Any:
    """Stands in for a function that refuses legacy Variables."""

    def append(x: Any) -> Any:
        helper = LayerHelper(name)
        out = helper.create_variable_for_type_inference(x.dtype)
        helper.append_op(type=name, inputs={"X": x}, outputs={"Out": out}, attrs=attrs)
        return out

    return append


def legacy_reduction(name: str) -> Any:
    def append(x: Any, axis: Any = None, keepdim: bool = False) -> Any:
        dim = [] if axis is None else [axis] if isinstance(axis, int) else list(axis)
        return legacy_op(name, dim=dim, keep_dim=keepdim, reduce_all=len(dim) in (0, x.ndim))(x)

    return append


def check_blocks(program: Any) -> None:
    """Backward is written in C++, and Block._sync_with_cpp must bring all of it to Python."""

    def same(what: str, python: Any, cpp: Any) -> None:
        if python != cpp:
            raise AssertionError(f"Python and C++ disagree on {what}\n{python}\n{cpp}")

    same("blocks", len(program.blocks), program.desc.num_blocks())
    for block in program.blocks:
        desc = program.desc.block(block.idx)
        same("ops", [op.desc for op in block.ops], [desc.op(i) for i in range(desc.op_size())])
        cpp = {v.name(): v.stop_gradient() for v in desc.all_vars()}
        same("variables", sorted(block.vars), sorted(cpp))
        same("stop_gradient", {name: v.stop_gradient for name, v in block.vars.items()}, cpp)
