"""Defaults for the commands, from `[tool.difftest]` in the nearest pyproject.toml."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
)

from difftest.derivatives import WORDS
from difftest.dtypes import UNDER_TEST
from difftest.errors import InputError, suggest
from difftest.files import read_text
from difftest.profiles import PROFILES
from difftest.verdicts import DEVICES, Verdict
from difftest.ways import WORDS as WAY_WORDS

NAME = "pyproject.toml"
MAX_BYTES = 8_000_000


def _one_of(choices: Collection[str]) -> BeforeValidator:
    def check(word: Any) -> Any:
        if not isinstance(word, str) or word not in choices:
            raise ValueError(f"{word!r} is unknown. {suggest(str(word), choices)}")
        return word

    return BeforeValidator(check)


def _listed(value: Any) -> Any:
    if not isinstance(value, str | list | tuple):
        raise ValueError(f"should be a string or a list of strings, not {value!r}.")
    return [value] if isinstance(value, str) else value


def _anchored(path: Path, info: ValidationInfo) -> Path:
    # Links are not followed: a virtual environment's python is one.
    try:
        return Path(info.context or "") / path.expanduser()
    except RuntimeError:
        raise ValueError(f"{str(path)!r} starts with the home of an unknown user.") from None


def _name_or_path(text: str, info: ValidationInfo) -> str:
    path = _anchored(Path(text), info)
    is_path = "/" in text or path.suffix in (".yaml", ".yml") or path.exists()
    return str(path) if is_path else text


def _interpreters(value: Any) -> Any:
    """The option's own form, from a table too: python = {torch = "PATH", jax = ["A", "B"]}."""
    if isinstance(value, dict):
        return [f"{name}={path}" for name, paths in value.items() for path in _listed(paths)]
    return _listed(value)


def _interpreter(text: str, info: ValidationInfo) -> str:
    framework, _, path = text.partition("=")
    if not (framework and path):
        raise ValueError(f"{text!r} should be FRAMEWORK=PATH, as in 'torch=old/bin/python'.")
    return f"{framework}={_name_or_path(path, info)}"


_Many = BeforeValidator(_listed)
_Count = Annotated[int, Field(strict=True, ge=1)]
_Path = Annotated[Path, AfterValidator(_anchored)]
_Verdict = Annotated[Verdict, _one_of([verdict.value for verdict in Verdict])]
_Interpreter = Annotated[str, AfterValidator(_interpreter)]


class Settings(BaseModel):
    """Named as the options of `run`. What is not set is None or empty, and paths are absolute."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    specs: Annotated[tuple[Annotated[str, AfterValidator(_name_or_path)], ...], _Many] = ()
    target: Annotated[tuple[str, ...], _Many] = ()
    device: Annotated[tuple[Annotated[str, _one_of(DEVICES)], ...], _Many] = ()
    dtype: Annotated[tuple[Annotated[str, _one_of(UNDER_TEST)], ...], _Many] = ()
    derivative: Annotated[tuple[Annotated[str, _one_of(WORDS)], ...], _Many] = ()
    way: Annotated[tuple[Annotated[str, _one_of(WAY_WORDS)], ...], _Many] = ()
    profile: Annotated[str, _one_of(PROFILES)] | None = None
    seed: Annotated[int, Field(strict=True, ge=0)] | None = None
    signatures: Annotated[int, Field(strict=True, ge=0)] | None = None
    values: _Count | None = None
    jobs: _Count | None = None
    timeout: Annotated[float, Field(strict=True, gt=0, allow_inf_nan=False)] | None = None
    baseline: _Path | None = None
    out: _Path | None = None
    fail_on: Annotated[tuple[_Verdict, ...], _Many] = Field(default=(), alias="fail-on")
    python: Annotated[tuple[_Interpreter, ...], BeforeValidator(_interpreters)] = ()


def load(start: Path) -> Settings:
    """The settings that hold in the folder `start`."""
    start = start.resolve()
    path = next((d / NAME for d in (start, *start.parents) if (d / NAME).is_file()), None)
    if path is None:
        return Settings()
    text = read_text(path, MAX_BYTES)
    tools = _parse(path, text).get("tool")
    table = tools.get("difftest", {}) if isinstance(tools, dict) else {}
    try:
        return Settings.model_validate(table, context=path.parent)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            key = str(problem["loc"][0]) if problem["loc"] else ""
            problems.append((_line(text, key), _explain(key, problem)))
        raise InputError("\n".join(f"{path}:{n}: {why}" for n, why in sorted(problems))) from None


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, position = str(error).partition(" (at ")
        line = match[1] if (match := re.match(r"line (\d+)", position)) else len(text.splitlines())
        raise InputError(
            f"{path}:{line}: is not valid TOML: {cause}. Check the quotes and brackets, and that "
            "no key comes twice."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}:1: holds nesting or numbers too large to read.") from None


def _line(text: str, key: str) -> int:
    """The line that sets the key. tomllib keeps no positions, so headers are followed here."""
    wanted, table, nearest = ["tool", "difftest", key], [], 0
    for number, line in enumerate(text.split("\n"), 1):
        if header := re.match(r"""\s*\[+([\w\s."'-]+)\]+\s*(#|$)""", line):
            keys = table = re.findall(r"[\w-]+", header[1])
        elif assignment := re.match(r"""([\w\s."'-]+)=""", line):
            keys = table + re.findall(r"[\w-]+", assignment[1])
        else:
            continue
        if keys[:3] == wanted:
            return number
        if keys[:2] == wanted[:2]:
            nearest = nearest or number
    return nearest or 1


def _explain(key: str, problem: Any) -> str:
    match problem["type"]:
        case "extra_forbidden":
            keys = (field.alias or name for name, field in Settings.model_fields.items())
            return f"unknown key {key!r} in [tool.difftest]. {suggest(key, keys)}"
        case "value_error":
            return f"{key}: {problem['ctx']['error']}"
        case "model_type":
            return "tool.difftest should be a table. Start it with the line [tool.difftest]."
        case "path_type":
            return f"{key}: should be a path in quotes, not {problem['input']!r}."
    return f"{key}: {problem['msg'].lower()}, not {problem['input']!r}."
