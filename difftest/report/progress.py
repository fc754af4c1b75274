"""How a run is going: a bar on a terminal, and plain lines in a log."""

import time
from typing import Self

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from difftest.escape import one_line
from difftest.report.terminal import console
from difftest.results.causes import grouped
from difftest.results.model import Outcome


class Reporter:
    def __init__(self) -> None:
        self._console = console(stderr=True)
        columns = BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
        self._bar = Progress(
            *columns,
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            disable=not self._console.is_terminal,
        )
        self._row = self._bar.add_task("starting", total=None)
        self._costs: dict[str, float] = {}
        self._shares: dict[str, float] = {}
        self._done = self._checks = 0
        self._start = time.monotonic()

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()

    def noted(self, text: str) -> None:
        self._console.print(f"note: {one_line(text, 2000)}")

    def planned(self, costs: dict[str, float]) -> None:
        self._costs |= {key: cost + 1 for key, cost in costs.items()}
        self._shares = dict.fromkeys(costs, 0.0) | self._shares
        self._bar.update(self._row, total=sum(self._costs.values()))

    def advanced(self, key: str, share: float) -> None:
        self._shares[key] = min(share, 1)
        completed = sum(self._costs[name] * share for name, share in self._shares.items())
        text = f"{self._checks:,} checks · {one_line(key)}"
        self._bar.update(self._row, completed=completed, description=text)

    def finished(self, key: str, outcome: Outcome) -> None:
        checks = sum(count.checks for count in outcome.counts)
        self._done, self._checks = self._done + 1, self._checks + checks
        self.advanced(key, 1)
        if checks and not self._console.is_terminal:
            new = sum(not cause.known for cause in grouped(outcome.findings)[1])
            self._console.print(
                f"[{self._done}/{len(self._costs)}] {time.monotonic() - self._start:4.0f} s  "
                f"{one_line(key)}: {checks:,} checks, {new} new cause{'s' * (new != 1)}"
            )
