"""Locates the faults of a whole model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from difftest import scaffold
from difftest.api.options import Options, among
from difftest.errors import IncompleteError, InputError
from difftest.files import write_text
from difftest.locating import models
from difftest.locating.inquest import Inquest, Progress
from difftest.locating.judging import LARGEST
from difftest.locating.writeup import Origin
from difftest.report import folder, located
from difftest.results.inspection import Fault, Inspection, Unchecked
from difftest.results.model import Finding, Results
from difftest.runner.assemble import Start


@dataclass(frozen=True, repr=False)
class Located:
    """Printing it gives the short answer."""

    results: Results
    inspection: Inspection
    report: Path | None = None

    @property
    def faults(self) -> list[Fault]:
        return list(self.inspection.faults)

    @property
    def unchecked(self) -> list[Unchecked]:
        return list(self.inspection.unchecked)

    def finding(self, fault: Fault) -> Finding:
        """With its shrunk case, and its repro as `source`."""
        return next(finding for finding in self.results.findings if finding.id == fault.id)

    def save_spec(self, fault: Fault, path: str | Path) -> None:
        if Path(path).exists():
            raise InputError(f"{path}: exists already. Choose another name.")
        write_text(Path(path), scaffold.from_fault(Path(path).stem, self.finding(fault), fault))

    def __repr__(self) -> str:
        return "\n".join(line.plain for line in located.lines(self.results, self.report))


@dataclass(frozen=True, kw_only=True)
class Query:
    model: Callable[..., Any]
    inputs: Any = ()
    reference: Callable[..., Any] | None = None
    reference_framework: str | None = None
    reference_inputs: Any = None
    framework: str | None = None
    modes: str | Sequence[str] = ()
    largest: int = LARGEST
    seed: int | None = None
    baseline: str | Path | Literal[False] | None = None
    out: str | Path | None = None

    def answer(self, origin: Origin | None = None, progress: Progress = iter) -> Located:
        start, request = Start(), Options(seed=self.seed, baseline=self.baseline).request()
        self._check()
        with models.same_random_numbers():
            word = "the model" if self.reference is None else "the port"
            model = models.model_of(word, self.model, self.inputs, self.framework, request.seed)
            modes = among("mode", self.modes, ["eager", *model.recorder.modes])
            compiled, reference = [mode for mode in modes if mode != "eager"], None
            if self.reference is not None:
                given = self.reference, self.reference_inputs, self.reference_framework
                reference = models.reference_of(model, *given)
            inquest = Inquest(model, reference, request, compiled, self.largest, start, origin)
            results = inquest.results(progress)
        assert results.inspection
        report = None if self.out is None else folder.write(results, Path(self.out))
        return Located(results, results.inspection, report)

    def _check(self) -> None:
        if type(self.largest) is not int or self.largest < 1:
            raise InputError(f"largest should be a number of elements, not {self.largest!r}.")
        if self.reference is None and (
            self.reference_framework or self.reference_inputs is not None
        ):
            raise InputError("reference_framework= and reference_inputs= need a reference=.")
        if self.out is not None:
            folder.refuse_strangers(Path(self.out))


def locate(model: Callable[..., Any], inputs: Any = (), **keywords: Any) -> Located:
    """Runs one forward and backward pass of a PyTorch or JAX model, and judges each op in it.

    The keywords are the fields of `Query`. Raises InputError for a bad argument, and
    IncompleteError if something that was asked for could not be checked.
    """
    found = Query(model=model, inputs=inputs, **keywords).answer()
    if found.results.run.problems:
        raise IncompleteError(repr(found))
    return found
