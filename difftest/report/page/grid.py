"""The op-by-target grid, and the counts behind each of its cells."""

from collections import defaultdict
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from difftest.derivatives import Derivative
from difftest.dtypes import UNDER_TEST
from difftest.report.page import Json
from difftest.results.model import Count, Op, Place, Results, Sighting
from difftest.verdicts import Verdict, worst

_NOT_RUN = "."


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
        sightings = [s for finding in results.findings for s in finding.sightings]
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
        """Each op's cells. A cell is a string with the worst verdict of each slot as a letter:
        "a" for the best of all verdicts, and a capital where the baseline covers every failure.
        """
        verdicts: dict[tuple[str, int, int], set[Verdict]] = defaultdict(set)
        known: dict[tuple[str, int, int], bool] = {}
        for count in self._results.counts:
            if count.checks:
                verdicts[count.op, *self.locate(count)].add(count.verdict)
        for finding in self._results.findings:
            for sighting in finding.sightings:
                key = finding.op, *self.locate(sighting)
                verdicts[key].add(sighting.verdict)
                known[key] = known.get(key, True) and (finding.known or sighting.known)
        # A failure may be filed under another op, whose finding was then sighted at that place.
        elsewhere: dict[tuple[int, int], bool] = {}
        for (_, column, slot), covered in known.items():
            elsewhere[column, slot] = elsewhere.get((column, slot), True) and covered

        failing = self._results.failing

        def letter(key: tuple[str, int, int]) -> str:
            if key not in verdicts:
                return _NOT_RUN
            small = ascii_lowercase[worst(verdicts[key] & failing or verdicts[key]).severity]
            covered = known.get(key, verdicts[key] & failing and elsewhere.get(key[1:]))
            return small.upper() if covered else small

        unlisted = sorted({op for op, _, _ in verdicts} - self._results.run.ops.keys())
        ops = self._results.run.ops | dict.fromkeys(unlisted, Op(family="other"))
        return [
            {
                "name": name,
                "family": op.family,
                "doc": op.doc,
                "cells": [
                    "".join(letter((name, column, slot)) for slot in range(len(self.slots)))
                    for column in range(len(self.columns))
                ],
            }
            for name, op in ops.items()
        ]

    def parts(self) -> dict[str, object]:
        by_op: dict[str, list[object]] = defaultdict(list)
        for c in self._results.counts:
            if c.checks:
                row = *self.locate(c), c.spelling, c.verdict, c.checks, list(c.reasons.items())
                by_op[c.op].append(row)
        return {f"counts/{op}": rows for op, rows in by_op.items()}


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
