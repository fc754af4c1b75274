"""Writes each rule as a user's spec, with the kernels beside it."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML

from .rule import Rule
from .rules import RIGHT


def write(rules: Iterable[Rule], folder: Path, effort: float = 1) -> list[Path]:
    """`effort` is for the right rules, which no failure cuts short."""
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(__file__).parent, folder / "planted", ignore=ignored, dirs_exist_ok=True)
    paths = []
    for rule in rules:
        args = re.sub(r"=[^,]*", "", rule.op.params)
        calls = {
            framework: {"import": module, "call": f"{module}.call({rule.name!r}, {args})"}
            for framework in ("torch", "tensorflow", "jax")
            for module in [f"planted.in_{framework}"]
        }
        head = {"op": f"{rule.name}({rule.op.params})", "doc": rule.what}
        share = {"effort": effort} if rule in RIGHT else {}
        paths.append(folder / f"{rule.name}.yaml")
        YAML().dump({**head, **share, **rule.op.keys, "calls": calls}, paths[-1])
    return paths
