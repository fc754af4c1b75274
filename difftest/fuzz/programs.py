"""Builds one random program, op by op, each on the value before it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from difftest.cases.chooser import Chooser, generator
from difftest.cases.model import Case, Input, Signature
from difftest.dtypes import FLOAT64, broadcasts_to
from difftest.errors import InputError
from difftest.fuzz.fitting import call_on
from difftest.fuzz.tour import ops_from
from difftest.fuzz.values import Draft, Misfit, Path, Value, written
from difftest.program.nodes import Call, Constant, Name, Node, calls, free_names, walk
from difftest.program.text import Printer, render
from difftest.reference.shapes import ProgramShapes, program_shapes
from difftest.spec.bind import read_program
from difftest.spec.library import Library
from difftest.spec.model import Spec

NAME = "fuzz"  # the op that the checks are counted under
MIN_OPS, MAX_OPS = 2, 12
MAX_DEPTH = 3  # of control flow
CONTROL = ("cond", "switch_case", "while_loop", "scan")

_SHAPES = ((3,), (2, 3), (3, 3), (), (4,), (2, 3, 4), (2, 2, 4, 4), (1, 5), (2, 17))
_ARITHMETIC = ("{a} * {b}", "{a} + {b}", "{a} - {b}", "{a} * 1.3", "0.5 * {a} + {b}", "{a} + 2.0")
_STRIDE = 4  # about how many ops of the tour a program takes
_TRIES = 6  # for one op, with other attributes each time


@dataclass(frozen=True)
class Program:
    signature: Signature
    shapes: ProgramShapes
    paths: tuple[Path, ...]  # one into each branch, and for each number of trips


def generate(
    ops: Sequence[str], library: Library, framework: str, seed: int, index: int
) -> Program:
    """Program number `index`, over those of the ops that the framework has."""
    usable = [op for op in ops if _can_be_part(library[op], framework)]
    for attempt in range(100 if usable else 0):
        builder = _Builder(usable, library, framework, seed, index, attempt)
        if program := builder.build():
            return program
    raise InputError(
        f"No program for {framework} can be built of {', '.join(ops)}. Name more ops that "
        f"{framework} has, that take real tensors and that are not random."
    )


def _can_be_part(spec: Spec, framework: str) -> bool:
    """A random op cannot, since a later op would hide its choice."""
    is_spelt = spec.is_composition or bool(spec.main_spellings(framework))
    return is_spelt and not spec.is_random and not (spec.complex and spec.complex.only)


def size_of(program: Node) -> int:
    """Its ops, without the arithmetic on a loop's counter."""
    counters = {name for name in _names(program) if name.startswith("i")}
    return sum(not _reads(call, counters) for call in calls(program))


def _names(program: Node) -> set[str]:
    return {part.name for part in walk(program) if isinstance(part, Name)}


def _reads(call: Call, names: set[str]) -> bool:
    return any(isinstance(arg, Name) and arg.name in names for _, arg in call.args)


@dataclass(frozen=True)
class _Place:
    """Where a block is built."""

    seen: tuple[Value, ...]  # the float values in scope
    room: int  # for ops
    path: Path
    depth: int = 0


class _Builder:
    def __init__(self, ops: Sequence[str], library: Library, framework: str, *key: int) -> None:
        self.seed, self.index, attempt = key
        self.ops = ops
        self.chance = random.Random(repr(key))
        self.draft = Draft(library, framework, generator(NAME, *key))
        self.control = [op for op in CONTROL if op in self.ops]
        plain = [op for op in self.ops if not getattr(library[op].rule, "inline", None)]
        self.tour = ops_from(plain, self.seed, _STRIDE * self.index + attempt) if plain else None
        self.draws = count(self.chance.randrange(10**6))
        self.paths: list[Path] = []

    def build(self) -> Program | None:
        draft, chance, shape = self.draft, self.chance, self.chance.choice(_SHAPES)
        starts = tuple(draft.input(Input("float", shape)) for _ in range(chance.randint(1, 2)))
        room = chance.randint(MIN_OPS, MAX_OPS)
        steps = self._block(starts[0], _Place(starts, room - 1, {}))
        last = (steps or starts)[-1]
        earlier = [v for v in (*starts, *steps[:-1]) if broadcasts_to(v.shape, last.shape)]
        result = last.name
        if earlier and chance.random() < 0.6:
            result = chance.choice(("{} + {}", "{} * {}")).format(
                result, chance.choice(earlier).name
            )
        program = read_program(render(written(steps, result)), draft.library)
        inputs = {name: t for name, t in draft.inputs.items() if name in free_names(program)}
        has_floats = any(tensor.kind == "float" for tensor in inputs.values())
        if not (has_floats and MIN_OPS <= size_of(program) <= MAX_OPS):
            return None
        paths = tuple(path for path in self.paths if set(path) <= set(inputs))
        samples = {name: draft.values[name].sample for name in inputs}
        found = program_shapes(Case(program, FLOAT64, samples), draft.library)
        signature = Signature(NAME, self.index, program, inputs)
        return Program(signature, found, paths) if found.outputs else None

    def _block(self, start: Value, place: _Place, keep_shape: bool = False) -> list[Value]:
        steps: list[Value] = []
        for _ in range(3 * place.room):
            value = steps[-1] if steps else start
            try:
                step = self._step(value, place)
            except Misfit:
                continue
            assert step.source
            size = size_of(step.source)
            if size <= place.room and (step.shape == start.shape or not keep_shape):
                steps.append(step)
                place = replace(place, seen=(*place.seen, step), room=place.room - size)
            if not place.room:
                break
        return steps

    def _step(self, value: Value, place: _Place) -> Value:
        roll = self.chance.random()
        if self.control and place.depth < MAX_DEPTH and place.room > 1 and roll < 0.25:
            write: dict[str, Callable[[Value, _Place], str]] = {
                "cond": self._cond,
                "switch_case": self._switch,
                "while_loop": self._loop,
                "scan": self._scan,
            }
            inside = replace(place, room=place.room - 1, depth=place.depth + 1)
            return self.draft.compute(write[self.chance.choice(self.control)](value, inside))
        if roll > 0.96 and "stop_gradient" in self.ops:
            return self.draft.compute(f"stop_gradient({value.name}) * {self._like(value, place)}")
        if roll > 0.8 or self.tour is None:
            text = self.chance.choice(_ARITHMETIC).format(a=value.name, b=self._like(value, place))
            return self.draft.compute(text)
        spec = self.draft.library[next(self.tour)]
        for _ in range(_TRIES):
            chooser = Chooser(self.seed, spec.name, next(self.draws))
            try:
                text = call_on(spec, value, place.seen, self.draft, chooser, self.ops)
                return self.draft.compute(text)
            except Misfit:
                continue
        raise Misfit

    def _like(self, value: Value, place: _Place) -> str:
        """Any value in scope that has this one's shape."""
        return self.chance.choice([v.name for v in (*place.seen, value) if v.shape == value.shape])

    def _body(self, start: Value, place: _Place, room: int) -> str:
        """Source that has the shape of `start`. With no room it is a value from outside."""
        steps = self._block(start, replace(place, room=room), keep_shape=True)
        if steps:
            return render(written(steps, steps[-1].name))
        if start.sample.size <= 9 and self.chance.random() < 0.15:
            return Printer().constant(Constant(np.ones(start.shape).tolist(), "float"))
        return self._like(start, place)

    def _branches(self, value: Value, place: _Place, number: int) -> tuple[str, list[str]]:
        selector = self.draft.input(Input("index", (), 0, number, dtype="int32")).name
        total = self.chance.randint(1, min(place.room, 3 * number))
        owners = [self.chance.randrange(number) for _ in range(total)]
        bodies = []
        for at in range(number):
            self.paths.append(path := {**place.path, selector: at})
            bodies.append(
                f"lambda: {self._body(value, replace(place, path=path), owners.count(at))}"
            )
        return selector, bodies

    def _cond(self, value: Value, place: _Place) -> str:
        selector, (otherwise, then) = self._branches(value, place, 2)
        return f"cond({selector} > 0, {then}, {otherwise})"

    def _switch(self, value: Value, place: _Place) -> str:
        selector, bodies = self._branches(value, place, self.chance.randint(2, 3))
        default = f", default={bodies.pop()}" if self.chance.random() < 0.3 else ""
        return f"switch_case({selector}, [{', '.join(bodies)}]{default})"

    def _loop(self, value: Value, place: _Place) -> str:
        trips = self.draft.input(Input("index", (), 0, 3, dtype="int32")).name
        self.paths += [{**place.path, trips: number} for number in range(3)]
        i = self.draft.parameter("i", np.array(0, np.int32)).name
        carry = self.draft.parameter("a", value.sample)
        inside = replace(place, seen=(*place.seen, carry), path={**place.path, trips: 2})
        body = self._body(carry, inside, self.chance.randint(1, min(place.room, 4)))
        head = f"lambda {i}, {carry.name}:"
        return f"while_loop({head} {i} < {trips}, {head} ({i} + 1, {body}), (0, {value.name}))"

    def _scan(self, value: Value, place: _Place) -> str:
        rows = self.draft.input(Input("float", (2, *value.shape)))
        carry = self.draft.parameter("a", value.sample)
        row = self.draft.parameter("s", np.asarray(rows.sample[0]))
        inside = replace(place, seen=(*place.seen, carry, row))
        body = self._body(carry, inside, self.chance.randint(1, min(place.room, 3)))
        step = f"lambda {carry.name}, {row.name}: ({body}, {carry.name} * {row.name})"
        return f"scan({step}, {value.name}, {rows.name})"
