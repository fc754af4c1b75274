"""Lists, tuples, dicts and dataclasses of tensors."""

import copy
import dataclasses
from collections.abc import Callable, Mapping
from typing import Any

from difftest.targets.bridge import Bridge, Parts


def mapped(value: Any, change: Callable[[str, Any], Any], bridge: Bridge, name: str = "") -> Any:
    """The nest with each end changed. A nest in which nothing changes is not rebuilt."""
    is_end = bridge.is_tensor(value) or bridge.state_of(value) is not None
    if is_end or not (found := _parts(value) or bridge.parts(value)):
        return change(name, value)
    parts, rebuild = found
    changed = [mapped(part, change, bridge, joined(name, key)) for key, part in parts.items()]
    same = all(new is old for new, old in zip(changed, parts.values(), strict=True))
    return value if same else rebuild(changed)


def ends(value: Any, bridge: Bridge, name: str = "") -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []

    def note(name: str, end: Any) -> Any:
        found.append((name, end))
        return end

    mapped(value, note, bridge, name)
    return found


def joined(name: str, key: Any) -> str:
    if isinstance(key, int):
        return f"{name}[{key}]"
    return f"{name}.{key}" if name else str(key)


def _parts(value: Any) -> Parts | None:
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True)), lambda parts: type(value)(*parts)
    if isinstance(value, list | tuple):
        return dict(enumerate(value)), type(value)
    if isinstance(value, dict):
        return value, lambda parts: _copied(value, value, parts, type(value).__setitem__)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return fields, lambda parts: _copied(value, fields, parts, object.__setattr__)
    return None


def _copied(value: Any, keys: Mapping[Any, Any], parts: list[Any], put: Callable[..., None]) -> Any:
    new = copy.copy(value)
    for key, part in zip(keys, parts, strict=True):
        put(new, key, part)
    return new
