"""One small case for each spelling."""

from difftest.checking.executor import Batch
from difftest.dtypes import FLOAT32
from difftest.program.complex_parts import GLUE, own_calls
from difftest.reference.case_builder import draw
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.spec.model import Spec, Spelling
from difftest.targets.spelling import NoSpelling, choose


def first_batch(
    spec: Spec, library: Library, framework: str, spelling: Spelling, is_complex: bool = False
) -> Batch | None:
    """The first small, valid case that the spelling takes."""
    for index in range(200):
        drawn = draw(spec, library, 0, index, is_complex)
        program, sizes = drawn.signature.program, [x.size for x in drawn.signature.inputs.values()]
        try:
            forced = spec.name, spelling.name
            chosen = choose(program, drawn.shapes.arguments, library, framework, forced)
        except NoSpelling:
            continue
        has_neighbours = "within" in spec.draw or (spec.rule and spec.rule.inline)
        is_plain = len(own_calls(program)) == 1 or has_neighbours or spec.name in GLUE
        if spelling in chosen.values() and is_plain and min(sizes) > 0 and max(sizes) < 200:
            truth = Truth(drawn.case(FLOAT32, 0), library)
            if not truth.invalid:
                return Batch([truth], drawn.shapes)
    return None
