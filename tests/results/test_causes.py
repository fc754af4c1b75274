"""Findings grouped into causes, and a baseline of causes."""

import itertools
import json

import pytest
from made_results import ID, finding, fixed, place, results, stored

from difftest.errors import InputError
from difftest.report import issue
from difftest.results import baseline, cause_files, store
from difftest.results.model import Op

AVX2, AVX512, BF16 = "x86_64 avx2", "x86_64 avx2 avx512f", "x86_64 avx2 avx512f avx512_bf16"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "known faults.yaml"


@pytest.fixture
def three():
    """Two findings of one cause, and another."""
    return results(finding(), finding(id="bbbb", op="min", akin=[ID]), finding(id="cccc"))


def test_findings_meet_at_an_id_that_the_run_lacks_in_any_order():
    found = finding(akin=["ffff"]), finding(id="bbbb", akin=["ffff"]), finding(id="cccc")
    (causes,) = {results(*order).causes for order in itertools.permutations(found)}
    assert sorted(sorted(cause.findings) for cause in causes) == [[ID, "bbbb"], ["cccc"]]
    assert {f.cause for f in results(*found).findings} == {cause.id for cause in causes}


@pytest.mark.parametrize(
    ("fields", "value", "severity"),
    [
        ({"trigger": "large magnitude"}, -8.5, "silent"),
        ({"trigger": "large magnitude"}, 1e20, "extreme"),
        ({"trigger": "tiny magnitude", "verdict": "error"}, 1e-20, "extreme"),
        ({"trigger": "NaN"}, float("nan"), "silent"),
        ({"verdict": "crash"}, 2, "loud"),
    ],
)
def test_severity_goes_by_the_shrunk_values(fields, value, severity):
    assert results(finding(args={"x": stored([value])}, **fields)).causes[0].severity == severity


def test_a_cause_is_as_bad_as_its_worst_finding_and_the_worst_come_first():
    loud = finding(id="aaaa", verdict="error")
    causes = results(loud, finding(id="bbbb", verdict="error"), finding(akin=["bbbb"])).causes
    assert [(c.severity, c.findings) for c in causes] == [
        ("silent", (ID, "bbbb")),
        ("loud", ("aaaa",)),
    ]


def test_a_causes_id_stands_for_its_findings(three, path, tmp_path):
    (cause,) = (cause for cause in three.causes if ID in cause.findings)
    store.save(three, tmp_path)
    assert store.finding(tmp_path, cause.id[:6]).id == ID
    baseline.update(path, three, [cause.id], reason="Reported")
    assert {(e.id, e.reason) for e in baseline.load(path)} == {
        (ID, "Reported"),
        ("bbbb", "Reported"),
    }
    assert path.read_text().count("Reported") == 1


def test_what_people_write_is_left_alone(three, path):
    baseline.update(path, three, [ID])
    typed = path.read_text().replace(
        "    reason:", "    upstream: https://a.example/1  # mine\n    reason:"
    )
    path.write_text(typed)
    baseline.update(path, results(finding(place("torch.vmap")), *three.findings[1:2]), [ID])
    baseline.update(path, three, ["bbbb"])
    assert path.read_text() == typed
    assert {(e.id, e.upstream) for e in baseline.load(path)} == {
        (name, "https://a.example/1") for name in (ID, "bbbb")
    }


def test_a_cause_goes_with_its_last_finding_or_when_it_is_deleted(three, path):
    baseline.update(path, three)
    baseline.update(path, results(finding(id="cccc"), fixed()), prune=True)
    assert path.read_text().count("reason:") == 2
    baseline.update(path, results(finding(id="cccc"), fixed(id="bbbb")), prune=True)
    assert path.read_text().count("reason:") == 1
    path.write_text("format: 2\ncauses:\n")
    assert baseline.load(path) == ()


def test_a_cause_covers_patch_releases_and_the_versions_that_it_is_given(path):
    baseline.update(path, results(finding()))
    versions = "2.13.1+cu128", "2.14.0", "2.130.0"
    assert [baseline.load(path)[0].covers_version(v) for v in versions] == [True, False, False]
    path.write_text(path.read_text() + "    versions: ['>=2.14,<3']\n")
    assert baseline.load(path)[0].covers_version("2.14.0")


def test_a_users_own_kernel_is_known_in_every_version_and_on_every_cpu(path):
    baseline.update(path, results(finding(cpus=[BF16]), ops={"max": Op(family="user")}))
    (entry,) = baseline.load(path)
    assert entry.covers_version("3.0.0") and entry.could_show_on(AVX2)


def test_a_fault_could_show_between_the_cpus_on_which_it_was_seen(path):
    def could_show(cpu):
        baseline.update(path, results(finding(cpus=[cpu])))
        return [*map(baseline.load(path)[0].could_show_on, (AVX2, AVX512, BF16, "aarch64"))]

    assert could_show(BF16) == [False, False, True, False]
    assert could_show(AVX2) == [True, True, True, False]


def test_format_1_is_upgraded_on_request_and_nothing_is_lost(three, path):
    path.write_text("# Ours.\nformat: 1\nfindings:\n")
    for name, reason in (ID, "First."), ("bbbb", "Second."), ("cccc", "Third."):
        baseline.update(path, three, [name], reason=reason)
    old, text = baseline.load(path), path.read_text()
    baseline.update(path, results(*(f for f in three.findings if f.id != "cccc")), upgrade=True)
    new = {entry.id: entry for entry in baseline.load(path)}
    assert [new[e.id].reason for e in old] == ["First. Second.", "First. Second.", "Third."]
    assert all((new[e.id].case, new[e.id].targets) == (e.case, e.targets) for e in old)
    assert path.with_name("known faults.format1.yaml").read_text() == text


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: None, r"findings\.jsonl: is missing"),
        (lambda lines: [lines[0], "<<<<<<< HEAD"], r"findings\.jsonl:2: is damaged"),
        (lambda lines: [json.dumps(json.loads(lines[0]) | {"verdict": "rong"})], r":1: .*'wrong'"),
    ],
)
def test_damaged_findings_are_told_with_their_line(three, path, damage, message):
    baseline.update(path, three)
    file = cause_files.findings_file(path)
    lines = damage(file.read_text().splitlines())
    file.write_text("\n".join(lines)) if lines else file.unlink()
    with pytest.raises(InputError, match=message):
        baseline.load(path)


def test_the_built_in_baseline_is_read_by_name_and_never_written(three, tmp_path):
    name = tmp_path / baseline.BUILT_IN
    assert baseline.load(baseline.chosen(name, None)) == baseline.built_in() != ()
    with pytest.raises(InputError, match="cannot be changed"):
        baseline.update(name, three)


def test_an_issue_holds_the_repro_as_text_and_names_the_relatives():
    shown = finding(source="print('```')\n", summary="A <b>bold</b> claim.")
    run = results(shown, finding(id="bbbb", akin=[ID], summary="Also min."), finding(id="cccc"))
    text = issue.render(run, store.named(run, ID, "results"))
    assert "````python\nprint('```')\n````" in text and "<b>" not in text
    assert "torch 2.13.0, Python 3.11.7" in text and text.count("\n- Also min") == 1


def test_a_format_in_quotes_is_told_as_that(path):
    path.write_text('format: "2"\ncauses:\n')
    with pytest.raises(InputError, match=r":1: format"):
        baseline.load(path)
