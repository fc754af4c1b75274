"""index.html: one file that opens from disk, with no server and no network."""

import base64
import json
import zlib

import jinja2

from difftest.report.page import assets
from difftest.report.page.payload import payload
from difftest.results.diff import Diff
from difftest.results.model import Results


def render(results: Results, diff: Diff | None = None) -> str:
    """The whole page. With a diff it has a view of what changed since the older run."""
    index, parts = payload(results, diff)
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(assets.template()).render(
        headline=index["headline"],
        has_changes=diff is not None,
        has_model=results.inspection is not None,
        findings=len(results.findings),
        styles=assets.styles(),
        script=assets.script(),
        index=_inline(index),
        parts=_inline({name: _packed(part) for name, part in parts.items()}),
    )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def _inline(value: object) -> str:
    """JSON that can neither end its script element nor open a comment in it."""
    return _json(value).replace("<", "\\u003c")


def _packed(value: object) -> str:
    return base64.b64encode(zlib.compress(_json(value).encode())).decode()
