"""Functions that other people wrote, on which difftest should raise no alarm."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[2] / ".venv/libraries"  # `.ci/libraries` fills it


@dataclass(frozen=True)
class Use:
    name: str
    fn: Callable[..., Any]
    inputs: tuple[Any, ...]
    keywords: dict[str, Any] = field(default_factory=dict)
