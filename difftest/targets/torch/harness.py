"""Writes `run` for each of PyTorch's modes."""

from dataclasses import replace

from difftest import ways
from difftest.cases.model import DYNAMIC, STRIDED
from difftest.derivatives import FORWARD, HVP, JVP, JVP2, THIRD, VJP, Derivative
from difftest.targets.lanes import SECOND_LANE, two_lanes
from difftest.targets.model import Harness, Port, function, indented
from difftest.targets.nesting import by_transforms
from difftest.targets.torch import plain

_WRAPPERS = {
    ways.CHECKPOINT: "checkpointed({}, use_reentrant=False)",
    ways.REENTRANT: "checkpointed({}, use_reentrant=True)",
    ways.SELECTIVE: "checkpointed({}, use_reentrant=False, context_fn=saving_products())",
    ways.RESULT_CHANGED: "changing_its_result({})",
    ways.VIEW_CHANGED: "changing_a_view_of_its_result({})",
    ways.INPUT_CHANGED: "changing_its_inputs({})",
    ways.FUNCTIONALIZE: "torch.func.functionalize({})",
    ways.MIXED_DTYPES: "widening_all_but_the_first({})",
    ways.AUTOCAST: "twice_under_autocast({})",
}
_ON_COPIES = dict.fromkeys(
    [ways.IN_PLACE, *sorted(ways.of_aspect(ways.Aspect.MUTATION))], "on_copies({})"
)
_GRADS = {
    ways.SECOND_BACKWARD: "grad_again",
    ways.INTO_LEAVES: "grad_into_leaves",
    ways.REENTRANT: "grad_into_leaves",
    ways.BATCHED: "grad_in_a_batch",
}


def writes_eagerly(derivative: Derivative, taken: frozenset[str]) -> bool:
    """A checkpoint recomputes in autograd's backward pass alone."""
    has_tangents = derivative in (JVP, JVP2) or taken & ways.of_aspect(ways.Aspect.ROUTE)
    return not (ways.CHECKPOINT in taken and has_tangents)


def writes_compiled(derivative: Derivative, taken: frozenset[str]) -> bool:
    """Forward mode runs inside the compiled function, where autograd's graph is out of reach."""
    on_a_graph = ways.of_aspect(ways.Aspect.RECOMPUTING, ways.Aspect.REQUEST) - {ways.SOME_INPUTS}
    return derivative in (FORWARD, VJP) or not taken & on_a_graph


def eager(h: Harness) -> str:
    is_functional = h.derivative == JVP and ways.FUNCTIONALIZE in h.options  # its duals too
    inner = replace(h, options=h.options - {ways.FUNCTIONALIZE}) if is_functional else h
    blocks = [*inner.rebinding(_WRAPPERS), *h.rebinding(_ON_COPIES)]
    if h.derivative == JVP2 or ways.TORCH_FUNC in h.options or _is_jacfwd(h):
        body, tracked = _by_transforms(h, ways.REVERSE_OVER_REVERSE), False
    else:
        body, tracked = _by_autograd(h, "f"), h.derivative != JVP
    if is_functional:
        blocks.append(f"@torch.func.functionalize\n{function(f'derive({h.params})', body)}")
        body = [f"return derive({h.params})"]
    return "\n\n\n".join([*blocks, _run(h, body, tracked)])


def compiled(backend: str, h: Harness) -> str:
    """Without `fullgraph`, a graph break would quietly test eager mode."""
    is_dynamic = bool(h.options & {DYNAMIC, ways.SECOND_SIZE})
    flags = f'backend="{backend}", fullgraph=True, dynamic={is_dynamic}'
    f, fresh = h.wrapped("f", _WRAPPERS), plain.without_stale_graphs(h)
    if h.derivative in (FORWARD, VJP) and ways.INSIDE not in h.options:
        derive = h.wrapped(f"torch.compile({f}, {flags})", _ON_COPIES)
        first = [f"derive(*grown([{h.args}], {h.other_size}))"] * (ways.SECOND_SIZE in h.options)
        head = "\n".join([f"derive = {derive}", *fresh])
        return f"{head}\n\n\n{_run(h, [*first, *_by_autograd(h, 'derive')], tracked=True)}"
    by_duals = h.derivative == JVP and ways.INSIDE not in h.options
    body = _by_autograd(h, "f") if by_duals else _by_transforms(h)
    rebound = [*h.rebinding(_WRAPPERS), *h.rebinding(_ON_COPIES)]
    derive = f"@torch.compile({flags})\n{function(f'derive({h.params})', body)}"
    return "\n\n\n".join([*rebound, derive, *fresh, _run(h, [f"return derive({h.params})"], False)])


def vmap(h: Harness) -> str:
    lines = h.conversions(lambda a, port, _: plain.tensor(two_lanes(a, port), port.dtype, h.device))
    if h.control_flow and h.derivative == VJP:
        # torch.func.vjp cannot enter control flow, so autograd goes around vmap.
        lines += [f"{port.name}.requires_grad_()" for port in h.floats]
        lines += [f"out = torch.vmap(f)({h.args})", f"grads = grad(out, [{h.wrt}], cotangents)"]
        lines += ["return [t[1] for t in out], [t if t is None else t[1] for t in grads]"]
        return function(f"run({h.params})", lines)
    lines += [f"out, grads = torch.vmap(derive)({h.params})", SECOND_LANE]
    derive = function(f"derive({h.params})", _by_transforms(h))
    return "\n\n\n".join([*h.rebinding(_ON_COPIES), derive, function(f"run({h.params})", lines)])


def _is_jacfwd(h: Harness) -> bool:
    return h.derivative == JVP and ways.BATCHED in h.options


def _run(h: Harness, body: list[str], tracked: bool) -> str:
    """Under autocast the inputs are float32, and their gradients are narrowed again."""
    is_autocast = ways.AUTOCAST in h.options

    def convert(array: str, port: Port, is_input: bool) -> str:
        is_leaf = is_input and port.is_float
        dtype = "float32" if is_leaf and is_autocast else port.dtype
        if (ways.EXPANDED_INPUT if is_input else ways.EXPANDED_COTANGENT) in h.options:
            text = f"{plain.tensor(f'collapsed({array})', dtype, h.device)}.expand({array}.shape)"
        elif STRIDED in h.options or (ways.STRIDED_COTANGENT in h.options and not is_input):
            text = f"strided({plain.tensor(array, dtype, h.device)})"
        else:
            text = plain.tensor(array, dtype, h.device)
        text += ".requires_grad_()" * (is_leaf and tracked)
        return f"as_a_view({text})" if is_input and ways.VIEW_INPUT in h.options else text

    if is_autocast:
        answer = body[-1].replace("return", "out, grads =", 1)
        body = [*body[:-1], answer, "return out, [t if t is None else t.bfloat16() for t in grads]"]
    return function(f"run({h.params})", [*h.conversions(convert), *body])


def _by_autograd(h: Harness, f: str) -> list[str]:
    out, wrt, of_floats = f"out = {f}({h.args})", f"[{h.wrt}]", h.with_only_floats(f)
    if ways.SOME_INPUTS in h.options and h.derivative == JVP:
        return [f"return along_each_input({of_floats}, {wrt}, tangents)"]
    apart = {ways.SOME_INPUTS: "for_each_input", ways.UNUSED_OUTPUT: "from_each_output"}
    if helper := h.chosen(apart):
        return [f"return {helper}({of_floats}, {wrt}, cotangents)"]

    def with_duals(*lines: str) -> list[str]:
        duals = (
            f"{port.name} = forward_ad.make_dual({port.name}, tangents[{at}])"
            for at, port in enumerate(h.floats)
        )
        return ["with forward_ad.dual_level():", *indented([*duals, out, *lines])]

    first = f"grads = grad(out, {wrt}, cotangents, create_graph=True)"
    second = f"grads = grad(grads, {wrt}, tangents, create_graph=True)"
    if ways.FORWARD_OVER_REVERSE in h.options:
        return with_duals(first, "return primals_of(out), tangents_of(grads)")
    if ways.REVERSE_OVER_FORWARD in h.options:
        moved = with_duals("out, jvp = primals_of(out), tangents_of(out)")
        return [f"leaves = {wrt}", *moved, "return out, grad(jvp, leaves, cotangents)"]
    return {
        FORWARD: [out, "return out, []"],
        VJP: [out, f"return out, {h.chosen(_GRADS, 'grad')}(out, {wrt}, cotangents)"],
        JVP: with_duals("return primals_of(out), tangents_of(out)"),
        HVP: [out, first, f"return out, grad(grads, {wrt}, tangents)"],
        THIRD: [out, first, second, f"return out, grad(grads, {wrt}, tangents)"],
    }[h.derivative]


def _by_transforms(h: Harness, route: str = ways.FORWARD_OVER_REVERSE) -> list[str]:
    return by_transforms(h, "torch.func", f"({h.wrt},), tuple(tangents)", route)
