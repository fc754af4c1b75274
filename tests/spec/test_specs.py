import codecs

import pytest

from difftest.dtypes import FLOATS
from difftest.errors import InputError
from difftest.program.text import render
from difftest.reference.case_builder import draw, example_case
from difftest.spec.catalogue import catalogue
from difftest.spec.library import select
from difftest.verify import examples, names

OWN = """\
op: twice(x, scale=2.0)
draw:
  x: floats(shapes())
reference:
  forward: scale * x
  vjp:
    x: scale * g
calls:
  torch: scale * x
examples:
  - {args: {x: [1e-3, inf]}, grads: {x: [2, 2]}}
"""


def load(tmp_path, text, name="op.yaml"):
    path = tmp_path / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    library, specs = select([str(path)])
    names.check(specs, library)
    return library, specs[0]


def test_the_catalogue_loads_and_each_file_is_named_for_its_op():
    library, specs = select([])
    names.check(specs, library)
    assert [spec.name for spec in specs] == list(catalogue())
    assert all(spec.examples and spec.doc for spec in specs)


def test_selecting_by_family_name_and_glob():
    def ops(*words):
        return [spec.name for spec in select(words)[1]]

    assert ops("core") == ["cond", "gather", "reduce_max", "reduce_min", "switch_case"]
    assert ops("reduce_m[ai][xn]", "gather", "gather") == ["reduce_max", "reduce_min", "gather"]
    with pytest.raises(InputError, match="Did you mean 'gather'"):
        ops("gahter")


def test_extends_replaces_keys_and_merges_draw_by_name(tmp_path):
    library, spec = load(
        tmp_path,
        """
op: fast_max(x, axis=None, keepdims=False)
extends: reduce_max
draw:
  rows: integers(2, 3)
  shape: (rows, 5)
calls:
  torch: torch.amax(x, axis, keepdims)
""",
    )
    assert list(spec.calls) == ["torch"] and spec.own_calls
    assert list(spec.draw) == ["rows", "shape", "x", "axis", "keepdims"]
    assert spec.rule is library["reduce_max"].rule
    assert spec.examples == library["reduce_max"].examples
    shapes = {draw(spec, library, 0, n).signature.inputs["x"].shape for n in range(4)}
    assert shapes == {(2, 5), (3, 5)}


def test_a_program_is_written_out_with_its_attributes(tmp_path):
    library, spec = load(
        tmp_path,
        """
op: scaled_max(x, factor, axis=0)
draw: {x: "floats((2, 3))", factor: 3.0}
program: reduce_max(x * (factor + 1), axis=axis)
""",
    )
    assert render(draw(spec, library, 0, 0).signature.program) == "reduce_max(x * 4.0, axis=0)"


@pytest.mark.parametrize(
    "saved",
    [
        OWN.replace("\n", "\r\n").encode(),
        codecs.BOM_UTF8 + OWN.encode(),
        OWN.encode("utf-16"),
        f"---\n{OWN}...\n".encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    _, spec = load(tmp_path, saved, "mon opé.yml")
    assert spec.defaults == {"scale": 2.0}
    assert spec.rule.vjp["x"].where.endswith((":7", ":8"))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("reference:", "referense:", 4, "Did you mean 'reference'"),
        ("  forward:", "  forwards:", 5, "Did you mean 'forward'"),
        ("scale * g", "scael * g", 7, "Did you mean 'scale'"),
        ("floats(", "flaots(", 3, "Did you mean 'floats'"),
        ("  torch:", "  troch:", 9, "Did you mean 'torch'"),
        ("    x: scale * g", "    y: scale * g", 7, "'y' is no parameter"),
        ("forward: scale * x", "forward: scale * (x", 5, "not one Python expression"),
        ("  x: floats", "\tx: floats", 3, "tab"),
        ("calls:", "draw: {}\ncalls:", 8, "duplicate key"),
        ("torch: scale * x", "torch: (lambda: x)()", 9, "quotes"),
        ("twice(x, scale=2.0)", "twice", 1, "should read like"),
        ("twice(x, scale=2.0)", "twice(x, scale)", 2, "needs a line"),
        ("draw:", "extends: reduce_mux\ndraw:", 2, "Did you mean 'reduce_max'"),
        ("draw:", "extends: twice\ndraw:", 2, "circle"),
        ("draw:", "draw:\n  scael: 3", 3, "Did you mean 'scale'"),
        ("reference:", "reference:\n  import: no_such_module", 5, "cannot import"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, old, new, line, words):
    with pytest.raises(InputError) as caught:
        load(tmp_path, OWN.replace(old, new))
    assert any(f"op.yaml:{line}: " in t and words in t for t in str(caught.value).splitlines())


def test_a_ragged_example_is_told_with_its_line(tmp_path):
    library, spec = load(tmp_path, OWN.replace("[1e-3, inf]", "[[1], 2]"))
    (fault,) = examples.check(spec, library)
    assert "op.yaml:11: " in fault and "rows of equal length" in fault


def test_numbers_and_anchors_as_people_type_them(tmp_path):
    more = "  - {args: {x: &x [.inf, nan, 1E3, -.5]}, cotangent: [1, 1, 1, 1]}\n  - args: {x: *x}\n"
    library, spec = load(tmp_path, OWN + more)
    cases = [example_case(spec, example, library, FLOATS["float64"]) for example in spec.examples]
    assert [str(case.inputs["x"].tolist()) for case in cases] == [
        *("[0.001, inf]", "[inf, nan, 1000.0, -0.5]", "[inf, nan, 1000.0, -0.5]")
    ]


def test_mistakes_are_told_together(tmp_path):
    with pytest.raises(InputError) as caught:
        load(tmp_path, OWN.replace("scale * g", "scael * g").replace("floats", "flaots"))
    assert len(str(caught.value).splitlines()) == 2


def test_two_files_may_not_define_one_op(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(OWN)
    with pytest.raises(InputError, match=r"b\.yaml:1: .*a\.yaml defines 'twice' too"):
        select([str(tmp_path)])


def test_aliases_cannot_expand_without_bound(tmp_path):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    with pytest.raises(InputError, match="expands to more than"):
        load(tmp_path, f"a0: &a0 [1]\n{levels}")
