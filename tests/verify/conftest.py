import json
import shutil
from pathlib import Path

import pytest

from difftest.dtypes import FLOATS
from difftest.reference.case_builder import written_case
from difftest.reference.truth import Truth
from difftest.spec.bind import read_program
from difftest.spec.library import Library


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes mine.yaml, with `forward` on line 4 and one vjp on each line from 6."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).with_name("hard_rules.py"), tmp_path)

    def write_spec(forward, vjp, draw=None, rule=None, **keys):
        vjp = vjp if isinstance(vjp, dict) else {"x": vjp}
        draw = draw if isinstance(draw, dict) else {"x": draw or "floats(shapes())"}
        lines = [
            f"op: mine({', '.join(name for name in draw if name != 'shape')})",
            "reference:",
            "  import: hard_rules",
            f"  forward: {json.dumps(forward)}",
            "  vjp:",
            *(f"    {name}: {json.dumps(line)}" for name, line in vjp.items()),
            *(f"  {key}: {json.dumps(value)}" for key, value in (rule or {}).items()),
            "calls: {torch: x}",
            *(f"{key}: {json.dumps(value)}" for key, value in {"draw": draw, **keys}.items()),
        ]
        Path("mine.yaml").write_text("\n".join(lines))
        return Library([Path("mine.yaml")])

    return write_spec


@pytest.fixture
def truth():
    def make(library, program="mine(x)", dtype="float64", cotangent=None, **args):
        node = read_program(program, library)
        return Truth(written_case(node, args, library, FLOATS[dtype], cotangent), library)

    return make
