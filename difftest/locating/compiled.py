"""Holds a compiled model's gradient against the eager one, and narrows a difference down."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from difftest.dtypes import FLOATS
from difftest.errors import InputError
from difftest.escape import one_line
from difftest.function.calling import Raised
from difftest.function.given import Sample
from difftest.function.source import coarsest
from difftest.locating.replay import callee_of
from difftest.locating.suspect import Suspect, listed, site_of
from difftest.results.inspection import Kind
from difftest.targets.passes import Arguments, Operation, Pass, Piece, Recorder, Value, ends
from difftest.verdicts import Verdict

_PROBES = 4
_ROUNDINGS = 2  # eps, by which a probe moves each input
_BEYOND = 6  # times what the probes do to a gradient


@dataclass
class Narrowing:
    recorded: Pass
    recorder: Recorder
    mode: str  # to compile in, or "" for what the model compiles itself
    notes: list[str] = field(default_factory=list)
    compared: int = 0  # gradients

    def suspect(self) -> Suspect | None:
        with self.recorder.compiling():
            found = self._smallest(self.recorded.pieces[0])
            if not found:
                return None
            piece, difference = found
            span, difference = self._shortest(piece) or ([], difference)
        mode = self.mode or "compiled"
        if span:
            site, names = site_of(span[0]), listed([operation.name for operation in span], 6)
            lines = sorted({operation.frame.line for operation in span})
            what = f"{names} (line{'s' * (len(lines) > 1)} {listed([*map(str, lines)], 6)})"
        else:
            inner = [op for op in piece.operations if op.module == piece.module] or piece.operations
            name = self.recorded.modules.get(piece.module) or "the model"
            site = site_of(inner[0]).model_copy(update={"op": name, "module": piece.module})
            what = f"this call of {name}, though not of its ops alone or of any module in it,"
        reason = (
            f"Each op is right in eager mode, but compiled, the gradient of {what} {difference}."
        )
        return Suspect(site, Kind.COMPILED, Verdict.WRONG, reason, mode=mode)

    def _smallest(self, piece: Piece) -> tuple[Piece, str] | None:
        """A piece that cannot be compared may hold some that can."""
        difference = self._difference(piece)
        if difference == "":
            return None
        inner = (self._smallest(child) for child in self._children(piece))
        return next(filter(None, inner), (piece, difference) if difference else None)

    def _children(self, piece: Piece) -> list[Piece]:
        pieces, own = self.recorded.pieces, set(piece.operations)
        found: list[Piece] = []
        for other in pieces[next(at for at, p in enumerate(pieces) if p is piece) + 1 :]:
            is_inside = own.issuperset(other.operations)
            if is_inside and not (found and other.operations[0] in found[-1].operations):
                found.append(other)
        return found

    def _shortest(self, piece: Piece) -> tuple[list[Operation], str] | None:
        """Ops are dropped from the end, and then from the start, for as long as it differs."""
        span = [operation for operation in piece.operations if operation.fn and operation.outputs]
        compilers = (p.compiler for p in (piece, *self._children(piece)) if p.compiler)
        piece = replace(piece, compiler=next(compilers, None))
        if not (best := self._difference(self._piece_of(span, piece), quietly=True)):
            return None
        for from_the_end in True, False:
            low, high = 0, len(span)  # so many ops agree, and so many differ
            while high - low > 1:
                middle = (low + high) // 2
                part = span[:middle] if from_the_end else span[-middle:]
                if difference := self._difference(self._piece_of(part, piece), quietly=True):
                    high, best = middle, difference
                else:
                    low = middle
            span = span[:high] if from_the_end else span[-high:]
        return span, best

    def _piece_of(self, span: list[Operation], whole: Piece) -> Piece:
        made = {value for operation in span for value in operation.outputs}
        given = list(dict.fromkeys(v for op in span for v in op.inputs if v not in made))
        wanted = {v for op in self.recorded.operations if op not in span for v in op.inputs}
        wanted.update(self.recorded.outputs, span[-1].outputs)
        slots = {v: at for at, v in enumerate([*given, *(v for op in span for v in op.outputs)])}
        steps = [(op, [slots[value] for value in op.inputs]) for op in span]
        kept = [at for v, at in slots.items() if v in made and v in wanted and v.carries]
        is_tensor = self.recorder.bridge.is_tensor

        def run(*tensors: Any) -> list[Any]:
            known = list(tensors)
            for operation, inputs in steps:
                result = operation.call([known[at] for at in inputs])
                parts = ends(tuple(result) if isinstance(result, tuple) else result)
                known += [part for part in parts if is_tensor(part)]
            return [known[at] for at in kept]

        arguments = Arguments(tuple(value.tensor for value in given))
        return replace(whole, fn=run, arguments=arguments, operations=span)

    def _difference(self, piece: Piece, quietly: bool = False) -> str | None:
        """In words. Empty if there is none, and None if that cannot be told."""
        why = "it draws random numbers, which a compiler may draw otherwise"
        if not any(op.is_random and not op.hides_attributes for op in piece.operations):
            try:
                return self._compare(piece)
            except (Raised, InputError) as error:
                why = one_line(str(error), 200)
        if not quietly:
            self.notes.append(
                f"Compiled, {piece.module or 'the model'} was not compared as a whole: {why}"
            )
        return None

    def _compare(self, piece: Piece) -> str:
        bridge = copy.copy(self.recorder.bridge)
        compiler = self.recorder.compiler(self.mode) if self.mode else piece.compiler
        bridge.compilers = lambda: {"compiled": compiler or _as_it_is}  # type: ignore[method-assign]
        eager = callee_of(piece.fn, piece.arguments, bridge)
        sample = self._sample(eager.given.leaves, piece)
        if not sample.wrt:
            raise InputError("none of its own tensors needs a gradient.")
        with self.recorder.eagerly():
            first = eager.run(sample)
            leaves = eager.given.leaves
            names = {*first.dtypes, *(v.dtype for op in piece.operations for v in op.outputs)}
            eps = coarsest(*(FLOATS[name] for name in names if name in FLOATS)).eps
            probes = [eager.run(_nudged(first.sample, eps, seed)) for seed in range(_PROBES)]
        other = replace(eager, mode="compiled").run(first.sample)
        unjudged = []
        grads = (run.filled_grads for run in (first, other, *probes))
        for at, right, own, *moved in zip(sample.wrt, *grads, strict=True):
            size, error = np.linalg.norm(right), np.linalg.norm(own - right)
            noise = max(float(np.linalg.norm(g - right)) for g in moved)
            if not np.isfinite(size + noise):
                unjudged.append(leaves[at].name)
                continue
            self.compared += 1
            if not error <= _BEYOND * (noise + eps * size):
                by = f"is off by {error / size:.1%}" if size and np.isfinite(error) else "differs"
                return f"{by} for {leaves[at].name}"
        if unjudged:
            which = listed(unjudged)
            raise InputError(f"the eager gradient for {which} is not finite at or near its inputs.")
        return ""

    def _sample(self, leaves: Sequence[Any], piece: Piece) -> Sample:
        bridge = self.recorder.bridge
        used: list[Value] = [value for op in piece.operations for value in op.inputs]
        carrying = {id(t) for v in used if v.carries for t in (v.tensor, v.origin)}
        wrt = tuple(at for at, leaf in enumerate(leaves) if id(leaf.original) in carrying)
        return Sample([bridge.read(leaf.original) for leaf in leaves], wrt)


def _as_it_is(fn: Any) -> Any:
    return fn


def _nudged(sample: Sample, eps: float, seed: int) -> Sample:
    random = np.random.default_rng(seed)

    def moved(x: Any) -> Any:
        return x * (1 + _ROUNDINGS * eps * random.uniform(-1, 1, x.shape))

    return replace(sample.at(moved(sample.x)), cotangents=[*map(moved, sample.cotangents)])
