"""Prints the table in docs/ops.md: how many native spellings each framework has of each op."""

from collections.abc import Iterator

from difftest.spec.library import select
from difftest.targets import BUILT_IN


def lines() -> Iterator[str]:
    yield f"| Family | Op | {' | '.join(BUILT_IN)} |"
    yield "|---" * (2 + len(BUILT_IN)) + "|"
    for spec in select([])[1]:
        counts = (str(len(spec.calls.get(name, ())) or "") for name in BUILT_IN)
        yield f"| {spec.family} | `{spec.header}` | {' | '.join(counts)} |"


if __name__ == "__main__":
    print("\n".join(lines()))
