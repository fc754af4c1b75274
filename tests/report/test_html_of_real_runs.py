"""The HTML report in Chromium, on the results of real runs."""

import re
import statistics
from types import SimpleNamespace

import harness
import kernels
import pytest
from browsing import PHONE, cell, copied, expect, ids, move_to, opened

from difftest.report.changes import warnings
from difftest.report.html import render
from difftest.results import store
from difftest.results.diff import compare

# Its gather is one that PyTorch gets wrong, and the finding is filed under that op.
PICKS_ROWS = """\
op: picks_rows(x, rows)
draw:
  x: floats((3, 2))
  rows: positions((3,), below=3, dtypes=["int32"], in_range=True)
program: sin(gather(x, rows))
"""


def named(results, op, framework):
    (environment,) = (e for e in results.run.environments if e.framework == framework)
    return f"{op} on {framework} {environment.version} {environment.targets[0].partition('.')[2]}"


def page_of(page, folder, results, older=None, view=""):
    path = folder / "page.html"
    path.write_text(render(results, older and compare(older, results)), encoding="utf-8")
    return opened(page, path, view)


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    """A few ops on PyTorch and JAX."""
    harness.installation("torch"), harness.installation("jax")
    folder = tmp_path_factory.mktemp("catalogue")
    (folder / "picks_rows.yaml").write_text(PICKS_ROWS)
    done = harness.difftest(
        *("run", "reduce_max", "gather", "sqrt", "silu", "picks_rows.yaml", "--out", "out"),
        *("--target", "torch.eager", "--target", "jax.jit", "--baseline", "builtin"),
        *("--dtype", "float32", "--derivative", "vjp", "--way", "none"),
        *("--signatures", 3, "--jobs", 1),
        cwd=folder,
    )
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return SimpleNamespace(path=folder / "out/index.html", results=store.load(folder / "out"))


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """Two nights of a user's kernels. One has begun to crash beside its known fault."""
    folder = kernels.plant(tmp_path_factory.mktemp("own"), mended="twice", worse="ties")
    _, before = kernels.run(folder, "before")
    assert harness.difftest("baseline", "before", cwd=folder).returncode == 0
    kernels.plant(folder, mended="", worse="ties crash")
    _, now = kernels.run(folder, "now")
    return SimpleNamespace(path=folder / "now/index.html", before=before, results=now)


def test_a_new_crash_leads_its_cell_and_known_checks_are_not_red(page, own):
    name = named(own.results, "worse", "torch")
    link = cell(opened(page, own.path), name)
    expect(link).to_have_accessible_name(f"{name}: crash, new")
    link.click()
    panel = page.get_by_role("dialog")
    expect(panel.locator(".briefs li")).to_have_text([re.compile("crash"), re.compile("known")])
    colours = {
        word: panel.locator(".tally .badge", has_text=word).first.evaluate(
            "badge => getComputedStyle(badge).backgroundColor"
        )
        for word in ("crash", "wrong")
    }
    assert colours["crash"] != colours["wrong"]


def test_what_is_new_is_on_a_phones_first_screen(page, own):
    page.set_viewport_size(PHONE)
    first = opened(page, own.path).locator(".causes .briefs li").first
    expect(first).to_contain_text("crash")
    expect(first).to_be_in_viewport()


def test_next_keeps_to_the_cells_findings_and_back_leads_to_the_cell(page, own):
    cell(opened(page, own.path), named(own.results, "worse", "torch")).click()
    page.get_by_role("dialog").locator(".briefs a").first.click()
    expect(page.get_by_text("1 of 2", exact=True)).to_be_visible()
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_text("2 of 2", exact=True)).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_contain_text("2 findings")


def test_several_verdicts_are_chosen_at_once(page, own):
    opened(page, own.path, "findings").get_by_label("crash").check()
    expect(ids(page)).to_have_count(1)
    page.get_by_label("wrong").check()
    expect(ids(page)).to_have_count(2)
    page.locator("[name=severity]").select_option("silent")
    expect(ids(page)).to_have_text([f.id for f in own.results.findings if f.verdict == "wrong"])


def test_a_fix_is_counted_alike_everywhere_and_opens(page, own, tmp_path):
    (gone,) = (f for f in own.before.findings if f.op == "mended")
    without_baseline = own.results.model_copy(update={"fixed": ()})
    page_of(page, tmp_path, without_baseline, own.before)
    expect(page.locator(".tile", has_text="fixed")).to_have_text("1 fixed")
    move_to(page, "changes")
    expect(page.locator(".tile", has_text="fixed")).to_have_text("1 fixed")
    page.get_by_role("link", name=gone.id).click()
    expect(page.locator("h1")).to_have_text(gone.summary)


def test_lost_coverage_is_no_clean_result(page, own, tmp_path):
    counts = tuple(count for count in own.results.counts if count.op == "mended")
    less = own.results.model_copy(update={"counts": counts, "findings": (), "causes": ()})
    page_of(page, tmp_path, less, own.before)
    expect(page.locator("h1")).to_have_text("○No findings, but less was checked than before")
    (warning,) = warnings(compare(own.before, less))
    expect(page.locator(".alert li").first).to_have_text(warning)


def test_a_cell_shows_a_finding_that_is_filed_under_another_op(page, catalogue):
    opened(page, catalogue.path)
    expect(page.locator(".hero")).to_contain_text("of 5 ops")
    cell(page, named(catalogue.results, "picks_rows", "torch")).click()
    expect(page.get_by_role("dialog").locator(".briefs b").first).to_have_text("gather")


def test_a_bug_report_names_the_place_of_its_own_script(page, catalogue, tmp_path):
    """Shrinking may end in a dtype in which no generated check failed."""
    found = catalogue.results.findings[0]
    moved = found.model_copy(update={"place": found.place.model_copy(update={"dtype": "float16"})})
    results = catalogue.results.model_copy(update={"findings": (moved,), "causes": ()})
    page_of(page, tmp_path, results, view="findings?dtype=float16")
    page.get_by_role("link", name=found.id).click()
    where = copied(page, "Copy as bug report").partition("### Where it fails")[2]
    assert "float16" in where.partition("###")[0]


def test_accuracy_has_each_mode_with_the_median_of_all_its_points(page, catalogue):
    opened(page, catalogue.path, "accuracy?op=silu&dtype=float32")
    curves = [curve for curve in catalogue.results.accuracy if curve.op == "silu"]
    assert {curve.target for curve in curves} == {"torch.eager", "jax.jit"}
    for curve in curves:
        row = page.get_by_role("dialog").locator("tr", has_text=curve.spelling)
        median = statistics.median(ulps for _, ulps in curve.points)
        expect(row.locator(".figure").first).to_have_text(f"{median:.3g}")


def test_accuracy_says_what_was_not_measured(page, catalogue, tmp_path):
    curves = tuple(c for c in catalogue.results.accuracy if c.target == "torch.eager")
    results = catalogue.results.model_copy(update={"accuracy": curves})
    page_of(page, tmp_path, results, view="accuracy")
    expect(page.locator(".plots li").first).to_contain_text("Not measured: jax")


def test_conventions_show_real_differences_with_their_calls(page, catalogue):
    opened(page, catalogue.path, "conventions?op=sqrt")
    expect(page.locator(".behaviour")).to_have_text(
        [re.compile(r"keeps it.*torch\.sqrt\(x\)"), re.compile(r"reads it as zero.*jnp\.sqrt\(x\)")]
    )
    move_to(page, "conventions?op=gather&situation=NaN&all=1")
    expect(page.get_by_text("No situation matches.")).to_be_visible()


def test_the_search_takes_the_frameworks_own_words(page, catalogue):
    (found, *_) = (f for f in catalogue.results.findings if f.framework == "torch")
    opened(page, catalogue.path, "findings").get_by_role("searchbox").fill("PyTorch")
    expect(ids(page).first).to_have_text(found.id)
    move_to(page, "overview?q=torch.max")
    expect(page.locator(".grid [scope=row]")).to_have_text(["reduce_max"])


def test_cells_that_were_closed_leave_no_step_in_the_history(page, catalogue):
    move_to(opened(page, catalogue.path, "findings"), "overview")
    for op in ("gather", "sqrt", "silu"):
        cell(page, named(catalogue.results, op, "jax")).click()
        page.get_by_role("button", name="Close").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Findings")
