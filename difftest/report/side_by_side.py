"""What `check` and `doctor` print."""

from collections.abc import Sequence

from rich.text import Text

from difftest.escape import one_line
from difftest.report import numbers
from difftest.report.terminal import console, style_of
from difftest.results.rows import Health, Row

Cell = tuple[str, str]  # text and style


def show_answers(rows: Sequence[Row]) -> None:
    frameworks = {row.place.environment: row.place.target.partition(".")[0] for row in rows}
    versions = len(set(frameworks.values())) < len(frameworks)
    for dtype, derivative in dict.fromkeys((row.place.dtype, row.derivative) for row in rows):
        named = derivative.order and derivative != derivative.subject
        heading = f"{derivative.subject} ({derivative})" if named else derivative.subject
        console().print(f"\n{heading}, {dtype}", style="bold")
        chosen = (row for row in rows if (row.place.dtype, row.derivative) == (dtype, derivative))
        _columns([_answer(row, versions) for row in chosen])


def _answer(row: Row, versions: bool) -> list[Cell]:
    place = row.place
    where = [place.target, place.environment * versions, place.device * (place.device != "cpu")]
    digits = 12 if place.dtype == "float64" and row.verdict and row.verdict.fails else 6
    return [
        (" ".join(filter(None, where)), "" if row.verdict else "bold"),
        (row.spelling, "dim"),
        (row.verdict or "", style_of(row.verdict) if row.verdict else ""),
        (numbers.named(row.answer, digits, bare=True), ""),
        (row.note, "dim"),
    ]


def show_health(rows: Sequence[Health]) -> None:
    styles = {"working": "green", "broken": "bold red"}
    _columns(
        [
            [
                (row.target, ""),
                (row.environment, "dim"),
                (row.device, ""),
                (row.status, styles.get(row.status, "dim")),
                (row.note, "dim"),
            ]
            for row in rows
        ]
    )
    working = {row.target for row in rows if row.status == "working"}
    console().print(f"\n{len(working)} targets work.")


def _columns(rows: list[list[Cell]]) -> None:
    """Aligned, and never cut or wrapped, so that numbers can be copied."""
    rows = [[(one_line(text, 2000), style) for text, style in row] for row in rows]
    widths = [min(max(len(text) for text, _ in column), 60) for column in zip(*rows, strict=True)]
    out = console()
    for row in rows:
        line = Text("  ")
        for (text, style), width in zip(row, widths, strict=True):
            line.append(f"{text:<{width}}  " if width else "", style)
        line.rstrip()
        out.print(line)
