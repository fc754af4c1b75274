import pytest

from difftest import settings
from difftest.errors import InputError


def load(folder, table, head='[project]\nname = "x"\n[tool.difftest]\n'):
    (folder / "pyproject.toml").write_text(head + table)
    return settings.load(folder)


def test_nothing_is_set_without_the_table(tmp_path):
    loaded = load(tmp_path, "", head="[tool.ruff]\n")
    assert set(dict(loaded).values()) == {None, ()}


def test_the_nearest_file_counts_and_paths_start_there(tmp_path):
    load(tmp_path, "seed = 9")
    project = tmp_path / "my café"
    (project / "ops").mkdir(parents=True)
    load(
        project,
        'baseline = "known.yaml"\nout = "/runs"\nspecs = ["core", "reduce_*", "ops", "a.yml"]\n'
        'target = "torch.*"\nfail-on = ["imprecise"]\ntimeout = 30\n',
    )
    loaded = settings.load(project / "ops")
    assert (loaded.baseline, str(loaded.out), loaded.seed) == (
        project / "known.yaml",
        "/runs",
        None,
    )
    assert loaded.specs == ("core", "reduce_*", str(project / "ops"), str(project / "a.yml"))
    assert (loaded.target, loaded.fail_on, loaded.timeout) == (("torch.*",), ("imprecise",), 30)


@pytest.mark.parametrize("form", ['["jax=old/python"]', '{jax = "old/python"}'])
def test_an_interpreter_keeps_its_link(tmp_path, form):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/python").symlink_to(tmp_path / "system")
    assert load(tmp_path, f"python = {form}").python == (f"jax={tmp_path}/old/python",)


def test_a_windows_file_reads_alike(tmp_path):
    (tmp_path / "pyproject.toml").write_bytes("[tool.difftest]\r\nseed = 3\r\n".encode("utf-16"))
    assert settings.load(tmp_path).seed == 3


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('targets = ["a"]', r":4: unknown key 'targets'.*'target'\?"),
        ('fail_on = "imprecise"', r":4: unknown key 'fail_on'.*'fail-on'\?"),
        ('\ndtype = ["float23"]', r":5: dtype: 'float23' is unknown. Did you mean"),
        ('jobs = 0\nprofile = "nighty"', r"(?s):4: jobs: .*:5: profile: .*'nightly'\?"),
        ("seed = true", r":4: seed: input should be a valid integer"),
        ("target = 3", r":4: target: should be a string or a list"),
        ("out = 3", r":4: out: should be a path"),
        ('python = "old/python"', r":4: python: .*FRAMEWORK=PATH"),
        ("[tool.difftest.python]\njax = 3", r":4: python: should be a string"),
        ("seed = 1\nseed = 2\n", r":5: is not valid TOML"),
        ("profile = quick\n", r":4: is not valid TOML.*quotes"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, table, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, table)


def test_another_tools_key_is_not_blamed(tmp_path):
    with pytest.raises(InputError, match=r"pyproject\.toml:4: jobs"):
        load(tmp_path, "", head='[tool.other]\njobs = 1\n[tool]\ndifftest.jobs = "x"\n')
