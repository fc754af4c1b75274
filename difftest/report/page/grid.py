"""The op-by-target grid, and the counts behind each of its cells."""

from collections import defaultdict
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from difftest.derivatives import Derivative
from difftest.dtypes import UNDER_TEST
from difftest.report.page import Json
from difftest.results.cells import Cells
from difftest.results.model import Count, Op, Place, Results, Sighting
from difftest.verdicts import Verdict

_NOT_RUN = "."
# Nearly every op has some input that cannot be judged, so a match beside it says more.
BY_WEIGHT = sorted(Verdict, key=lambda v: v not in (Verdict.UNSUPPORTED, Verdict.UNDEFINED))


class Column(NamedTuple):
    environment: str
    target: str
    device: str


class Slot(NamedTuple):
    """The part of a cell that the page's filters can pick."""

    dtype: str
    derivative: str


class Grid:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._cells = Cells(results)
        self._shown = list(self._cells.shown())
        every = *results.findings, *results.losses
        sightings = [s for finding in every for s in finding.sightings_with_example]
        checks: list[Count | Sighting] = [*results.counts, *sightings]
        self.columns = _columns(results, checks)
        dtypes = _ordered({check.dtype for check in checks}, UNDER_TEST)
        derivatives = _ordered({check.derivative for check in checks}, tuple(Derivative))
        self.slots = [Slot(dtype, derivative) for dtype in dtypes for derivative in derivatives]
        self._column_numbers = {column: i for i, column in enumerate(self.columns)}
        self._slot_numbers = {slot: i for i, slot in enumerate(self.slots)}

    def locate(self, check: Count | Sighting) -> tuple[int, int]:
        """The numbers of its column and its slot."""
        slot = Slot(check.dtype, check.derivative)
        return self._column_numbers[_column(check)], self._slot_numbers[slot]

    def rows(self) -> list[Json]:
        """Each op's cells. A cell is a string with a letter for each slot: that of the verdict
        that matters most there, from "a" for the best, and a capital if the baseline covers it.
        """
        seen: dict[tuple[str, int, int], set[tuple[Verdict, bool]]] = defaultdict(set)
        for count in self._results.counts:
            if count.checks:
                seen[count.op, *self.locate(count)].add(
                    (count.verdict, self._cells.is_known(count))
                )
        for one in self._shown:
            seen[one.op, *self.locate(one.sighting)].add((one.sighting.verdict, one.known))

        def letter(key: tuple[str, int, int]) -> str:
            if key not in seen:
                return _NOT_RUN
            verdict, known = max(seen[key], key=self._weight)
            small = ascii_lowercase[verdict.severity]
            return small.upper() if known else small

        unlisted = sorted({op for op, _, _ in seen} - self._results.run.ops.keys())
        ops = self._results.run.ops | dict.fromkeys(unlisted, Op(family="other"))
        return [
            op.model_dump(mode="json")
            | {
                "name": name,
                "cells": [
                    "".join(letter((name, column, slot)) for slot in range(len(self.slots)))
                    for column in range(len(self.columns))
                ],
            }
            for name, op in ops.items()
        ]

    def _weight(self, seen: tuple[Verdict, bool]) -> tuple[bool, bool, int]:
        verdict, known = seen
        fails = verdict in self._results.failing
        return fails, fails and not known, BY_WEIGHT.index(verdict)

    def parts(self) -> dict[str, object]:
        counts: dict[str, list[object]] = defaultdict(list)
        for c in self._results.counts:
            if c.checks:
                how = c.verdict, self._cells.is_known(c), c.checks, list(c.reasons.items())
                counts[c.op].append((*self.locate(c), c.spelling, *how))
        found: dict[str, set[object]] = defaultdict(set)
        for one in self._shown:
            found[one.op].add((*self.locate(one.sighting), one.finding.id, one.known))
        return {
            f"op/{op}": {"counts": counts[op], "findings": sorted(found[op], key=str)}
            for op in sorted({*counts, *found})
        }


def _column(place: Place) -> Column:
    return Column(place.environment, place.target, place.device)


def _columns(results: Results, places: Iterable[Place]) -> list[Column]:
    """In the run's order, but with the versions of one framework next to each other."""
    environments = results.run.environments
    frameworks = [environment.framework for environment in environments]
    declared = [
        Column(environment.name, target, device)
        for environment in sorted(environments, key=lambda e: frameworks.index(e.framework))
        for device in environment.devices
        for target in environment.targets
    ]
    columns = list(dict.fromkeys([*declared, *sorted({_column(place) for place in places})]))
    names = [column.environment for column in columns]
    groups = [(column.environment, column.device) for column in columns]
    return sorted(
        columns, key=lambda c: (names.index(c.environment), groups.index((c.environment, c.device)))
    )


def _ordered(words: set[str], order: Iterable[str]) -> list[str]:
    first = [word for word in order if word in words]
    return first + sorted(words.difference(first))
