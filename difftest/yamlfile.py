"""A YAML file whose mistakes are reported with their lines."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from difftest.errors import InputError, suggest
from difftest.files import read_text

MAX_BYTES = 8_000_000
MAX_DEPTH = 40
MAX_NODES = 1_000_000  # counted with aliases expanded
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep. Look for a bracket that is left open."

Model = TypeVar("Model", bound=BaseModel)
Keys = Sequence[str | int]


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    data: Any  # plain dicts, lists and scalars
    root: Node | None

    def line(self, keys: Keys = ()) -> int:
        """The line of the deepest part of `keys` that the file has."""
        node, line = self.root, self.root.start_mark.line if self.root else 0
        for key in keys:
            if isinstance(node, MappingNode):
                for name, value in node.value:
                    if name.value == str(key):
                        node, line = value, name.start_mark.line
                        break
            elif isinstance(node, SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line
        return int(line) + 1

    def where(self, *keys: str | int) -> str:
        return f"{self.path}:{self.line(keys)}"

    def validate(self, model: type[Model]) -> Model:
        """The data as `model`, or one error that lists every mistake."""
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            problems = [f"{self.where(*e['loc'])}: {_explain(model, e)}" for e in error.errors()]
            raise InputError("\n".join(dict.fromkeys(problems))) from None


def load(path: Path) -> Document:
    return parse(path, read_text(path, MAX_BYTES))


def parse(path: Path, text: str) -> Document:
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH  # its scanner slows down with each open bracket
    _check_length(path, text)
    try:
        root = yaml.compose(text)
        if root is None:
            return Document(path, text, None, None)
        _check_size(path, root)
        return Document(path, text, yaml.constructor.construct_document(root), root)
    except MaxDepthExceededError as error:
        raise InputError(f"{path}:{error.problem_mark.line + 1}: {_TOO_DEEP}") from None
    except MarkedYAMLError as error:
        raise InputError(_syntax_message(path, text, error)) from None
    except RecursionError:
        raise InputError(f"{path}:1: {_TOO_DEEP}") from None
    except (YAMLError, ValueError, TypeError) as error:
        raise InputError(f"{path}:1: is not valid YAML: {error}") from None


def _check_length(path: Path, text: str) -> None:
    """By the marks between values, since to parse a million of them takes most of a minute."""
    for marks, values_each in (r",|^ *- ", 1), (r":\s", 2):
        found = re.finditer(marks, text, re.MULTILINE)
        if beyond := next(itertools.islice(found, MAX_NODES // values_each, None), None):
            line = text.count("\n", 0, beyond.start()) + 1
            raise InputError(f"{path}:{line}: holds more than {MAX_NODES:,} values.")


def _check_size(path: Path, root: Node) -> None:
    pending, seen = [(root, 1)], 0
    while pending:
        node, depth = pending.pop()
        seen += 1
        where = f"{path}:{node.start_mark.line + 1}"
        if depth > MAX_DEPTH:
            raise InputError(f"{where}: {_TOO_DEEP}")
        if seen > MAX_NODES:
            raise InputError(f"{where}: expands to more than {MAX_NODES:,} values.")
        if isinstance(node, MappingNode):
            pending += [(part, depth + 1) for pair in node.value for part in pair]
        elif isinstance(node, SequenceNode):
            pending += [(item, depth + 1) for item in node.value]


def _syntax_message(path: Path, text: str, error: MarkedYAMLError) -> str:
    mark = error.problem_mark or error.context_mark
    number = mark.line if mark else 0
    line = "".join(text.split("\n")[number : number + 1])
    problem = str(error.problem).split(" with value")[0]
    if isinstance(error, DuplicateKeyError):
        hint = "Keep one of the two."
    elif "\t" in line:
        problem, hint = "found a tab", "Indent with spaces."
    elif "mapping values" in problem:
        hint = "Put quotes around a value that holds ': ', as a lambda does, or check the indent."
    else:
        hint = "Check the indent, brackets and quotes."
    return f"{path}:{number + 1}: {problem}. {hint}"


def _explain(model: type[BaseModel], error: Any) -> str:
    keys = [key for key in error["loc"] if isinstance(key, str)]
    key = keys[-1] if keys else "the file"
    match error["type"]:
        case "extra_forbidden":
            return f"unknown key {key!r}. {suggest(key, _keys_at(model, keys[:-1]))}"
        case "missing":
            return f"the key {key!r} is missing. Add it."
        case "value_error":
            return f"{key}: {error['ctx']['error']}"
        case "model_type" | "dict_type":
            return f"{key} should hold keys with values, not {_describe(error['input'])}."
    return f"{key}: {error['msg'].lower()}, not {_describe(error['input'])}."


def _describe(value: object) -> str:
    return "nothing" if value is None else repr(value)[:60]


def _keys_at(model: type[BaseModel], keys: Sequence[str]) -> list[str]:
    """The keys that the mapping reached by `keys` may have."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    for at, key in enumerate(keys):
        if key in fields and (inner := next(_models_in(fields[key].annotation), None)):
            return _keys_at(inner, keys[at + 1 :])
    return list(fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
