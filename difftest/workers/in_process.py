"""Runs cases in the caller's own process, for a callable that no worker could import.

A crash or a hang there is the caller's too.
"""

import io
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from difftest.workers import serve
from difftest.workers.environments import Installation
from difftest.workers.pool import Pool
from difftest.workers.process import Reply, Runs, Timeout, reply_from


class InProcessPool(Pool):
    isolates = False

    def __init__(self) -> None:
        super().__init__(jobs=1)
        self._scratch = tempfile.TemporaryDirectory(prefix="difftest-")
        self._servers: dict[str, _Server] = {}

    def close(self) -> None:
        super().close()
        for server in self._servers.values():
            server.unload()
        self._scratch.cleanup()

    def describe(self, installation: Installation, device: str) -> dict[str, Any]:
        return {"gpus": [device]}  # the caller named it, and each result's device is checked

    def worker(
        self,
        installation: Installation,
        device: str,
        folders: tuple[Path, ...] = (),
        fresh: bool = False,
        invalid: bool = False,
        only_for: str = "",
    ) -> AbstractContextManager[Runs]:
        if installation.name not in self._servers:
            self._servers[installation.name] = _Server(installation, Path(self._scratch.name))
        return nullcontext(self._servers[installation.name])


class _Server(serve.Server):
    def __init__(self, installation: Installation, scratch: Path) -> None:
        super().__init__(io.BytesIO(), io.BytesIO(), scratch)
        probe = installation.framework.folder / "probe.py"
        self.probe = self.load(probe.read_text(encoding="utf-8"))
        self._sent: list[Any] = []

    def send(self, *reply: Any) -> None:
        self._sent.append(reply)

    def ask(
        self, source: str, cases: Sequence[Mapping[str, Any]], timeout: Timeout, patience: int
    ) -> Iterator[Reply]:
        self._sent.clear()
        self.source = ""  # its first lines set flags, which the last call put back
        packed = [{name: serve.pack(x) for name, x in case.items()} for case in cases]
        with getattr(self.probe, "borrow", nullcontext)(), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.run(source, packed, patience)
        return (reply_from(kind, content) for kind, *content in self._sent[:-1])

    def close(self) -> None:
        """The process is not ours to end."""
