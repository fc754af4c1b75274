"""An op on complex tensors, as a real function of their real and imaginary parts."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from difftest.spec.build import with_vjp
from difftest.spec.expression import Expression
from difftest.spec.model import Rule, Spec

_OTHER_LINES = ("valid", "intermediates", "cancels")


@lru_cache(1024)
def on_parts(spec: Spec, rule: Rule, joined: tuple[tuple[str, bool], ...]) -> tuple[Spec, Rule]:
    """`joined` has each parameter that is complex, and whether it is a list of tensors.

    The new rule takes a list of parts for each of them. `rule` is the op's own, or a convention's.
    """
    assert spec.complex
    assert spec.rule
    assert rule.forward
    own = spec.complex.rule
    if rule.forward is not spec.rule.forward:
        own = replace(own, forward=rule.forward)
    params = ", ".join(f"{name}=complex_numbers.join({name}, {many})" for name, many in joined)

    def wrapped(line: Expression | None, around: str = "") -> Expression | None:
        return line and Expression(f"{around}((lambda {params}: ({line.text}\n))())", line.where)

    twin = replace(
        spec,
        elementwise=False,  # each element has two outputs
        exact=spec.exact and own.forward is spec.rule.forward,
        maskable=(),
        on_parts=True,
    )
    forward = wrapped(own.forward, "complex_numbers.part")
    rest: dict[str, Any] = {key: wrapped(getattr(own, key)) for key in _OTHER_LINES}
    rule = with_vjp(twin, replace(own, forward=forward, **rest))
    return replace(twin, rule=rule), rule
