"""Standard output and error that can take any text, and outlast whoever reads them."""

import io
import sys
from typing import Any


class _Unread(io.FileIO):
    """After `| head -1` the command goes on, so that its exit status is still its own."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def make_safe() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is not None and stream is getattr(sys, f"__{name}__"):
            raw = io.BufferedWriter(_Unread(stream.fileno(), "w", closefd=False))
            safe = io.TextIOWrapper(raw, stream.encoding, "backslashreplace", line_buffering=True)
            setattr(sys, name, safe)
