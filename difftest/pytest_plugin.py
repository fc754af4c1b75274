"""Collects spec files as tests. Every pytest run loads this, so it imports little."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from difftest.errors import InputError
from difftest.files import read_text
from difftest.profiles import PROFILES

_SUFFIXES = (".yaml", ".yml")
_KEY = re.compile(r"""^["']?(op|extends|draw|reference|calls|program)["']?\s*:""", re.MULTILINE)
_MAX_BYTES = 8_000_000


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("difftest", "gradient specs")
    group.addoption("--difftest-target", action="append", metavar="GLOB", help="As for run.")
    group.addoption("--difftest-profile", choices=PROFILES, help="As for run.")
    group.addoption("--difftest-seed", type=int, metavar="N", help="As for run.")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "difftest: a test that was collected from a spec file")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "SpecFile | None":
    return SpecFile.from_parent(parent, path=file_path) if is_spec(file_path) else None


def is_spec(path: Path) -> bool:
    """Two of a spec's own keys will do, so that a misspelt third is an error and not a skip."""
    if path.suffix.lower() not in _SUFFIXES:
        return False
    try:
        text = read_text(path, _MAX_BYTES)
    except InputError:  # if it is a spec, the reader's message is then shown
        with path.open("rb") as file:
            text = file.read(_MAX_BYTES).decode("latin-1")
    return len(set(_KEY.findall(text))) > 1


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from difftest.pytest_items import items

        try:
            yield from items(self, filter(is_spec, sorted(self.path.parent.iterdir())))
        except InputError as error:
            raise self.CollectError(str(error)) from None
