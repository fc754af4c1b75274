"""The only grounds for `unsupported`: declared limitations and deliberate refusals."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from pydantic import RootModel

from difftest import yamlfile
from difftest.spec.schema import Limit
from difftest.targets.source import Source


@cache
def limits_in(folder: Path) -> tuple[Limit, ...]:
    path = folder / "limits.yaml"
    return yamlfile.load(path).validate(RootModel[tuple[Limit, ...]]).root if path.exists() else ()


def declared(source: Source) -> str:
    """Why this source is not worth running, or ""."""
    return next((limit.reason for limit in _applying(source) if limit.message is None), "")


def refusal(source: Source, message: str) -> Limit | None:
    """That by which the framework raised this on purpose."""
    refusals = (limit for limit in _applying(source) if limit.message)
    return next((r for r in refusals if re.search(str(r.message), message, re.DOTALL)), None)


def _applying(source: Source) -> Iterator[Limit]:
    (part,) = source.parts
    spelt = set(part.spelt)
    candidates = [(limit, spelt) for limit in limits_in(source.framework.folder)]
    for op in sorted({op for op, _ in spelt}):
        own = {pair for pair in spelt if pair[0] == op}
        candidates += [(limit, own) for limit in source.library[op].limits]
    target = source.framework.target(source.mode)
    largest = max(x.size for x in part.sample.inputs.values())
    needed = {source.derivative, *source.derivative.below * source.derivative.is_nested}
    for limit, pairs in candidates:
        facts = (
            (limit.dtypes, part.sample.dtype_name),
            (limit.devices, source.device.partition(":")[0]),
        )
        named = (
            op in (limit.ops or [op]) and name in (limit.spellings or [name]) for op, name in pairs
        )
        if (
            all(fact in allowed for allowed, fact in facts if allowed)
            and not needed.isdisjoint(limit.derivatives or needed)
            and any(fnmatchcase(target, pattern) for pattern in limit.targets or ["*"])
            and (any(named) or not (limit.ops or limit.spellings))
            and set(limit.options) <= part.options
            and not (limit.ways and part.options.isdisjoint(limit.ways))
            and (not limit.own_calls or any(source.library[op].own_calls for op, _ in pairs))
            and (not limit.larger_than or largest > limit.larger_than)
        ):
            yield limit
