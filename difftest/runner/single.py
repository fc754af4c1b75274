"""One program on given values, on every target: what `check` runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from difftest.dtypes import FLOATS
from difftest.errors import IncompleteError, InputError
from difftest.program.nodes import Node, ProgramError, calls
from difftest.program.parse import parse, parse_literal
from difftest.reference.survey import survey
from difftest.reference.surveyed import written_case
from difftest.reference.truth import Truth
from difftest.results.model import Op, Place, Results
from difftest.results.rows import Row
from difftest.runner import local, records
from difftest.runner.assemble import Start, assemble
from difftest.runner.checks import Check, Setting
from difftest.runner.executor import Batch
from difftest.runner.ledger import Context, Ledger, Report
from difftest.runner.plan import Task
from difftest.runner.pool import Pool
from difftest.runner.request import Request, Selection, select_targets
from difftest.runner.tally import Rivals
from difftest.spec.bind import read_program
from difftest.spec.library import Library, select
from difftest.spec.model import PROGRAM
from difftest.targets.spelling import NoSpelling, Pin, choose
from difftest.verdicts import Verdict
from difftest.verify import names


@dataclass(frozen=True)
class Question:
    program: str
    args: Sequence[str] = ()  # each "x=[1, 2]" or "i:int16=[0, 1]"
    cotangent: str | None = None
    tangents: Sequence[str] = ()  # each "x=[1, 0]", or just the literal if there is one input


def ask(question: Question, request: Request, jobs: int) -> tuple[Results, list[Row]]:
    """The results, and every answer in display order, the reference's first."""
    start = Start()
    library, _ = select(request.specs) if request.specs else (Library(), [])
    names.check([], library)
    program = read_program(question.program, library)
    request = replace(
        request,
        dtypes=request.dtypes or ("float64",),
        derivatives=request.derivatives or ("vjp",),
        examples=False,
    )
    batches = [_batch(question, program, library, dtype) for dtype in request.dtypes]
    op = _subject(question.program)
    rows = {"": _reference_rows(batches, request.derivatives)}
    with Pool(jobs) as pool:
        selections, problems = select_targets(request, pool)
        context = Context(request, library, selections, pool)
        by_name = {selection.installation.name: selection for selection in selections}

        def perform(tasks: list[Task]) -> list[Report]:
            (task,) = tasks
            ledger = Ledger(context, by_name[task.environment], op, None)
            rows[task.environment] = [_row(check) for check in _answer(ledger, batches)]
            return [ledger.close(task.key, replay=False)]

        reports = list(local.perform_all([Task(op, name, 1) for name in by_name], perform, jobs))
    ops = {op: Op(family="check", doc=question.program)}
    results = assemble(request, ops, selections, reports, problems, start)
    return results, [row for name in ("", *by_name) for row in rows[name]]


def _batch(question: Question, program: Node, library: Library, dtype: str) -> Batch:
    args = _named(question.args, "an argument")
    cotangent = _literal(question.cotangent, "--cotangent") if question.cotangent else None
    case = written_case(program, args, library, FLOATS[dtype], cotangent)
    if question.tangents:
        texts = [
            t if "=" in t or len(case.floats) > 1 else f"{case.floats[0]}={t}"
            for t in question.tangents
        ]
        case = written_case(
            program, args, library, FLOATS[dtype], cotangent, _named(texts, "--tangent")
        )
    return Batch([Truth(case, library)], survey(case, library))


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


def _answer(ledger: Ledger, batches: list[Batch]) -> list[Check]:
    selection, rivals = ledger.selection, Rivals()
    try:
        for batch in batches:
            for derivative in ledger.context.request.derivatives:
                for mode, device in selection.targets:
                    for pin in _pins(ledger.op, batch, selection, ledger.context.library):
                        setting = Setting(selection.installation, mode, device, derivative, pin)
                        rivals.add(*ledger.executor.run(setting, batch))
    except IncompleteError as error:
        ledger.problems.append(str(error))
    ledger.enter(rivals)
    return list(rivals.settled())


def _pins(op: str, batch: Batch, selection: Selection, library: Library) -> list[Pin]:
    """Each spelling of the subject that takes these arguments."""
    framework, program = selection.installation.framework_name, batch.truths[0].case.program
    pins = []
    for spelling in library[op].calls.get(framework, ()) if op in library else ():
        try:
            chosen = choose(
                program, batch.survey.arguments, library, framework, (op, spelling.name)
            )
        except NoSpelling:
            break
        pins += [(op, spelling.name)] if spelling in chosen.values() else []
    return pins or [(op, PROGRAM)]


def _row(check: Check) -> Row:
    assert check.setting.pin
    note = check.judgement.reason if check.verdict == Verdict.UNSUPPORTED else ""
    note = note or ": ".join(
        filter(None, [check.judgement.reason, check.message.partition("\n")[0]])
    )
    return Row(
        check.place,
        check.setting.pin[1],
        check.derivative,
        records.observed(check),
        check.verdict,
        note,
    )


def _reference_rows(batches: list[Batch], derivatives: Sequence[str]) -> list[Row]:
    return [
        Row(
            Place(environment="", target="reference", device="", dtype=truth.case.dtype.name),
            "",
            derivative,
            dict(records.expected(truth, derivative)),
            None,
            truth.invalid,
        )
        for (truth,) in (batch.truths for batch in batches)
        for derivative in ("forward", *derivatives)
    ]
