"""The page's source files, joined for inlining."""

import re
from importlib import resources

_ROOT = resources.files("difftest.report.page")
_STYLES = "theme layout controls overview findings tensors tables plots model"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def template() -> str:
    return _read("index.html.j2")


def styles() -> str:
    return "\n".join(_read(f"styles/{name}.css") for name in _STYLES.split())


def script() -> str:
    """The modules as one, each after those that it imports.

    A page on disk may not import files, so the modules come to share one scope: they use only
    named imports, and no two of them declare the same name.
    """
    bodies: dict[str, str] = {}

    def add(name: str) -> None:
        if name in bodies:
            return
        text = _read(f"scripts/{name}")
        for imported in _IMPORT.findall(text):
            add(imported)
        bodies[name] = _EXPORT.sub("", _IMPORT.sub("", text))

    add("main.js")
    return "\n".join(bodies.values())


def _read(path: str) -> str:
    return _ROOT.joinpath(path).read_text(encoding="utf-8")
