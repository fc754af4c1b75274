"""The user's specs and the modules beside them, packed for machines that share no disk."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from difftest.errors import IncompleteError
from difftest.runner.sources import modules_beside, own_specs
from difftest.spec.library import Library

MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Parcel:
    specs: dict[str, str]  # each spec's real path, by the path that the user gave
    contents: dict[str, bytes]  # by absolute path

    @classmethod
    def of(cls, library: Library) -> Self:
        specs = {str(spec.path): str(spec.path.resolve()) for spec in own_specs(library)}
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


def _in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]
