"""Reads a framework's helper functions as text, so that the source that runs stands alone."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from difftest.spec.expression import names_read
from difftest.syntax import parse_module


@dataclass(frozen=True)
class Helper:
    source: str
    names: frozenset[str]  # that it reads
    is_import: bool = False


@cache
def helpers_in(folder: Path) -> dict[str, Helper]:
    """By name: the functions, classes and imports of every helpers*.py."""
    found = {}
    for path in Path(__file__).with_name("helpers_shared.py"), *sorted(folder.glob("helpers*.py")):
        for node in parse_module(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                bare = _Bare().visit(node)
                text = ast.unparse(bare).replace("\n\n", "\n")
                found[node.name] = Helper(text, frozenset(names_read(bare)))
            elif isinstance(node, ast.Import | ast.ImportFrom) and not _is_of_helpers(node):
                for alias in list(node.names):
                    node.names = [alias]
                    name = alias.asname or alias.name.partition(".")[0]
                    found[name] = Helper(ast.unparse(node), frozenset(), is_import=True)
    return found


def _is_of_helpers(line: ast.Import | ast.ImportFrom) -> bool:
    """Those are copied in like any other."""
    return getattr(line, "module", "") == f"{__name__}_shared"


def needed(folder: Path, names: Iterable[str]) -> list[Helper]:
    """The helpers with these names and all that they use, in the order of their files."""
    known, used = helpers_in(folder), set[str]()
    pending = set(names)
    while pending := (pending & set(known)) - used:
        used |= pending
        pending = {name for helper in pending for name in known[helper].names}
    return [helper for name, helper in known.items() if name in used]


class _Bare(ast.NodeTransformer):
    """Drops annotations, which would need imports of their own."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        assert node.value
        return ast.copy_location(ast.Assign([node.target], node.value), node)
