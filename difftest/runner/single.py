"""One program on given values, on every target: what `check` runs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from difftest.cases.printed import GivenValues
from difftest.checking import records
from difftest.checking.check import Check
from difftest.checking.executor import Batch
from difftest.derivatives import FORWARD, VJP, Derivative
from difftest.dtypes import COMPLEX, UNDER_TEST
from difftest.errors import InputError
from difftest.judge import births
from difftest.program.complex_parts import JOIN, imaginary_name, is_complex, own_calls
from difftest.program.nodes import Node, substitute
from difftest.program.parse import parse
from difftest.program.text import render
from difftest.reference.case_builder import written_case
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.results import coverage
from difftest.results.model import Count, Op, Place, Results
from difftest.results.rows import Row
from difftest.runner.assemble import Start, assemble
from difftest.runner.backends import local
from difftest.runner.plan import Task
from difftest.runner.request import Request, select_targets
from difftest.runner.tasks.context import Context, TaskResult
from difftest.runner.tasks.given import GivenWork
from difftest.spec.bind import op_spelt, read_program
from difftest.spec.library import Library, select
from difftest.spec.model import PROGRAM
from difftest.verdicts import Verdict
from difftest.verify import names
from difftest.workers.pool import Pool


def ask(text: str, given: GivenValues, request: Request, jobs: int) -> tuple[Results, list[Row]]:
    """The results, and every answer in display order, the reference's first."""
    start = Start()
    library, _ = select(request.specs) if request.specs else (Library(), [])
    names.check([], library)
    program = read_program(text, library)
    op, written = _subject(text, library)
    dtypes = request.dtypes or (given.dtype(),)
    if any(dtype in COMPLEX for dtype in (*dtypes, given.dtype())):
        program, given = _joined(program, given, dtypes, library)
    batches = [_batch(given, program, library, dtype) for dtype in dtypes]
    request = replace(
        request,
        dtypes=tuple(batch.truths[0].case.dtype_name for batch in batches),
        derivatives=request.derivatives or (VJP,),
        examples=False,
    )
    rows = {"": _reference_rows(batches, request.derivatives)}
    with Pool(jobs) as pool:
        selections, problems = select_targets(request, pool)
        context = Context(request, library, selections, pool)
        environments = [selection.installation.name for selection in selections]

        def perform(tasks: list[Task]) -> list[TaskResult]:
            (task,) = tasks
            work = GivenWork(task, context, batches, written)
            work.check()
            rows[task.environment] = [_row(check) for check in work.checked.settled()]
            return [work.result()]

        task_results = list(
            local.perform_all([Task(op, name, 1) for name in environments], perform, jobs)
        )
    ops = {op: Op(family="check", doc=text)}
    results = assemble(
        request, ops, selections, task_results, problems, start, find_gaps=_nothing_ran
    )
    return results, [row for name in ("", *environments) for row in rows[name]]


def _nothing_ran(ops: Mapping[str, Op], counts: Sequence[Count]) -> list[str]:
    """Where there is no right answer, to see what each target gives is the point of asking."""
    ran = any(count.verdict != Verdict.UNSUPPORTED for count in counts)
    return [] if ran else coverage.gaps(ops, counts)


def _batch(given: GivenValues, program: Node, library: Library, dtype: str) -> Batch:
    case = written_case(program, given.args, library, UNDER_TEST[dtype], given.cotangent)
    if given.tangents:
        only = case.floats[0] if len(case.floats) == 1 else ""
        if "" in given.tangents and (not only or only in given.tangents):
            raise InputError("--tangent needs the name of its input here, as in x=[1,0].")
        tangents = {name or only: value for name, value in given.tangents.items()}
        case = written_case(
            program, given.args, library, UNDER_TEST[dtype], given.cotangent, tangents
        )
    return Batch([Truth(case, library)], program_shapes(case, library))


def _joined(
    program: Node, given: GivenValues, dtypes: Sequence[str], library: Library
) -> tuple[Node, GivenValues]:
    """Each complex argument as two real ones, which the program joins."""
    if real := [name for name in dtypes if name not in COMPLEX]:
        raise InputError(f"--dtype {real[0]} cannot hold complex numbers. Use complex64.")
    given, names = given.in_parts()
    if not (names or is_complex(program)):
        raise InputError(f"--dtype {dtypes[0]} needs a complex argument, such as x=[1+2j, 3+0j].")
    joins = {name: parse(f"{JOIN}({name}, {imaginary_name(name)})") for name in names}
    return read_program(render(substitute(program, joins)), library), given


def _subject(text: str, library: Library) -> tuple[str, str]:
    """The op to count the checks under, and how it is written: the outermost called by name."""
    written = own_calls(parse(text))
    call = next((call for call in written if not call.symbol), written[0] if written else None)
    if call is None:
        return PROGRAM, ""
    return op_spelt(call, library) if "." in call.op else call.op, call.op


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
            Place(environment="", target="reference", device="", dtype=truth.case.dtype_name),
            "",
            derivative,
            dict(records.expected(truth, derivative)),
            None,
            truth.invalid or (births.in_program(truth) if derivative is VJP else ""),
        )
        for (truth,) in (batch.truths for batch in batches)
        for derivative in (FORWARD, *derivatives)
    ]
