"""One program on given values, on every target: what `check` runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from difftest.checking import records
from difftest.checking.check import Check
from difftest.checking.executor import Batch
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import FLOATS
from difftest.errors import InputError
from difftest.program.nodes import Node, ProgramError, calls
from difftest.program.parse import parse, parse_literal
from difftest.reference.case_builder import written_case
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.results.model import Op, Place, Results
from difftest.results.rows import Row
from difftest.runner.assemble import Start, assemble
from difftest.runner.backends import local
from difftest.runner.plan import Task
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.context import Context, TaskResult
from difftest.runner.tasks.given import GivenWork
from difftest.spec.bind import read_program
from difftest.spec.library import Library, select
from difftest.spec.model import PROGRAM
from difftest.verdicts import Verdict
from difftest.verify import names
from difftest.workers.pool import Pool


@dataclass(frozen=True)
class WrittenCheck:
    program: str
    args: Sequence[str] = ()  # each "x=[1, 2]" or "i:int16=[0, 1]"
    cotangent: str | None = None
    tangents: Sequence[str] = ()  # each "x=[1, 0]", or just the literal if there is one input


def ask(written: WrittenCheck, request: Request, jobs: int) -> tuple[Results, list[Row]]:
    """The results, and every answer in display order, the reference's first."""
    start = Start()
    library, _ = select(request.specs) if request.specs else (Library(), [])
    names.check([], library)
    program = read_program(written.program, library)
    request = replace(
        request,
        dtypes=request.dtypes or ("float64",),
        derivatives=request.derivatives or (VJP,),
        examples=False,
    )
    batches = [_batch(written, program, library, dtype) for dtype in request.dtypes]
    op = _subject(written.program)
    rows = {"": _reference_rows(batches, request.derivatives)}
    with Pool(jobs) as pool:
        selections, problems = select_targets(request, pool)
        context = Context(request, library, selections, pool)
        environments = [selection.installation.name for selection in selections]

        def perform(tasks: list[Task]) -> list[TaskResult]:
            (task,) = tasks
            work = GivenWork(task, context, batches)
            work.check()
            rows[task.environment] = [_row(check) for check in work.checked.settled()]
            return [work.result()]

        task_results = list(
            local.perform_all([Task(op, name, 1) for name in environments], perform, jobs)
        )
    ops = {op: Op(family="check", doc=written.program)}
    results = assemble(request, ops, selections, task_results, problems, start)
    return results, [row for name in ("", *environments) for row in rows[name]]


def _batch(written: WrittenCheck, program: Node, library: Library, dtype: str) -> Batch:
    args = _named(written.args, "an argument")
    cotangent = _literal(written.cotangent, "--cotangent") if written.cotangent else None
    case = written_case(program, args, library, FLOATS[dtype], cotangent)
    if written.tangents:
        texts = [
            t if "=" in t or len(case.floats) > 1 else f"{case.floats[0]}={t}"
            for t in written.tangents
        ]
        case = written_case(
            program, args, library, FLOATS[dtype], cotangent, _named(texts, "--tangent")
        )
    return Batch([Truth(case, library)], program_shapes(case, library))


def _named(texts: Sequence[str], what: str) -> Mapping[str, Any]:
    found = {}
    for text in texts:
        head, equals, literal = text.partition("=")
        name, _, dtype = (part.strip() for part in head.partition(":"))
        if not (equals and name.isidentifier()):
            raise InputError(f"{what} reads like x=[1,2] or i:int16=[0,1], not {text[:80]!r}.")
        if name in found:
            raise InputError(f"{name} is given twice.")
        value = _literal(literal, name)
        found[name] = {dtype: value} if dtype else value
    return found


def _literal(text: str, what: str) -> Any:
    try:
        return parse_literal(text)
    except ProgramError as error:
        raise InputError(f"{what}: {error}") from None


def _subject(text: str) -> str:
    """The op to count the checks under: the outermost that is called by name."""
    written = calls(parse(text))
    return next(
        (call.op for call in written if not call.symbol), written[0].op if written else PROGRAM
    )


def _row(check: Check) -> Row:
    assert check.config.forced
    note = check.judgement.reason if check.verdict == Verdict.UNSUPPORTED else ""
    note = note or ": ".join(
        filter(None, [check.judgement.reason, check.message.partition("\n")[0]])
    )
    return Row(
        check.place,
        check.config.forced[1],
        check.derivative,
        records.observed(check),
        check.verdict,
        note,
    )


def _reference_rows(batches: list[Batch], derivatives: Sequence[Derivative]) -> list[Row]:
    return [
        Row(
            Place(environment="", target="reference", device="", dtype=truth.case.dtype.name),
            "",
            derivative,
            dict(records.expected(truth, derivative)),
            None,
            truth.invalid or "",
        )
        for (truth,) in (batch.truths for batch in batches)
        for derivative in (FORWARD, *derivatives)
    ]
