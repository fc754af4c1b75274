"""`difftest.locate` on models that other people wrote, right and with faults planted in them."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[2] / ".venv/models"  # `benchmarks/models/install` fills it


@dataclass(frozen=True)
class Plant:
    """A function of one tensor, to put after some layer. The line at fault ends in `# here`."""

    fn: Callable[[Any], Any]
    op: str
    verdict: str = "wrong"

    @property
    def name(self) -> str:
        return self.fn.__name__

    @property
    def expected(self) -> tuple[str, str, int, str]:
        lines, first = inspect.getsourcelines(self.fn)
        (line,) = (first + at for at, text in enumerate(lines) if text.endswith("# here\n"))
        return self.op, inspect.getfile(self.fn), line, self.verdict

    def is_all_of(self, faults: Any) -> bool:
        return [(f.op, f.file, f.line, f.verdict) for f in faults] == [self.expected]
