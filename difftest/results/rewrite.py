"""Writing changed entries back into a baseline, and leaving the rest as its owner typed it."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.error import CommentMark, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarfloat import ScalarFloat
from ruamel.yaml.tokens import CommentToken

from difftest.errors import InputError
from difftest.files import write_text
from difftest.results.entry import Entry

_PREAMBLE = re.compile(r"(?:[ \t]*(?:#.*)?\n|%.*\n|---[ \t]*(?:#.*)?\n)*")
_FLOAT = "tag:yaml.org,2002:float"
_FIRST_ITEM = re.compile(r"^( *)- +", re.MULTILINE)


class _Reader(RoundTripConstructor):
    """ruamel works a float's digits out again, and can change the last one. These keep its text."""

    def typed_float(self, node: ScalarNode) -> Any:
        number = self.construct_yaml_float(node)
        if isinstance(number, ScalarFloat):
            vars(number)["typed"] = node.value
        return number


class _Writer(RoundTripRepresenter):
    def typed_float(self, number: Any) -> Any:
        return self.represent_scalar(_FLOAT, number.typed, anchor=number.yaml_anchor(any=True))


_Reader.add_constructor(_FLOAT, _Reader.typed_float)
_Writer.add_representer(ScalarFloat, _Writer.typed_float)


def save(
    path: Path,
    text: str,
    skeleton: str,
    key: str,
    before: Sequence[BaseModel],
    after: Sequence[BaseModel | None],
) -> None:
    """`after` is `before` with None for what goes, followed by the new entries.

    `skeleton` is what to add to a text that has no keys yet, and `key` that of the list.
    """
    text = text.rstrip("\n") + "\n" if text.strip() else ""
    # ruamel drops "---" and the comments above it.
    preamble = match[0] if (match := _PREAMBLE.match(text)) else ""
    yaml = _yaml(text)
    data = yaml.load(skeleton or text.removeprefix(preamble))
    if not data[key]:
        data[key] = CommentedSeq()
    nodes = data[key]
    for node, old, new in zip(nodes, before, after, strict=False):
        if new and new != old:
            _change(node, old, new, list(zip(nodes, before, strict=True)))
    nodes.extend(_node(entry) for entry in after[len(before) :] if entry)
    dropped = [at for at, entry in enumerate(after[: len(before)]) if entry is None]
    if nodes.fa.flow_style():
        while dropped:
            del nodes[dropped.pop()]
    stream = io.StringIO()
    yaml.dump(data, stream)
    text = preamble + _without(path, stream.getvalue(), key, dropped)
    crlf = path.exists() and b"\r\n" in path.read_bytes().replace(b"\0", b"")
    write_text(path.resolve(), text.replace("\n", "\r\n") if crlf else text)


def _yaml(text: str) -> YAML:
    """A round trip that indents lists as the text does."""
    yaml = YAML()
    yaml.Constructor, yaml.Representer = _Reader, _Writer
    yaml.preserve_quotes = True
    yaml.width = 1 << 20
    item = _FIRST_ITEM.search(text)
    offset, column = (len(item[1]), len(item[0])) if item else (2, 4)
    yaml.indent(mapping=2, sequence=column, offset=offset)
    return yaml


def _change(
    node: CommentedMap,
    old: BaseModel,
    new: BaseModel,
    entries: list[tuple[CommentedMap, BaseModel]],
) -> None:
    for key in type(old).model_fields:
        if getattr(old, key) == getattr(new, key):
            continue
        for heir, entry in entries if node.anchor.value else ():
            if heir is not node and heir.merge and key not in dict(heir.non_merged_items()):
                heir[key] = _value(entry, key)  # or it would change too, through "<<"
        current, wanted = dict(node.non_merged_items()).get(key), _value(new, key)
        if isinstance(current, CommentedSeq) and not current.anchor.value:
            _change_list(current, getattr(old, key), wanted)
        elif key in node:
            node[key] = wanted
        else:
            # Not last: the comment above the next entry hangs on this entry's last value.
            node.insert(max(len(list(node.non_merged_items())) - 1, 0), key, wanted)


def _change_list(items: CommentedSeq, had: Sequence[str], wanted: Sequence[str]) -> None:
    # The comments below a list hang on its last item, and must stay below it.
    below = ""
    if last := items.ca.items.get(len(items) - 1, [None])[0]:
        beside, newline, below = last.value.partition("\n")
        last.value = beside + newline
    for at in reversed(range(len(had))):
        if had[at] not in wanted:
            del items[at]
    items.extend(word for word in wanted if word not in had)
    if below:
        comments = items.ca.items.setdefault(len(items) - 1, [None] * 4)
        comments[0] = comments[0] or CommentToken("\n", CommentMark(0))
        comments[0].value += below


def _node(entry: BaseModel) -> CommentedMap:
    fields = type(entry).model_fields.items()
    keys = [key for key, field in fields if field.is_required() or getattr(entry, key)]
    return CommentedMap((key, _value(entry, key)) for key in keys)


def _value(entry: BaseModel, key: str) -> Any:
    if not (key == "case" and isinstance(entry, Entry) and entry.case):
        return _flow(entry.model_dump(mode="json", include={key})[key])
    case = entry.case.model_dump(mode="json")
    if entry.case.habit:
        case["habit"] = entry.case.habit.model_dump(mode="json", exclude_none=True)
    return {
        name: {k: _flow(array) for k, array in part.items()}
        if isinstance(part, dict) and name != "habit"
        else _flow(part)
        for name, part in case.items()
        if part or name == "args"
    }


def _flow(value: Any) -> Any:
    """The value, to be written on one line."""
    if not isinstance(value, dict | list):
        return value
    flow = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    flow.fa.set_flow_style()
    return flow


def _without(path: Path, text: str, key: str, dropped: list[int]) -> str:
    """Cut entries out by line. Deleting a node would take the next entry's comment with it."""
    if not dropped:
        return text
    yaml = YAML(typ="safe", pure=True)
    nodes = next(value for name, value in yaml.compose(text).value if name.value == key).value
    lines = text.split("\n")
    for node in reversed(dict.fromkeys(nodes[at] for at in dropped)):
        first = node.start_mark.line
        while not lines[first].lstrip().startswith("-"):
            first -= 1
        del lines[first : _last_line(node) + 1]
    try:
        yaml.compose(text := "\n".join(lines))
    except YAMLError:
        raise InputError(
            f"{path}: a fixed entry holds an anchor that another entry uses, so nothing was "
            "changed. Move the anchor, or delete the entry by hand."
        ) from None
    return text


def _last_line(node: Node) -> int:
    """A block's own end lies past the comments that follow it, and so does an omitted value."""
    if isinstance(node, ScalarNode) and not (node.value or node.style):
        return -1
    if isinstance(node, ScalarNode) or node.flow_style:  # type: ignore[attr-defined]
        return int(node.end_mark.line - (node.end_mark.column == 0))
    parts = (
        [p for pair in node.value for p in pair] if isinstance(node, MappingNode) else node.value
    )
    return max(map(_last_line, parts))
