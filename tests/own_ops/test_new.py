"""difftest new, and the schema for editors."""

import json

import harness
import jsonschema
import pytest
from harness import difftest

from difftest import scaffold, yamlfile
from difftest.spec import json_schema
from difftest.spec.catalogue import catalogue
from difftest.spec.library import select
from difftest.verify import names


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("more", [(), ("--extends", "median")])
@pytest.mark.slow
def test_a_new_spec_runs_as_it_stands(tmp_path, more):
    harness.installation("torch")
    assert difftest("new", "my ops/mine", *more).returncode == 0
    assert (tmp_path / "my ops" / scaffold.SCHEMA).read_text() == difftest("schema").stdout
    done = difftest("run", "my ops/mine.yaml", "--target", "torch.eager", "--signatures", 8)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_op_can_be_extended(tmp_path):
    for name in catalogue():
        text = scaffold.child(f"my_{name}", harness.library()[name], ["torch", "tensorflow", "jax"])
        (tmp_path / f"{name}.yaml").write_text(text)
    library, specs = select([str(tmp_path)])
    names.check(specs, library)
    assert len(specs) == len(catalogue())


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["fast-max"], "cannot name an op"),
        (["relu"], "my_relu"),
        (["mine", "--extends", "reduce_mux"], "'reduce_max'"),
        (["kept"], "exists already"),
    ],
)
def test_new_refuses_and_writes_nothing(tmp_path, args, words):
    (tmp_path / "kept.yaml").write_text("mine")
    done = difftest("new", *args)
    assert done.returncode == 2 and words in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_schema_takes_the_catalogue_and_refuses_mistakes():
    validator = jsonschema.Draft202012Validator(json.loads(json_schema.text()))
    validator.check_schema(validator.schema)
    for path in catalogue().values():
        validator.validate(yamlfile.load(path).data)
    for keys in {"referense": {}}, {"derivatives": ["vpj"]}, {"calls": {"jax": {"cal": "x"}}}:
        assert not validator.is_valid({"op": "f(x)", **keys})
