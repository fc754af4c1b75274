"""A run's folder: results.json, and everything that is built from it."""

import contextlib
import re
import shutil
import uuid
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from difftest.errors import InputError
from difftest.files import read_text, write_text
from difftest.report import html, junit, markdown
from difftest.results import store
from difftest.results.diff import Diff
from difftest.results.model import Results

INDEX = "index.html"
ROOT = Path("reports")

_SET_ASIDE = ".previous-run"
_REPRO = "repro"
# What each of difftest's files holds, and another's file of that name would not.
_SIGNS = {
    store.NAME: r'"difftest"\s*:',
    "junit.xml": r'<testsuites name="difftest"',
    "summary.md": r"\A# difftest: ",
    "diff.md": r"\A# Changes\n(?s:.*)\| Compared \|",
    INDEX: r"· difftest</title>",
}


def new_name() -> Path:
    """Sorts by time, and differs between two runs that start together."""
    return ROOT / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:4]}"


def write(results: Results, folder: Path, diff: Diff | None = None) -> Path:
    """Returns the HTML report's path. The results go first: the rest can be rebuilt from them."""
    refuse_strangers(folder, with_diff=diff is not None)
    stale = [path for path in _own_files(folder) if path.name != store.NAME]
    store.save(results, folder)
    for path in stale:
        path.unlink(missing_ok=True)
    shutil.rmtree(folder / _SET_ASIDE, ignore_errors=True)
    for finding in (*results.losses, *results.findings):
        write_text(folder / _REPRO / f"{finding.id}.py", finding.source)
    write_text(folder / "junit.xml", junit.render(results))
    write_text(folder / "summary.md", markdown.render(results, diff))
    if diff:
        write_text(folder / "diff.md", markdown.render_diff(diff))
    write_text(folder / INDEX, html.render(results, diff))
    return folder / INDEX


@contextlib.contextmanager
def cleared(folder: Path) -> Iterator[None]:
    """Sets the last run's files aside, so that they cannot pass for those of a run that dies.

    They come back if the run is refused, and go when it has written its own.
    """
    refuse_strangers(folder)
    moves = {path: folder / _SET_ASIDE / f"{path.name}.old" for path in _own_files(folder)}
    try:
        for path, aside in moves.items():
            aside.parent.mkdir(exist_ok=True)
            path.replace(aside)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}.") from None
    try:
        yield
    except InputError:
        for path, aside in moves.items():
            aside.replace(path)
        with contextlib.suppress(OSError):
            (folder / _SET_ASIDE).rmdir()
        raise


def refuse_strangers(folder: Path, with_diff: bool = False) -> None:
    for name, sign in _SIGNS.items():
        path, written = folder / name, with_diff or name != "diff.md"
        if written and path.is_file() and path.stat().st_size and not _holds(path, sign):
            raise InputError(
                f"{path}: was not written by difftest, and would be replaced. "
                "Move it, or choose another --out."
            )


def _own_files(folder: Path) -> list[Path]:
    signs = {folder / name: sign for name, sign in _SIGNS.items()}
    repros = (folder / _REPRO).glob("[0-9a-f]" * 8 + ".py")
    signs |= dict.fromkeys(repros, r"\A# .*(\n#)? Seen with ")
    return [path for path, sign in signs.items() if path.is_file() and _holds(path, sign)]


def _holds(path: Path, sign: str) -> bool:
    try:
        return bool(re.search(sign, read_text(path, store.MAX_BYTES)))
    except InputError:
        return False


def home(path: Path) -> Path:
    """The folder in which to rebuild the reports of these results."""
    path = store.locate(path)
    if path.name != store.NAME:
        raise InputError(
            f"{path}: is not named {store.NAME}, so its folder may hold another run. "
            "Say where the reports go with --out DIR."
        )
    return path.parent


def protect(inputs: Iterable[Path], folder: Path) -> None:
    """Refuse a folder whose results are an input that writing there would destroy."""
    for path in map(store.locate, inputs):
        if path.resolve() == (folder / store.NAME).resolve():
            raise InputError(f"{path}: is an input, and would be replaced. Choose another --out.")
