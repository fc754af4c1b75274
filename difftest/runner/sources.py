"""The files that the user's specs rest on."""

import ast
import contextlib
import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

from difftest.spec.expression import Import
from difftest.spec.library import Library
from difftest.spec.model import USER, Spec
from difftest.syntax import parse_module
from difftest.targets import frameworks

_LIBRARIES = ("*.so", "*.so.*", "*.dylib")


def modules_beside(library: Library) -> list[Path]:
    """The modules beside the user's specs that these import, and what those import or name."""
    return _closure([(module.folder, module.name) for module in _imports(library)])


def modules_elsewhere(library: Library) -> list[Path]:
    """The files of the installed modules that they import, but for those with known versions."""
    known = {*sys.stdlib_module_names, "numpy", "scipy", *(f.module for f in frameworks().values())}
    names = {module.name for module in _imports(library) if not module.local} - known
    found = []
    for name in sorted(names):
        with contextlib.suppress(ImportError, ValueError):
            if (module := find_spec(name)) and module.has_location and module.origin:
                origin = Path(module.origin)
                found += _module(origin.parents[bool(module.submodule_search_locations)], name)
    return found


def libraries_beside(library: Library) -> list[Path]:
    """Shared libraries up to one folder down, which a module may load under any name."""
    folders = {module.folder for module in _imports(library) if module.local}
    patterns = [*_LIBRARIES, *(f"[!.]*/{pattern}" for pattern in _LIBRARIES)]
    found = (path for folder in folders for pattern in patterns for path in folder.glob(pattern))
    return sorted(filter(Path.is_file, found))


def _imports(library: Library) -> Iterator[Import]:
    for spec in own_specs(library):
        rules = filter(None, [spec.rule, *(convention.rule for convention in spec.conventions)])
        spellings = (spelling for listed in spec.calls.values() for spelling in listed)
        yield from (module for rule in rules for module in rule.imports)
        yield from (module for spelling in spellings for module in spelling.imports)


def _closure(modules: Sequence[tuple[Path, str]]) -> list[Path]:
    pending = [(folder, path) for folder, name in modules for path in _module(folder, name)]
    seen = set(pending)
    while pending:
        folder, path = pending.pop()
        more = {(folder, needed) for needed in _needed_by(path, folder)} - seen
        seen |= more
        pending += more
    return sorted({path for _, path in seen})


def own_specs(library: Library) -> list[Spec]:
    return [library[name] for name in library.files if library[name].family == USER]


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
        nodes = ast.walk(parse_module(path.read_bytes())) if path.suffix == ".py" else iter(())
    except (SyntaxError, ValueError, RecursionError):
        return  # importing it will say what is wrong
    neighbours = {
        other.name: other
        for other in path.parent.iterdir()
        if other.is_file() and other.name[0] != "."
    }
    for node in nodes:
        match node:
            case ast.Import(names=names):
                for alias in names:
                    yield from _module(folder, alias.name.partition(".")[0])
            case ast.ImportFrom(module=str(module), level=0):
                yield from _module(folder, module.partition(".")[0])
            case ast.Constant(value=str(name)) if name.removeprefix("./") in neighbours:
                yield neighbours[name.removeprefix("./")]  # as in with_name("kernel.cu")
