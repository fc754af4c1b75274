"""A run's folder: results.json, and everything that is built from it."""

import uuid
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from difftest.errors import InputError
from difftest.files import write_text
from difftest.report import html, junit, markdown
from difftest.results import store
from difftest.results.diff import Diff
from difftest.results.model import Results

INDEX = "index.html"
ROOT = Path("reports")


def new_name() -> Path:
    """Sorts by time, and differs between two runs that start together."""
    return ROOT / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:4]}"


def write(results: Results, folder: Path, diff: Diff | None = None) -> Path:
    """Returns the HTML report's path. The results go first: the rest can be rebuilt from them."""
    store.save(results, folder)
    for finding in results.findings:
        write_text(folder / "repro" / f"{finding.id}.py", finding.source)
    write_text(folder / "junit.xml", junit.render(results))
    write_text(folder / "summary.md", markdown.render(results, diff))
    if diff:
        write_text(folder / "diff.md", markdown.render_diff(diff))
    write_text(folder / INDEX, html.render(results, diff))
    return folder / INDEX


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
