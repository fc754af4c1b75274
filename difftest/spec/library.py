"""The specs at hand: the catalogue, and the user's files."""

import glob
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from difftest import yamlfile
from difftest.errors import InputError, suggest
from difftest.spec import natives
from difftest.spec.build import Builder, read_header
from difftest.spec.catalogue import catalogue
from difftest.spec.expression import SpecError
from difftest.spec.model import Spec, Spelling
from difftest.spec.plugins import added_calls
from difftest.spec.reserved import RESERVED_NAMES
from difftest.spec.schema import SpecKeys

SUFFIXES = (".yaml", ".yml")


class Library:
    """Finds an op's spec. A user's file hides the catalogue's op of the same name."""

    def __init__(self, files: Iterable[Path] = (), over: Path | None = None) -> None:
        """The file `over` may hide one of the others, and extend what it hides."""
        self._lock = threading.RLock()
        self._built: dict[Path, Spec] = {}
        self._builders: dict[Path, Builder] = {}
        self.files: dict[str, Path] = {}
        problems = []
        for path in {path.resolve(): path for path in files}.values():
            try:
                self._add(path)
            except InputError as error:
                problems.append(str(error))
        self._hidden = dict(self.files)
        if over:
            self.files[self._name_in(over)] = over
        for name in self.files:
            try:
                self[name]
            except InputError as error:
                problems.append(str(error))
        if problems:
            raise SpecError("\n".join(dict.fromkeys(problems)))

    @property
    def names(self) -> list[str]:
        return list(catalogue() | self.files)

    def __contains__(self, name: str) -> bool:
        return name in self.files or name in catalogue()

    def __getitem__(self, name: str) -> Spec:
        path = self.files.get(name) or catalogue()[name]
        if path in self._built:
            return self._built[path]
        with self._lock:
            return self._build(path, ())

    def spelt(self, native: str) -> list[str]:
        """The catalogue's ops that have a spelling of this native name."""
        last = native.rpartition(".")[2]
        sign = last.encode() if last.isidentifier() and last[0] != "_" else b""
        likely = (name for name, path in catalogue().items() if sign in path.read_bytes())
        return [name for name in likely if natives.has_spelling(self[name], native)]

    def unknown_native(self, native: str) -> str:
        every = (natives.by_framework(self[name]).values() for name in catalogue())
        known = {name for lists in every for names in lists for name in names}
        return f"no op has the spelling {native!r}. {suggest(native, sorted(known))}"

    def _add(self, path: Path) -> None:
        if (name := self._name_in(path)) in self.files:
            where = self._builder(path).document.where("op")
            raise SpecError(f"{where}: {self.files[name]} defines {name!r} too. Rename one.")
        self.files[name] = path

    def _name_in(self, path: Path) -> str:
        builder = self._builder(path)
        return read_header(builder.keys.op, builder.document.where("op"))[0]

    def _builder(self, path: Path) -> Builder:
        if path not in self._builders:
            document = yamlfile.load(path)
            builtin = catalogue().get(path.stem) == path.resolve()
            self._builders[path] = Builder(document, document.validate(SpecKeys), builtin)
        return self._builders[path]

    def _only_op_spelt(self, native: str, where: str) -> str:
        catalogue_alone = Library()  # this one is in the middle of building a file
        if not (names := catalogue_alone.spelt(native)):
            raise SpecError(f"{where}: {catalogue_alone.unknown_native(native)}")
        if len(names) > 1:
            raise SpecError(f"{where}: {native} spells {', '.join(names)}. Name one of those.")
        return names[0]

    def _build(self, path: Path, below: tuple[Path, ...]) -> Spec:
        if path not in self._built:
            builder, parent = self._builder(path), None
            if name := builder.keys.extends:
                where = builder.document.where("extends")
                if natives.is_native(name):
                    name = self._only_op_spelt(name, where)
                if name not in self:
                    raise SpecError(f"{where}: unknown op {name!r}. {suggest(name, self.names)}")
                above = self.files.get(name, path)
                above = self._hidden.get(name, path) if above == path else above
                above = catalogue().get(name, path) if above == path else above
                if above in (*below, path):
                    cycle = " → ".join(p.name for p in (*below, path, above))
                    raise SpecError(f"{where}: extends goes in a circle: {cycle}. Break it.")
                parent = self._build(above, (*below, path))
            builder.problems.clear()
            spec = builder.build(parent)
            added = added_calls().get(spec.name, {}) if builder.builtin else {}
            self._built[path] = replace(spec, calls={**spec.calls, **added})
        return self._built[path]


def select(words: Sequence[str]) -> tuple[Library, list[Spec]]:
    """The specs meant by names of ops, families or native calls, globs, files or folders.

    No word means all.
    """
    names = {word: _catalogue_names(word) for word in words}
    files = {word: [] if names[word] else _spec_files(word) for word in words}
    library = Library(path for paths in files.values() for path in paths)
    by_path = {path.resolve(): name for name, path in library.files.items()}
    chosen = [] if words else list(catalogue())
    for word in words:
        found = names[word] or [by_path[path.resolve()] for path in files[word]]
        found = found or [name for name in library.files if fnmatchcase(name, word)]
        if not found and natives.is_native(word) and not (found := library.spelt(word)):
            raise InputError(library.unknown_native(word).replace("no op", "No op", 1))
        if not found:
            known = [*library.names, *(path.parent.name for path in catalogue().values())]
            raise InputError(f"{word!r} is no op, family, file or folder. {suggest(word, known)}")
        chosen += found
    return library, [library[name] for name in dict.fromkeys(chosen)]


def chosen_spellings(
    spec: Spec, framework: str, words: Sequence[str]
) -> tuple[Spelling, ...] | None:
    """None, unless the words select the op by native names alone."""
    named = [word for word in words if natives.is_native(word) and natives.has_spelling(spec, word)]
    if not named or spec.own_calls or any(spec.name in _catalogue_names(word) for word in words):
        return None
    every = spec.calls.get(framework, ())
    return tuple(s for s in every if any(natives.answers_to(s, framework, w) for w in named))


def _catalogue_names(word: str) -> list[str]:
    if word not in RESERVED_NAMES and word.isidentifier() and _holds_specs(Path(word)):
        return []
    return [
        name
        for name, path in catalogue().items()
        if fnmatchcase(name, word) or fnmatchcase(path.parent.name, word)
    ]


def _holds_specs(folder: Path) -> bool:
    return any(file.suffix.lower() in SUFFIXES for file in folder.rglob("*"))


def _spec_files(word: str) -> list[Path]:
    path = Path(word)
    if path.is_file():
        return [path]
    if path.is_dir():
        found = sorted(
            file
            for file in path.rglob("*")
            if file.suffix.lower() in SUFFIXES
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        )
        if not found:
            raise InputError(f"{word}: the folder holds no .yaml or .yml file.")
        return found
    matches = sorted(map(Path, glob.glob(word, recursive=True)))  # noqa: PTH207
    return [file for file in matches if file.suffix.lower() in SUFFIXES]
