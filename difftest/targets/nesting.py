"""Writes a higher derivative for a framework whose transforms take and give functions."""

from collections.abc import Callable

from difftest.derivatives import HVP, JVP2, THIRD
from difftest.targets.model import Harness
from difftest.ways import FORWARD_OVER_REVERSE, REVERSE_OVER_FORWARD, REVERSE_OVER_REVERSE


def nested(
    h: Harness,
    jvp: Callable[[str], str],
    vjp: Callable[[str, str], str],
    route: str = FORWARD_OVER_REVERSE,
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
