"""Puts each fix before each repro script of a run, and says which findings it ends.

Run as `python -m benchmarks.causes RESULTS [FIX...]`. A fix is a function in `in_FRAMEWORK.py`
that repairs one fault, or steers around it. One whose name starts with a mode's is tried only on
findings shown in that mode. It should end every finding of one cause, and no other.
"""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from difftest.results import store
from difftest.results.model import Finding, Results
from difftest.workers.environments import discover
from difftest.workers.pool import Pool

HERE = Path(__file__).parent
SECONDS = 300
APART = ("cc", "inductor")  # modes with code of their own, which other fixes do not reach


def fixes() -> Iterator[tuple[str, str]]:
    for path in sorted(HERE.glob("in_*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                yield path.stem.removeprefix("in_"), node.name


def reaches(fix: str, finding: Finding) -> bool:
    mode, named = finding.place.target.partition(".")[2], fix.partition("_")[0]
    return named == mode if {named, mode} & {*APART} else True


def main(results: Results, chosen: list[str], pool: Pool) -> None:
    installed = {found.framework_name: found for found in discover()}
    findings = {finding.id: finding for finding in results.findings}

    @cache
    def passes(name: str, prelude: str) -> bool:
        finding = findings[name]
        return pool.script(installed[finding.framework], prelude + finding.source, SECONDS)[0] == 0

    totals: Counter[str] = Counter()
    for framework, fix in fixes():
        if chosen and fix not in chosen:
            continue
        module = f"from benchmarks.causes import in_{framework} as fixes\n"
        tried = [f.id for f in results.findings if f.framework == framework and reaches(fix, f)]
        # The import alone may move the heap, and with it a fault that corrupts memory.
        ended = {
            n for n in tried if passes(n, f"{module}fixes.{fix}()\n") and not passes(n, module)
        }
        causes = [cause for cause in results.causes if ended & {*cause.findings}]
        told = []
        for cause in causes:
            left = [name for name in cause.findings if name not in ended]
            told.append(f"{cause.id}: {len(cause.findings) - len(left)} of {len(cause.findings)}")
            told[-1] += f", not {' '.join(left)}" * bool(left)
            totals["findings that it ends with another of their cause"] += (
                len(cause.findings) - len(left) - 1
            )
            totals["findings of such a cause that it leaves"] += len(left)
        totals["fixes that end several causes"] += len(causes) > 1
        totals["fixes that end nothing"] += not causes
        print(f"| {framework} | {fix} | {'; '.join(told)} |", flush=True)
    print("\n".join(f"{count} {what}" for what, count in totals.items()))


if __name__ == "__main__":
    with Pool(1, [str(HERE.parent.parent)]) as shared:
        main(store.load(Path(sys.argv[1])), sys.argv[2:], shared)
