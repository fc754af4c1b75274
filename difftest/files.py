"""Reading text as people save it, and writing it so that a reader never sees half a file."""

import json
import os
import uuid
from pathlib import Path

from difftest.errors import IncompleteError, InputError

_CHUNK = 1 << 20


def read_text(path: Path, max_bytes: int) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file, with plain newlines."""
    data = bytearray()
    try:
        with path.open("rb") as file:
            while len(data) <= max_bytes and (chunk := file.read(_CHUNK)):
                data += chunk
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > max_bytes:
        raise InputError(f"{path}: is larger than the limit of {max_bytes:,} bytes.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, making its folder if need be."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise IncompleteError(f"{path}: cannot be written: {error.strerror}.") from None
