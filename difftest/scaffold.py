"""The text of a new spec: a template, a child of an op, or a finding's program."""

import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

from ruamel.yaml import YAML

from difftest import yamlfile
from difftest.dtypes import FLOATS
from difftest.errors import InputError
from difftest.results.arrays import Stored
from difftest.results.inspection import Fault
from difftest.results.model import Finding
from difftest.spec.model import Spec

SCHEMA = "difftest.schema.json"
_HEAD = f"# yaml-language-server: $schema={SCHEMA}\n"

_CALLS = """\
# One expression for each framework, or a list of them. To check your own kernel, put it in
# my_kernels.py beside this file, and write:
#   {framework}:
#     import: my_kernels
#     call: my_kernels.{name}({params})
"""
_UNCALLED = "# Add the key `calls`, or what runs is the parent itself.\n{advice}"
_MORE = """\
# Your own calls are checked for vjp, and not under vmap. If they have the rules, ask for more:
# derivatives: [vjp, jvp, hvp]
# vmap: true
"""
_TEMPLATE = """\
op: {name}(x)
doc: The third power. Change each part to describe your op.
elementwise: true  # each element of the output depends only on the same element of the inputs

# How to draw the arguments, top to bottom. floats also takes low and high.
draw:
  shape: shapes()
  x: floats(shape)

# The truth, in NumPy. g is the cotangent, and out the output. `difftest verify` checks it.
reference:
  forward: x * x * x
  vjp:  # optional: without it, it is derived from forward
    x: 3 * g * x * x

{calls}
{more}
# Worked out on paper, so they check the reference too.
examples:
  - {{args: {{x: [1, 2]}}, cotangent: [5, 7], out: [1, 8], grads: {{x: [15, 84]}}}}
"""
_CHILD = """\
op: {name}{parameters}
extends: {parent}  # its generators, reference and examples hold here too

# A line here replaces the parent's. Narrow what your kernel does not take.
# draw:
{draw}

{calls}
{more}"""


def template(name: str, frameworks: Sequence[str]) -> str:
    calls = _calls(name, ["x"], dict.fromkeys(frameworks, "x * x * x"))
    return _HEAD + _TEMPLATE.format(name=name, calls=calls, more=_MORE)


def child(name: str, parent: Spec, frameworks: Sequence[str]) -> str:
    """It starts with the parent's first calls, and so with what the parent documents of them."""
    draw = (f"{key}: {' '.join(line.text.split())}" for key, line in parent.draw.items())
    keys = yamlfile.load(parent.path).data
    first = {f: _first(keys["calls"][f]) for f in frameworks if f in keys.get("calls", ())}
    text = _CHILD.format(
        name=name,
        parameters=parent.header[parent.header.index("(") :],
        parent=parent.name,
        draw="\n".join(f"#   {line}" for line in draw),
        calls=_calls(name, parent.params, first)
        if first
        else _UNCALLED.format(advice=_advice(name, parent.params, frameworks[0])),
        more=_MORE,
    )
    kept = {key: keys[key] for key in ("conventions", "limits") if first and key in keys}
    about = "\n# These are about the frameworks' own calls. Delete them along with those.\n"
    return _HEAD + text + (about + _dump(kept) if kept else "")


def from_finding(name: str, finding: Finding) -> str:
    return _HEAD + _dump(_keys(name, finding))


def from_fault(name: str, finding: Finding, fault: Fault) -> str:
    """The op's forward is the truth, and the op is what is checked."""
    if not (recipe := fault.recipe):
        raise InputError(
            f"{fault.op} cannot be saved as a spec. That takes an op whose own gradient is wrong, "
            "which can be imported, and whose forward is made of the catalogue's ops."
        )
    call = {"import": recipe.module, "call": recipe.call}
    keys = _keys(name, finding) | {"program": recipe.program, "calls": {finding.framework: call}}
    return f"{_HEAD}# {recipe.module} must be installed, or stand beside this file.\n{_dump(keys)}"


def _keys(name: str, finding: Finding) -> dict[str, Any]:
    """Its inputs keep their shapes, and the case that failed is the example."""
    keys: dict[str, Any] = {
        "op": f"{name}({', '.join(finding.args)})",
        "doc": finding.summary,
        "draw": {key: _draw_line(array) for key, array in finding.args.items()},
        "program": finding.program,
    }
    if all(array.recipe is None for array in (*finding.args.values(), *finding.cotangent.values())):
        example: dict[str, Any] = {"args": {key: x.data for key, x in finding.args.items()}}
        if cotangents := [array.data for array in finding.cotangent.values()]:
            example["cotangent"] = cotangents if len(cotangents) > 1 else cotangents[0]
        keys["examples"] = [example]
    return keys


def _draw_line(array: Stored) -> str:
    if array.dtype in FLOATS:
        return f"floats({array.shape})"
    if array.dtype == "bool":
        return f"masks({array.shape})"
    values = array.array()
    span = f"start={values.min(initial=0)}, below={values.max(initial=0) + 1}"
    return f"positions({array.shape}, {span}, dtypes=[{array.dtype!r}], in_range=True)"


def _first(spellings: Any) -> Any:
    return spellings[0] if isinstance(spellings, list) else spellings


def _calls(name: str, params: Sequence[str], calls: Mapping[str, Any]) -> str:
    return _advice(name, params, next(iter(calls))) + _dump({"calls": calls})


def _advice(name: str, params: Sequence[str], framework: str) -> str:
    return _CALLS.format(framework=framework, name=name, params=", ".join(params))


def _dump(keys: Mapping[str, Any]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.default_flow_style, yaml.width = False, 10_000
    yaml.indent(sequence=4, offset=2)
    plain = yaml.load("{}")
    plain.fa.set_block_style()
    plain.update(json.loads(json.dumps(keys)))  # without anchors
    for at, example in enumerate(plain.get("examples", ())):
        plain["examples"][at] = yaml.load(json.dumps(example))  # on one line
    yaml.dump(plain, text)
    return text.getvalue()
