"""What a target gave for one case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from difftest.dtypes import Array
from difftest.verdicts import Verdict


@dataclass(frozen=True)
class Answer:
    """Forward values or derivatives. None stands where the framework gave no tensor."""

    values: Sequence[Array | None]
    dtypes: Sequence[str]  # as the framework names them


@dataclass(frozen=True)
class Failure:
    """Why there is no answer."""

    verdict: Verdict  # error, crash or timeout
    message: str
    exception: str = ""  # the name of its class
    history: Sequence[Mapping[str, Any]] = ()  # the calls that a crash needs before it
