"""The words of `draw` that write branches and loop bodies."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from difftest.cases.chooser import Chooser
from difftest.cases.model import Code, Input

# Each has the shape of x. Constants are powers of two or small, so that they are exact.
_ORDINARY = (
    "{x} * {y}",
    "3.0 * {x}",
    "{x} * {x} * {x}",
    "sin({x}) * {y}",
    "{x} + {x}",
    "{y} * reduce_sum({x} * {x})",  # intermediates of another shape
    "(lambda t: t * t + t)({x} - {y})",
)
_ODD = ("input", "constant", "stop", "gather", "nan", "nested", "input", "switch", "loop", "other")
_NESTED = ("nested", "switch", "loop")
# Small signatures put one of these in or before control flow. A framework has to carry each kind of
# gradient across the border in its own way.
_GUESTS = (
    "tanh({0})",  # its gradient reads its result
    "silu({0})",  # its gradient is a function of its own
    "custom_rule({0})",
    "sign({0})",
    "stop_gradient({0})",
    "cast({0})",
    "xlogy({0}, reduce_sum({0} * {0}))",  # its gradient undoes a broadcast
)
_GUESTS_WITH_AXES = (
    "softmax({0}, axis=0)",
    "{0} - reduce_max({0}, keepdims=True)",
    "scan(lambda p, q: (p * {0}, p), {0}, {0})[0]",
)


@dataclass(frozen=True)
class Branches:
    """Lambdas that all return the same shapes."""

    functions: tuple[Code, ...]
    outputs: int

    def __getitem__(self, at: int) -> Code:
        return self.functions[at]


@dataclass(frozen=True)
class Loop:
    """`carries` counts the float values that it carries."""

    test: Code
    body: Code
    init: Code
    carries: int


class ControlVocabulary:
    """Each public method is a word. `x` and `y` are float tensors of one shape."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser

    def code(self, text: str) -> Code:
        """Any piece of a program."""
        return Code(text)

    def predicates(self, x: Input, k: Input) -> Code:
        """Chosen at run time, by an index `k` or by the input itself."""
        options = [f"{k.name} > 0"] * 2
        if not x.shape:
            options += [f"{x.name} > 0", f"{x.name} >= 1.0", f"{x.name} * {x.name} > 1.0"]
        elif x.size:
            # About the median of the largest value, so that a few value sets take both branches.
            level = math.floor(16 * (6 * 0.5 ** (1 / x.size) - 3)) / 16
            options += [f"reduce_max({x.name}) > {level}", f"reduce_sum({x.name}) > 0"]
        return Code(self._chooser.pick(options))

    def branch_set(self, count: int, x: Input, y: Input, j: Input) -> Branches:
        """One branch is odd in some way. `j`, below 3, steers nested control flow."""
        pick, random = self._chooser.pick, self._chooser.random
        names = {"x": x.name, "y": y.name}
        bodies = [body.format(**names) for body in random.sample(_ORDINARY, count)]
        odd = pick((*_ODD, None, None))
        if odd and (count > 1 or odd != "constant"):  # or there would be nothing to differentiate
            bodies[random.randrange(count)] = self._odd(odd, x.name, y, j)
        if guest := self._guest(x.name, x):
            bodies[random.randrange(count)] = guest
        outputs = pick((1, 1, 1, 1, 2))
        if outputs == 2:
            seconds = [random.choice(_ORDINARY[:4]).format(**names) for _ in bodies]
            bodies = [f"({a}, {b})" for a, b in zip(bodies, seconds, strict=True)]
            if pick((False, True)):
                bodies[random.randrange(count)] = f"(lambda t: (t, t))({x.name} * {y.name})"
        return Branches(tuple(Code(f"lambda: {body}") for body in bodies), outputs)

    def _guest(self, name: str, like: Input) -> str | None:
        """Another op of the catalogue on `name`, for two in three small signatures."""
        if not (self._chooser.is_small and self._chooser.pick((True, True, False))):
            return None
        guests = _GUESTS + (_GUESTS_WITH_AXES if like.shape and like.size else ())
        return self._chooser.pick(guests).format(name)

    def _odd(self, kind: str, a: str, y: Input, j: Input) -> str:
        """`a` is of the shape of `y`."""
        b = y.name
        match kind:
            case "constant" if 0 < y.size <= 64:
                return _filled(y.shape, 1.0)
            case "stop":
                stopped = f"stop_gradient(2.0 * {a})"
                return self._chooser.random.choice((stopped, f"{stopped} * {b}"))
            case "gather" if y.shape and y.size:
                rows = [self._chooser.random.randrange(y.shape[0]) for _ in range(y.shape[0])]
                return f"gather({a}, {rows})"
            case "nan":
                return f"sqrt({a})"
            case "nested":
                return f"cond({j.name} > 0, lambda: {a} * {a}, lambda: 2.0 * {b})"
            case "switch":
                return (
                    f"switch_case({j.name}, [lambda: {a} * {b}, lambda: 0.5 * {a}, lambda: -{b}])"
                )
            case "loop":
                steps = f"lambda i, a: i < {j.name}, lambda i, a: (i + 1, a * {a})"
                return f"while_loop({steps}, (0, {b}))[1]"
            case "other":
                return b
        return a

    def around(self, results: Branches | Loop, x: Input, j: Input) -> Code:
        """What is done with the result, `out`: often the input is used again."""
        if isinstance(results, Loop):
            parts = [f"out[{at + 1}]" for at in range(results.carries)]
        else:
            parts = ["out"] if results.outputs == 1 else ["out[0]", "out[1]"]
        first, a = parts[0], x.name
        options = [
            f"({', '.join(parts)})",
            f"{first} + {a}",
            f"({', '.join(parts)})",
            f"{first} + {a} * {a}",
            f"cond({j.name} > 0, lambda: {first}, lambda: 2.0 * {a})",
            f"{' * '.join(parts)} + {a}",
            f"switch_case({j.name}, [lambda: 2.0 * {a}, lambda: {first} * {a}, lambda: -{a}])",
        ]
        return Code(self._chooser.pick(options))

    def loops(self, x: Input, y: Input, n: Input) -> Loop:
        """Runs `n` trips, on a counter and one or two float carries."""
        a, b, pick = x.name, y.name, self._chooser.pick
        steps = [
            (f"a * {a}",),
            (f"sin(a) + {b}",),
            (f"{a} * {a}",),  # ignores its carry
            ("a * a * 0.5",),
            ("a",),
            (f"a * b + {b}", "b"),  # a constant carry
            ("b", "a + b"),
            (f"cond(i > 0, lambda: a * {a}, lambda: a + {b})",),
            (f"stop_gradient(a) * {a} + a",),
        ]
        step = pick(steps, in_order_first=True)
        start = pick([a, f"{a} * 1.0", b, a, _filled(x.shape, 1.0) if 0 < x.size <= 64 else b])
        if start.startswith(("[", "1")) and not re.search(rf"\b({a}|{b})\b", " ".join(step)):
            start = a  # else there would be no input to take a derivative for
        if self._chooser.is_small and pick((True, False)):
            start = self._guest(a, x) or start
        elif guest := self._guest("a", x):
            step, start = (guest, *step[1:]), a
        params = ", ".join(("i", "a", "b")[: len(step) + 1])
        return Loop(
            Code(f"lambda {params}: i < {n.name}"),
            Code(f"lambda {params}: (i + 1, {', '.join(step)})"),
            Code(f"(0, {', '.join((start, f'0.5 * {b}')[: len(step)])})"),
            len(step),
        )

    def scan_steps(self, y: Input, j: Input | None = None) -> Code:
        """Takes the carry and one slice, and gives the next carry and one output.

        `j`, below 3, steers the control flow that small signatures nest in it.
        """
        steps = (
            "(c * s, c + s)",
            f"(sin(c) + s * {y.name}, c * s)",
            "(2.0 * s, c * s)",  # ignores its carry
            f"(c + s, s * {y.name})",
            "(c, c * s)",  # a constant carry
            "(lambda t: (t, t))(c * s)",
            f"(c * {y.name}, 2.0 * c)",  # ignores its slice
        )
        step = self._chooser.pick(steps, in_order_first=True)
        kind, carry = self._chooser.pick((None, None, *_NESTED)), self._guest("c", y)
        if j and kind and self._chooser.is_small:
            carry = self._odd(kind, f"({carry or 'c'})", y, j)
        return Code(f"lambda c, s: ({carry}, c * s)" if carry else f"lambda c, s: {step}")


def _filled(shape: Sequence[int], value: float) -> str:
    return f"[{', '.join([_filled(shape[1:], value)] * shape[0])}]" if shape else repr(value)
