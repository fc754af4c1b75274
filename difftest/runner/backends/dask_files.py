"""The user's specs and the modules beside them, packed for machines that share no disk."""

import ast
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from difftest.errors import IncompleteError
from difftest.spec.library import Library
from difftest.spec.model import Spec

MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Parcel:
    specs: dict[str, str]  # each spec's real path, by the path that the user gave
    contents: dict[str, bytes]  # by absolute path

    @classmethod
    def of(cls, library: Library) -> Self:
        specs = {str(spec.path): str(spec.path.resolve()) for spec in _own_specs(library)}
        paths = [*map(Path, specs.values()), *modules_beside(library)]
        sizes = {path: path.stat().st_size for path in paths}
        if sum(sizes.values()) > MAX_BYTES:
            raise IncompleteError(
                f"The specs and the files beside them exceed the {MAX_BYTES:,} bytes that are sent "
                f"to a cluster; the largest is {max(sizes, key=sizes.__getitem__)}. Install the "
                "module on the workers, and move the spec away from it."
            )
        return cls(specs, {str(path): path.read_bytes() for path in paths})

    def unpack(self, root: Path) -> Library:
        """Lays the files out under `root` as they lie on the user's machine."""
        for name, content in self.contents.items():
            path = Path(f"{root}{name}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return Library(Path(f"{root}{real}") for real in self.specs.values())

    def with_own_paths(self, text: str, root: Path) -> str:
        """JSON text, with the user's paths in place of the copies' under `root`."""
        renamed = {f"{root}{real}": given for given, real in self.specs.items()} | {str(root): ""}
        for copy, own in renamed.items():
            text = text.replace(_in_json(copy), _in_json(own))
        return text


def forget_modules(root: Path) -> None:
    """So that a later run in this process imports its own copies."""
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(f"{root}/"):
            del sys.modules[name]


def modules_beside(library: Library) -> list[Path]:
    """The modules beside the user's specs that these import, and what those import or name."""
    pending = []
    for spec in _own_specs(library):
        rules = filter(None, [spec.rule, *(convention.rule for convention in spec.conventions)])
        spellings = (spelling for listed in spec.calls.values() for spelling in listed)
        imports = [i for rule in rules for i in rule.imports]
        imports += [i for spelling in spellings for i in spelling.imports]
        pending += [(i.folder, path) for i in imports for path in _module(i.folder, i.name)]
    seen = set(pending)
    while pending:
        folder, path = pending.pop()
        more = {(folder, needed) for needed in _needed_by(path, folder)} - seen
        seen |= more
        pending += more
    return sorted({path for _, path in seen})


def _own_specs(library: Library) -> list[Spec]:
    return [library[name] for name in library.files if library[name].family == "user"]


def _module(folder: Path, name: str) -> list[Path]:
    """A package comes whole. Of a folder that is no package, only the Python files come."""
    whole = (folder / name / "__init__.py").is_file()
    inside = (folder / name).rglob("*" if whole else "*.py")
    return [
        path
        for path in (folder / f"{name}.py", *folder.glob(f"{name}.*so"), *inside)
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    ]


def _needed_by(path: Path, folder: Path) -> Iterator[Path]:
    try:
        nodes = ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else iter(())
    except (SyntaxError, ValueError, RecursionError):
        return  # importing it will say what is wrong
    neighbours = {other.name: other for other in path.parent.iterdir() if other.is_file()}
    for node in nodes:
        match node:
            case ast.Import(names=names):
                for alias in names:
                    yield from _module(folder, alias.name.partition(".")[0])
            case ast.ImportFrom(module=str(module), level=0):
                yield from _module(folder, module.partition(".")[0])
            case ast.Constant(value=str(name)) if name in neighbours and name[0] != ".":
                yield neighbours[name]  # as in Path(__file__).with_name("kernel.cu")


def _in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]
