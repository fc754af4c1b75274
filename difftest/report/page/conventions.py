"""The table of conventions, and each op's examples."""

from collections import defaultdict
from collections.abc import Iterable

from difftest.report.page import Json, tensors
from difftest.results.model import Convention


def parts(conventions: Iterable[Convention]) -> dict[str, object]:
    table: list[Json] = []
    examples: dict[str, list[Json]] = defaultdict(list)
    for convention in conventions:
        number = len(examples[convention.op])
        table.append(convention.model_dump(mode="json", exclude={"example"}) | {"example": number})
        examples[convention.op].append(tensors.example(convention.example))
    return {"conventions": table} | {f"examples/{op}": cases for op, cases in examples.items()}
