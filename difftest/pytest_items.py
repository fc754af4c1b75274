"""The tests that a spec file comes to: one for each framework."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from difftest.cli.options import request_from, with_settings
from difftest.errors import DifftestError, InputError
from difftest.report import terminal
from difftest.runner import direct
from difftest.runner.request import Request, check_patterns, not_installed
from difftest.settings import Settings
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.targets import frameworks
from difftest.verify import names
from difftest.workers.environments import discover
from difftest.workers.pool import Pool

_POOL = pytest.StashKey[Pool]()


def items(file: pytest.File, beside: Iterable[Path]) -> Iterator[pytest.Item]:
    try:
        spec, library = _read(file.path, [file.path])
    except InputError:  # it may extend or call a spec beside it
        spec, library = _read(file.path, list(beside))
    request = _request(file.config)
    for framework in spec.calls or frameworks():
        yield SpecItem.from_parent(file, name=framework, spec=spec, library=library, asked=request)


def _read(own: Path, paths: Sequence[Path]) -> tuple[Spec, Library]:
    library = Library(paths)
    (spec,) = (library[name] for name, path in library.files.items() if path == own)
    names.check([spec], library)
    return spec, library


def _request(config: pytest.Config) -> Request:
    """The options of the command line, and then `[tool.difftest]`."""
    given: dict[str, Any] = {name: None for name in Settings.model_fields if name != "specs"}
    given |= {name: config.getoption(f"difftest_{name}") for name in ("profile", "seed")}
    given |= {"target": tuple(config.getoption("difftest_target") or ()), "no_baseline": False}
    request = request_from(with_settings(given))
    check_patterns(request.targets, discover(request.pythons))
    return request


def _import_folders(config: pytest.Config) -> list[str]:
    """Those of `pythonpath`, and those of the project that pytest has added for a conftest.py."""
    own = (Path(entry) for entry in sys.path if Path(entry).is_relative_to(config.rootpath))
    added = (folder for folder in own if not folder.is_relative_to(sys.prefix))
    return [*map(str, dict.fromkeys([*config.getini("pythonpath"), *added]))]


class SpecItem(pytest.Item):
    """Its name is the framework's."""

    def __init__(self, *, spec: Spec, library: Library, asked: Request, **given: Any) -> None:
        super().__init__(**given)
        self.spec, self.library, self.asked = spec, library, asked
        self.add_marker("difftest")

    def runtest(self) -> None:
        installed = [i for i in discover(self.asked.pythons) if i.framework_name == self.name]
        if not installed:
            pytest.skip(not_installed([frameworks()[self.name]]))
        if not any(map(self.asked.modes_of, installed)):
            pytest.skip(f"no chosen target is one of {self.name}")
        if _POOL not in self.config.stash:
            self.config.stash[_POOL] = Pool(jobs=1, path=_import_folders(self.config))
            self.config.add_cleanup(self.config.stash[_POOL].close)
        pool = self.config.stash[_POOL]
        try:
            results = direct.check(self.spec, self.library, self.asked, pool, self.name)
        except DifftestError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if results.exit_status:
            troubles = (*results.run.spec_faults, *results.run.problems)
            pytest.fail("\n".join([*troubles, terminal.findings_as_text(results)]), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.spec.name} on {self.name}"
