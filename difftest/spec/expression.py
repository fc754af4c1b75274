"""One line of Python from a spec, which remembers where it was written."""

import ast
import builtins
import importlib
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from difftest.errors import InputError, suggest
from difftest.syntax import parse_expression


class SpecError(InputError):
    """A spec whose code fails or gives a wrong answer."""


@dataclass(frozen=True)
class Expression:
    text: str
    where: str

    @cached_property
    def tree(self) -> ast.Expression:
        try:
            return parse_expression(f"({self.text}\n)", self.where)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            cause = getattr(error, "msg", "it is nested too deeply")
            raise SpecError(
                f"{self.where}: {self.text[:200]!r} is not one Python expression: {cause}."
            ) from None

    @cached_property
    def code(self) -> CodeType:
        return compile(self.tree, self.where, "eval")

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(names_read(self.tree))

    def evaluate(self, scope: dict[str, Any]) -> Any:
        """The value. `scope` serves as globals, so that lambdas and comprehensions see it."""
        try:
            return eval(self.code, scope)
        except (Exception, KeyboardInterrupt):
            raise
        except BaseException as error:  # such as SystemExit, which would end the run as a success
            raise self.failure(error, ".") from None

    def failure(self, error: BaseException, context: str = "") -> SpecError:
        return SpecError(
            f"{self.where}: `{self.text}` raised {type(error).__name__}: {error}{context}",
            where=self.where,
        )

    def unknown_names(self, known: Collection[str]) -> Iterator[str]:
        for name in sorted(self.names - set(known) - set(vars(builtins))):
            yield f"{self.where}: unknown name {name!r}. {suggest(name, known)}"


def names_read(tree: ast.AST) -> set[str]:
    """The names that some code reads and does not bind itself."""
    read: set[str] = set()
    bound: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
    return read - bound


@dataclass(frozen=True)
class Import:
    """An installed module, or a .py file or package beside the spec."""

    module: str
    folder: Path
    where: str

    @property
    def name(self) -> str:
        return self.module.partition(".")[0]

    @property
    def local(self) -> Path | None:
        paths = self.folder / f"{self.name}.py", self.folder / self.name / "__init__.py"
        return next((path for path in paths if path.is_file()), None)

    def load(self) -> ModuleType:
        """The top-level module, imported into this process."""
        try:
            if self.local is None:
                importlib.import_module(self.module)
                return sys.modules[self.name]
            return _load_beside(self.local, self.module)
        except (Exception, SystemExit) as error:
            raise SpecError(
                f"{self.where}: cannot import {self.module}: {type(error).__name__}: {error}. "
                f"Install it, or put {self.name}.py beside the spec."
            ) from None


@cache
def _load_beside(path: Path, module: str) -> ModuleType:
    """Imported afresh, since another folder may have a module of the same name."""
    name = module.partition(".")[0]
    folder = str(path.parent.parent if path.name == "__init__.py" else path.parent)
    shadowed = {key: sys.modules.pop(key) for key in list(sys.modules) if key.split(".")[0] == name}
    sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        importlib.import_module(module)
        return sys.modules[name]
    finally:
        sys.path.remove(folder)
        sys.modules.update(shadowed)
