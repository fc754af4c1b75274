"""A framework's releases on the package index, and an environment for each that is tried."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from packaging.version import Version

from difftest.cache import cache_folder
from difftest.errors import IncompleteError
from difftest.targets.model import Packaging

_WHOLE = "installed"  # the name of a file that says so
# A source that cannot be reached must give way to the next.
_IMPATIENT = {
    "PIP_RETRIES": "0",
    "PIP_TIMEOUT": "15",
    "PIP_DEFAULT_TIMEOUT": "15",
    "UV_HTTP_RETRIES": "0",
}


class CannotInstall(Exception):
    """The message is the installer's last word."""


class Releases:
    def __init__(self, packaging: Packaging) -> None:
        self.packaging, self.root = packaging, cache_folder() / "releases"
        self.uv = shutil.which("uv")
        if not (self.uv or find_spec("pip")):
            raise IncompleteError(
                "Releases are installed with uv or pip, and neither is here. "
                "Install one, or give your own builds with --python, and --no-download."
            )

    def offered(self) -> list[str]:
        """For this Python and machine. Only pip can list them."""
        pip = (
            [sys.executable, "-m", "pip"]
            if find_spec("pip")
            else [str(self.uv), "tool", "run", "pip"]
        )
        name = self.packaging.name
        try:
            listing = _output([*pip, "index", "versions", name, *self.packaging.options])
        except CannotInstall as error:
            raise IncompleteError(
                f"The releases of {name} cannot be listed: {error}\n"
                "With no network, give your own builds with --python, and --no-download."
            ) from None
        return "".join(re.findall(r"Available versions: (.*)", listing)).replace(",", " ").split()

    def folder(self, version: str) -> Path:
        """Named after all that decides what it holds."""
        python = "py{}.{}".format(*sys.version_info)
        return self.root / re.sub(r"[^\w.]+", "-", f"{self.packaging.pinned(version)} {python}")

    def is_kept(self, version: str) -> bool:
        return (self.folder(version) / _WHOLE).exists()

    def python(self, version: str) -> str:
        """Makes the environment, unless it is kept."""
        folder = self.folder(version)
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with (self.root / "lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.is_kept(version):
                    self._make(folder, version)
        except OSError as error:
            raise IncompleteError(f"{folder}: cannot be written: {error.strerror}.") from None
        return str(folder / "bin" / "python")

    def _make(self, folder: Path, version: str) -> None:
        python, packaging = str(folder / "bin" / "python"), self.packaging
        install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
        install = [self.uv, "pip", "install", "--python", python] if self.uv else install
        install += ["--only-binary", ":all:", *packaging.options, packaging.pinned(version)]
        install += packaging.beside(Version(version))
        try:
            _output([sys.executable, "-m", "venv", "--clear", "--without-pip", str(folder)])
            if not (
                packaging.lighter_at and _succeeds([*install, "--index-url", packaging.lighter_at])
            ):
                _output(install)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        (folder / _WHOLE).touch()


def _succeeds(command: Sequence[str]) -> bool:
    return not subprocess.run(command, capture_output=True, env=os.environ | _IMPATIENT).returncode


def _output(command: Sequence[str]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or ["the installer failed"]
        first = next(
            (at for at, line in enumerate(lines) if re.match(r"(?i)\W*(error|×)", line)), -1
        )
        raise CannotInstall(" ".join(" ".join(lines[first:]).split())[:300])
    return done.stdout
