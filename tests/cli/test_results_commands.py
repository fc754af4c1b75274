"""report, diff, merge and baseline, as a user calls them."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from made_results import ID, count, finding, fixed, place, results

from difftest import settings
from difftest.cli import main
from difftest.results import baseline, cause_files, store
from difftest.results.model import Shard


@pytest.fixture(autouse=True)
def runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store.save(results(count()), Path("good"))
    store.save(results(finding(place(version="2.14.0"), repro="../escaped.py")), Path("bad"))
    for index, item in enumerate([count(op="abs"), finding()], 1):
        store.save(results(item, shard=Shard(index=index, of=2, plan="p")), Path(f"s{index}"))


def difftest(line):
    return CliRunner().invoke(main, line)


def files(folder):
    return {p.relative_to(folder).as_posix() for p in Path(folder).rglob("*") if p.is_file()}


def test_report_rebuilds_the_folder_and_names_repros_by_id():
    assert difftest("report bad/results.json").exit_code == 0
    assert files("bad") == {
        "results.json",
        "index.html",
        "junit.xml",
        "summary.md",
        f"repro/{ID}.py",
    }
    assert Path(f"bad/repro/{ID}.py").read_text() == "print('repro')\n"
    assert not Path("escaped.py").exists()


def test_report_refuses_an_id_that_is_a_path():
    data = json.loads(Path("bad/results.json").read_text())
    data["findings"][0]["id"] = "../../escaped"
    Path("bad/results.json").write_text(json.dumps(data))
    assert (difftest("report bad").exit_code, files("bad")) == (2, {"results.json"})


def test_report_against_an_older_run():
    assert difftest("report bad --against good --out out").exit_code == 0
    assert "### New (1)" in Path("out/summary.md").read_text()


def test_the_results_survive_a_report_that_cannot_be_written():
    Path("out/junit.xml").mkdir(parents=True)
    outcome = difftest("report bad --out out")
    assert (outcome.exit_code, "junit.xml: cannot be written" in outcome.output) == (3, True)
    assert store.load(Path("out")) == store.load(Path("bad"))


@pytest.mark.parametrize(
    "line",
    [
        "diff good bad --out good",
        "report bad --against good --out good",
        "merge good bad --out good",
        "report good/other.json",
    ],
)
def test_no_command_writes_over_another_run(line):
    Path("good/other.json").write_bytes(Path("bad/results.json").read_bytes())
    assert difftest(line).exit_code == 2
    assert store.load(Path("good")).findings == ()


def test_diff_fails_on_what_is_new_only():
    worse, better = difftest("diff good bad --out out"), difftest("diff bad good")
    assert (worse.exit_code, better.exit_code) == (1, 0)
    assert "torch 2.13.0 → 2.14.0 on torch.eager" in worse.output
    assert "Fixed (1)" in better.output
    assert {"diff.md", "index.html"} <= files("out")
    assert "No changes." in difftest("diff bad bad").output


@pytest.mark.parametrize("line", ["diff good odd", "baseline odd"])
def test_text_does_not_drive_the_terminal(line):
    store.save(results(finding(summary="[bold]a[/x] \x1b]0;title\x07")), Path("odd"))
    assert r"[bold]a[/x] \x1b]0;title\x07" in difftest(line).output


def test_merge_exits_as_the_run_would():
    assert difftest("merge s2 s1/results.json --out out").exit_code == 1
    assert [c.op for c in store.load(Path("out")).counts] == ["abs", "max"]
    assert difftest("merge good --out out").exit_code == 0


@pytest.mark.parametrize(
    ("shards", "message"), [("s1", "2/2 is missing"), ("s1 s2 s2", "2/2 is doubled: s2, s2")]
)
def test_merge_wants_each_shard_once(shards, message):
    outcome = difftest(f"merge {shards} --out out")
    assert (outcome.exit_code, message in outcome.output, files("out")) == (3, True, set())


@pytest.mark.parametrize(
    "line", ["report bad", "diff good bad", "merge bad --out o", "baseline bad"]
)
def test_truncated_results_are_a_bad_file(line):
    Path("bad/results.json").write_text(Path("bad/results.json").read_text()[:200])
    outcome = difftest(line)
    assert (outcome.exit_code, "results.json:1: is not whole JSON" in outcome.output) == (2, True)


def test_baseline_adds_and_prunes():
    assert "1 added" in difftest(f"baseline s2 {ID} --reason 'Reported upstream'").output
    assert [entry.reason for entry in baseline.load(baseline.DEFAULT)] == ["Reported upstream"]
    store.save(results(count(), fixed()), Path("later"))
    assert "0 pruned" in difftest("baseline later").output
    assert "1 pruned" in difftest("baseline later --prune").output
    assert baseline.load(baseline.DEFAULT) == ()


def test_the_baseline_is_the_options_or_else_the_settings():
    Path("pyproject.toml").write_text('[tool.difftest]\nbaseline = "set.yaml"\n')
    difftest("baseline bad --baseline given.yaml")
    assert [path.name for path in Path().rglob("*.yaml")] == ["given.yaml"]
    difftest("baseline bad")
    assert len(baseline.load(Path("set.yaml"))) == 1


def test_diff_prints_where_there_is_only_ascii():
    outcome = CliRunner(charset="ascii").invoke(main, "diff good bad")
    assert (outcome.exit_code, "2.13.0 -> 2.14.0" in outcome.output) == (1, True)


def test_the_manuals_baseline_and_settings_load():
    page = (Path(__file__).parents[2] / "docs/nightly.md").read_text(encoding="utf-8")
    for language, name in [("yaml", "known.yaml"), ("toml", "pyproject.toml")]:
        Path(name).write_text(page.split(f"```{language}\n")[1].split("```")[0])
    entry = baseline.built_in()[0].model_copy(update={"cause": "3fa9c1d2"})
    cause_files.write(Path("known.yaml"), [entry])
    assert baseline.load(Path("known.yaml"))[0].covers_version("3.9.0")
    assert settings.load(Path.cwd()).fail_on == ("imprecise",)
