"""Writes the derivatives for a framework whose transforms take and give functions."""

from collections.abc import Callable

from difftest.derivatives import FORWARD, HVP, JVP, JVP2, THIRD, VJP
from difftest.targets.model import Harness
from difftest.ways import BATCHED, FORWARD_OVER_REVERSE, REVERSE_OVER_FORWARD, REVERSE_OVER_REVERSE


def by_transforms(
    h: Harness, module: str, along: str, route: str = FORWARD_OVER_REVERSE
) -> list[str]:
    """Lines that return the outputs and derivatives. `along` is what `module.jvp` takes after f."""

    def jvp(f: str) -> str:
        return f"{module}.jvp({f}, {along})"

    def vjp(f: str, cotangents: str) -> str:
        return f"{module}.vjp({f}, {h.wrt})[1]({cotangents})"

    if h.derivative.order > 1:
        return [f"return f({h.args}), {_nested(h, lambda f: f'{jvp(f)}[1]', vjp, route)}"]
    pull = f"out, pull_back = {module}.vjp({h.of_floats}, {h.wrt})"
    if BATCHED in h.options:
        push = f"lambda tangents: {jvp(h.of_floats)}[1]"
        return {
            VJP: [pull, "return out, in_a_batch(pull_back, cotangents)"],
            JVP: [f"return f({h.args}), in_a_batch({push}, tangents)"],
        }[h.derivative]
    return {
        FORWARD: [f"return f({h.args}), []"],
        VJP: [pull, "return out, pull_back(cotangents)"],
        JVP: [f"return {jvp(h.of_floats)}"],
    }[h.derivative]


def _nested(
    h: Harness, jvp: Callable[[str], str], vjp: Callable[[str, str], str], route: str
) -> str:
    """`jvp` writes that of a function, and `vjp` that of a function for some cotangents."""

    def again(answer: str) -> str:
        return f"lambda {h.wrt}: {answer}"

    gradient, pushed = again(vjp(h.of_floats, "cotangents")), again(jvp(h.of_floats))
    routes = {
        FORWARD_OVER_REVERSE: jvp(gradient),
        REVERSE_OVER_REVERSE: vjp(gradient, "tuple(tangents)"),
        REVERSE_OVER_FORWARD: vjp(pushed, "cotangents"),
    }
    answers = {
        HVP: h.chosen(routes, routes[route]),
        JVP2: jvp(pushed),
        THIRD: jvp(again(jvp(gradient))),
    }
    return answers[h.derivative]
