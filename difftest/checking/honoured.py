"""Which of a case's options make a difference on a target, and what they need to run there."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from difftest import ways
from difftest.cases.model import ATTRIBUTE_TENSORS, STATEFUL, Case
from difftest.errors import InputError
from difftest.program.nodes import Call, Constant, Name, Node, calls, has_control_flow, walk
from difftest.reference.shapes import ProgramShapes, program_shapes
from difftest.reference.truth import Truth
from difftest.spec.expression import Expression
from difftest.spec.library import Library
from difftest.spec.model import Spelling
from difftest.targets.model import Framework
from difftest.targets.source import Part, takes_tensor
from difftest.targets.spelling import NoSpelling, choose, holds
from difftest.workers.config import RunConfig

_MOST_APART = 4  # inputs or outputs, each of which takes a pass and perhaps a compile

Spellings = Mapping[Call, Spelling]


def part_for(case: Case, found: ProgramShapes, config: RunConfig, library: Library) -> Part:
    """May raise NoSpelling."""
    spellings = _spelt(case, found, config, library)
    options = case.options & config.mode.options
    if not any(takes_tensor(s, *arg) for call, s in spellings.items() for arg in call.args):
        options -= set(ATTRIBUTE_TENSORS)
    if not has_control_flow(case.program):
        options -= {STATEFUL}
    part = Part(case, spellings, found.paths, found.outputs, options)
    return _with_ways(part, found, config, library) if ways.among(options) else part


def _spelt(case: Case, found: ProgramShapes, config: RunConfig, library: Library) -> Spellings:
    framework = config.installation.framework_name
    return choose(case.program, found.arguments, library, framework, config.forced, config.device)


def _with_ways(part: Part, found: ProgramShapes, config: RunConfig, library: Library) -> Part:
    case, derivative = part.sample, config.derivative
    taken = {w for w in ways.among(part.options) if derivative in ways.WAYS[w].derivatives}
    taken -= _out_of_reach(part, found, library)
    copies = len(taken) > 1 or not _reads_its_inputs_once(case.program)
    for way in taken & ways.of_aspect(ways.Aspect.SPELLING):
        spellings = {
            call: _respelt(config.installation.framework, way, spelling, copies)
            if way == ways.METHOD or _result_fits_in_place(call, found)
            else spelling
            for call, spelling in part.spellings.items()
            if not isinstance(call.args[0][1], Constant)
        }
        taken -= {way} if spellings.items() <= part.spellings.items() else set()
        part = replace(part, spellings={**part.spellings, **spellings})
    if ways.SECOND_SIZE in taken:
        part = replace(part, other_size=_size_that_may_grow(case, found, config, library))
        taken -= set() if part.other_size else {ways.SECOND_SIZE}
    return replace(part, options=part.options - set(ways.WAYS) | taken)


def _out_of_reach(part: Part, found: ProgramShapes, library: Library) -> set[str]:
    case, outputs = part.sample, len(part.shapes)
    every, inputs = calls(case.program), len(case.floats)
    # Branches, and constants beside other tensors, must be of one dtype.
    has_dtype = any(isinstance(p, Constant) and p.kind == "float" for p in walk(case.program))
    has_dtype |= has_control_flow(case.program) or bool(case.own_dtypes)
    # Several results might share their memory, and so may the elements of one.
    may_change = outputs == 1 and not any(
        spelling.overlaps and holds(spelling.overlaps, found.arguments.get(call))
        for call, spelling in part.spellings.items()
    )
    facts = {
        ways.SOME_INPUTS: 1 < inputs <= _MOST_APART,
        ways.UNUSED_OUTPUT: 1 < outputs <= _MOST_APART,
        ways.RESULT_CHANGED: may_change,
        ways.VIEW_CHANGED: may_change,
        ways.BATCHED: not any(library[call.op].is_random for call in every),
        ways.AUTOCAST: case.dtype.name == "bfloat16" and not has_dtype,
        ways.MIXED_DTYPES: case.dtype.name != "float64" and inputs > 1 and not has_dtype,
    }
    return {way for way, is_met in facts.items() if not is_met}


def _reads_its_inputs_once(program: Node) -> bool:
    """Then an op may change the function's own input, which a compiler treats apart."""
    names = [part.name for part in walk(program) if isinstance(part, Name)]
    return [*calls(program)] == [program] and len(names) == len(set(names))


def _result_fits_in_place(call: Call, found: ProgramShapes) -> bool:
    first = found.arguments.get(call, {}).get(call.args[0][0])
    result = getattr(found.results.get(call), "value", None)
    return isinstance(first, np.ndarray) and result is not None and first.shape == result.shape


@lru_cache(1024)
def _respelt(framework: Framework, way: str, spelling: Spelling, copies: bool) -> Spelling:
    text = "" if spelling.imports else framework.respell(way, spelling.call.tree.body, copies)
    return replace(spelling, call=Expression(text, spelling.call.where)) if text else spelling


def _size_that_may_grow(
    case: Case, found: ProgramShapes, config: RunConfig, library: Library
) -> int:
    """One with which the same calls still take the inputs, or 0. Sizes 0 and 1 are compiled in."""
    spellings = _spelt(case, found, config, library)
    for size in sorted({size for x in case.inputs.values() for size in x.shape if size > 1}):
        inputs = {
            name: np.pad(x, [(0, int(n == size)) for n in x.shape], "edge") if x.ndim else x
            for name, x in case.inputs.items()
        }
        grown = replace(case, inputs=inputs)
        try:
            shapes = program_shapes(grown, library)
            is_valid = shapes.outputs and not Truth(grown, library).invalid
            if is_valid and _spelt(grown, shapes, config, library) == spellings:
                return int(size)
        except (InputError, NoSpelling):
            continue
    return 0
