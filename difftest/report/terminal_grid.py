"""A run in a few lines: a row for each target, which tells known faults from new ones."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rich.text import Text

from difftest.escape import one_line
from difftest.results.cells import Cells
from difftest.results.model import Place, Results
from difftest.verdicts import Verdict, worst

_Row = tuple[str, str, str]  # environment, target, device

_NEW, _KNOWN, _OK, _NOT_RUN = "NEW", "known", "ok", "not run"
_STYLES = {_NEW: "bold red", _KNOWN: "yellow", _OK: "green"}
_NAMED = 3  # ops with a new fault, in a row that only counts


def grid(results: Results, width: int, every_op: bool) -> list[Text]:
    """Ops that do not fit side by side are counted, or with `every_op` come in further blocks."""
    cells = _cells(results)
    names = _names(results, {row for row, _ in cells})
    ops = [op for op in results.run.ops if any((row, op) in cells for row in names)]
    if not ops:
        return []
    margin = max(map(len, names.values())) + 2
    columns = [[one_line(op), *(cells.get((row, op), _NOT_RUN) for row in names)] for op in ops]
    if margin + sum(map(_width, columns)) - 2 > width and not every_op:
        return [
            Text(name.ljust(margin)) + _counted(ops, [column[at] for column in columns])
            for at, name in enumerate(names.values(), 1)
        ]
    lines: list[Text] = []
    while columns:
        block = [Text(name.ljust(margin)) for name in ("", *names.values())]
        while columns and (
            len(block[0]) == margin or len(block[0]) + _width(columns[0]) - 2 <= width
        ):
            column = columns.pop(0)
            for at, (line, word) in enumerate(zip(block, column, strict=True)):
                line.append(word.ljust(_width(column)), _STYLES.get(word, "dim") if at else "bold")
        for line in block:
            line.rstrip()
        lines += [Text()] * bool(lines) + block
    return lines


def _width(column: Sequence[str]) -> int:
    return max(map(len, column)) + 2


def _row(place: Place) -> _Row:
    return place.environment, place.target, place.device


def _names(results: Results, rows: set[_Row]) -> dict[_Row, str]:
    """As `--target` takes them. The version is given only where a framework has several."""
    versions = Counter(environment.framework for environment in results.run.environments)
    return {
        (e.name, target, device): one_line(
            (target.replace(e.framework, e.name, 1) if versions[e.framework] > 1 else target)
            + f" on {device}" * (device != "cpu")
        )
        for e in results.run.environments
        for device in e.devices
        for target in e.targets
        if (e.name, target, device) in rows
    }


def _cells(results: Results) -> dict[tuple[_Row, str], str]:
    verdicts: dict[tuple[_Row, str], set[Verdict]] = defaultdict(set)
    for count in results.counts:
        verdicts[_row(count), count.op].add(count.verdict)
    cells = {c: _KNOWN if seen & results.failing else _word(seen) for c, seen in verdicts.items()}
    for one in Cells(results).shown():
        if cells.get(cell := (_row(one.sighting), one.op), _NEW) != _NEW:
            cells[cell] = _KNOWN if one.known else _NEW
    return cells


def _word(verdicts: set[Verdict]) -> str:
    """Nearly every op has some undefined input, so a match is worth more to show."""
    verdict = worst(verdicts - {Verdict.UNDEFINED} if Verdict.MATCH in verdicts else verdicts)
    return _OK if verdict in (Verdict.MATCH, Verdict.CONVENTION) else verdict.value


def _counted(ops: Sequence[str], words: Sequence[str]) -> Text:
    counts = Counter(words)
    parts = [Text(f"{n} {w}", _STYLES.get(w, "dim")) for w, n in counts.most_common() if w != _NEW]
    if new := [one_line(op) for op, word in zip(ops, words, strict=True) if word == _NEW]:
        named = ", ".join([*new[:_NAMED], *["…"] * (len(new) > _NAMED)])
        parts.insert(0, Text(f"{len(new)} {_NEW} ({named})", _STYLES[_NEW]))
    return Text(", ").join(parts)
