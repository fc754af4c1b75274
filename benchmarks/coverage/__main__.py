"""Prints the tables in docs/coverage.md. With --arguments, the parameters that are never passed."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.coverage import lists
from benchmarks.coverage.arguments import never_passed
from benchmarks.coverage.registry import in_the_registry
from difftest.spec.library import select
from difftest.spec.model import Spec
from difftest.spec.natives import by_framework
from difftest.targets import BUILT_IN

_REASONS = YAML(typ="safe").load(Path(__file__).with_name("left_out.yaml"))
_NO_SPEC = "no spec yet"


def called(specs: list[Spec], framework: str) -> set[str]:
    return {name for spec in specs for name in by_framework(spec).get(framework, ())}


def in_op_db(specs: list[Spec], is_complex: bool = False) -> dict[str, bool]:
    """Whether each name is covered."""
    natives = called([spec for spec in specs if spec.complex or not is_complex], "torch")
    every = lists.torch_ops().items()
    return {name: bool(own & natives) for name, (own, takes) in every if takes or not is_complex}


def among_functions(specs: list[Spec], framework: str) -> dict[str, bool]:
    """Two names for one object are one spelling."""
    objects = {id(lists.resolve(name)) for name in called(specs, framework)} - {id(None)}
    return {name: id(lists.resolve(name)) in objects for name in lists.public_functions(framework)}


def _reason(name: str, reasons: Mapping[str, str]) -> str:
    words = name, name.rpartition(".")[2]
    fits = (
        r for r, globs in reasons.items() for g in globs.split() for w in words if fnmatchcase(w, g)
    )
    return next(fits, "")


def _tables(every: Mapping[str, Mapping[str, bool]]) -> Iterator[str]:
    yield "| List | Differentiable | Covered | Share |\n|---|---|---|---|"
    left: dict[str, dict[str, list[str]]] = {}
    for title, names in every.items():
        left[title], covered = defaultdict(list), sum(names.values())
        for name in (name for name, is_covered in names.items() if not is_covered):
            if "op_db" in title or not _reason(name, _REASONS["not counted"]):
                left[title][_reason(name, _REASONS["left out"]) or _NO_SPEC].append(name)
        total = covered + sum(map(len, left[title].values()))
        yield f"| {title} | {total} | {covered} | {covered / total:.0%} |"
    for title, by_reason in left.items():
        yield f"\n## Left out of {title}\n\n| Why | Names |\n|---|---|"
        for reason, names in sorted(by_reason.items()):
            by_space: dict[str, list[str]] = defaultdict(list)
            for space, _, last in (name.rpartition(".") for name in sorted(names)):
                by_space[space].append(last)
            cells = (
                f"{space}: " * bool(space) + f"`{' '.join(own)}`" for space, own in by_space.items()
            )
            yield f"| {reason.capitalize()} | {'; '.join(cells)} |"


def main() -> None:
    library, specs = select([])
    if "--arguments" in sys.argv:
        for framework in BUILT_IN:
            found = never_passed(specs, framework)
            print(*(f"{name}: {', '.join(left)}" for name, left in found.items() if left), sep="\n")
            print(
                f"{framework}: {sum(not left for left in found.values())} of {len(found)} get all"
            )
        return
    every = {
        "PyTorch's op_db": in_op_db(specs),
        "op_db, with complex numbers": in_op_db(specs, is_complex=True),
        "JAX's functions": among_functions(specs, "jax"),
        "TensorFlow's functions": among_functions(specs, "tensorflow"),
        "TensorFlow's gradient registry": in_the_registry(specs, library),
        "Paddle's functions": among_functions(specs, "paddle"),
    }
    print("\n".join(_tables(every)))


if __name__ == "__main__":
    main()
