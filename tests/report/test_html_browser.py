"""The HTML report of made-up results, opened from disk in Chromium."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import html_samples as samples
import pytest
from browsing import (
    DESKTOP,
    PHONE,
    Locator,
    Page,
    cell,
    copied,
    expect,
    ids,
    lacking,
    move_to,
    opened,
)
from html_samples import JAX, MARKUP, SOURCE, TORCH, finding, place

from difftest.report.html import render
from difftest.report.page.findings import MAX_SOURCE
from difftest.results.diff import compare
from difftest.results.model import Count, Results
from difftest.verdicts import Verdict

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
VIEWS = (
    "overview",
    "overview?op=relu&target=paddle.static",
    "findings",
    "findings?id=aaaa01",
    "findings?id=bbbb02",
    "findings?id=eeee05",
    "conventions",
    "conventions?open=reduce_max/tie/vjp",
    "accuracy",
    "accuracy?op=tanh",
    "changes",
)

Visit = Callable[..., Page]


@pytest.fixture(scope="module")
def sample(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("report") / "index.html"
    results = samples.results()
    path.write_text(render(results, compare(samples.older_results(), results)), encoding="utf-8")
    return path


@pytest.fixture
def visit(page: Page, sample: Path, tmp_path: Path) -> Visit:
    """Loads a view afresh, of the sample or of other results."""

    def load(view: str = "", results: Results | None = None) -> Page:
        path = sample
        if results is not None:
            path = tmp_path / "index.html"
            path.write_text(render(results), encoding="utf-8")
        return opened(page, path, view)

    return load


def figure(page: Page, caption: str) -> Locator:
    return page.locator("figure", has=page.locator(f"figcaption b:text-is('{caption}')"))


def test_three_clicks_from_the_overview_to_a_bug_report(visit: Visit) -> None:
    page = visit()
    cell(page, "reduce_max on torch 2.13.0 eager").click()
    page.get_by_role("dialog").get_by_role("link", name="reduce_max").click()
    text = copied(page, "Copy as bug report")
    assert text.startswith("## The gradient of reduce_max is wrong when elements tie.")
    assert f"```python\n{SOURCE}```" in text
    assert "### Expected\n\n```text\ngradient for x = [[1, 1, 1], [0, 7, 0]]" in text
    assert "### Observed\n\n```text\ngradient for x = [[1.5, 1.5, 1], [0, 7, 0]]" in text
    assert "- torch 2.13.0 (inductor) on cpu, in float64: vjp wrong" in text
    assert "- jax 0.10.2 (eager, jit): match" in text


def test_the_overview_names_the_run(visit: Visit) -> None:
    page = visit()
    expect(page.locator(".tile")).to_have_text(["4 new", "1 known", "2 fixed"])
    expect(page.locator(".environments .edge")).to_have_text(
        ["torch 2.13.0", "torch 2.14.1", "jax 0.10.2", "paddle 3.2.0"]
    )
    expect(page.get_by_text("a stand-in for the missing select_input")).to_be_visible()
    assert copied(page, "Copy command") == "difftest run --seed 7"


def test_cells_differ_in_their_signs_and_not_only_in_colour(visit: Visit) -> None:
    page = visit()
    for name, state, sign in [
        ("tanh on torch 2.13.0 eager", "match", "✓"),
        ("tanh on torch 2.14.1 eager", "not run", ""),
        ("relu on paddle 3.2.0 eager", "unsupported", "–"),
        ("tanh on jax 0.10.2 jit", "wrong, new", "✕"),
        ("sqrt on paddle 3.2.0 static", "nonfinite, known", "∞"),
    ]:
        expect(cell(page, name)).to_have_accessible_name(f"{name}: {state}")
        expect(cell(page, name)).to_have_text(sign)


def test_a_known_failure_does_not_hide_a_new_one_in_its_cell(visit: Visit) -> None:
    known = finding("aaaa", "sqrt", place(JAX), known=True)
    new = finding("bbbb", "sqrt", place(JAX), verdict=Verdict.ERROR)
    page = visit("", samples.results((known, new)))
    expect(cell(page, "sqrt on jax 0.10.2 eager")).to_have_accessible_name(re.compile("new$"))


def test_a_cell_with_no_derivative_judged_does_not_look_like_a_pass(visit: Visit) -> None:
    counts = tuple(
        Count(**place(JAX), op="sqrt", spelling="sqrt", derivative=d, verdict=v, checks=3)
        for d, v in [("forward", Verdict.MATCH), ("vjp", Verdict.UNDEFINED)]
    )
    page = visit("", Results(run=samples.run(), counts=counts))
    name = "sqrt on jax 0.10.2 eager"
    expect(cell(page, name)).to_have_accessible_name(f"{name}: not judged")
    expect(page.locator("h1")).to_have_text("○Nothing was checked")


def test_the_grid_is_filtered(visit: Visit) -> None:
    page = visit()
    ops = page.locator(".grid [scope=row]")
    page.locator("[name=show]").select_option("new")
    expect(ops).to_have_text(["reduce_max", "gather", "tanh"])
    page.locator("[name=dtype]").select_option("float32")
    expect(ops).to_have_text(["reduce_max", "gather"])
    page.get_by_role("searchbox").fill("unary")
    expect(page.get_by_text("No op matches.")).to_be_visible()


def test_the_grid_and_its_cells_work_by_keyboard(visit: Visit) -> None:
    page = visit()
    page.locator("[name=derivative]").focus()
    for key in ("Tab", "PageDown", "End", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("no gradient kernel is registered")
    page.keyboard.press("Escape")
    expect(cell(page, "relu on paddle 3.2.0 eager")).to_be_focused()
    expect(page).to_have_url(re.compile("#/$"))


def test_spec_faults_problems_and_notes_are_at_the_top(visit: Visit) -> None:
    fault, note = "sqrt.yaml:9: wrong vjp", "paddle.legacy is not available"
    page = visit("", samples.results(problems=(MARKUP,), spec_faults=(fault,), notes=(note,)))
    expect(page.locator(".alert li")).to_have_text([fault, MARKUP, note])
    expect(page.locator(".alert").last).to_be_in_viewport()


def test_each_filter_narrows_the_findings(visit: Visit) -> None:
    page = visit("findings")
    for name, value, expected in [
        ("framework", "paddle", ["dddd04", "cccc03"]),
        ("mode", "inductor", ["aaaa01", "eeee05"]),
        ("dtype", "float64", ["aaaa01", "bbbb02"]),
        ("derivative", "hvp", ["bbbb02"]),
        ("status", "known", ["cccc03"]),
        ("status", "fixed", ["ffff06", "9999aa"]),
    ]:
        page.locator(f"[name={name}]").select_option(value)
        expect(ids(page)).to_have_text(expected)
        assert page.url.endswith(f"#/findings?{name}={value}")
        page.locator(f"[name={name}]").select_option(label="all")


def test_filters_must_hold_at_one_place(visit: Visit) -> None:
    expect(ids(visit("findings?mode=inductor&dtype=float32"))).to_have_text(["eeee05"])


def test_a_filter_that_this_run_lacks_is_shown_and_can_be_cleared(visit: Visit) -> None:
    page = visit("findings?device=gpu")
    expect(page.locator("[name=device]")).to_have_value("gpu")
    expect(ids(page)).to_have_count(0)
    page.get_by_role("link", name="Clear filters").click()
    expect(ids(page)).to_have_count(5)


def test_the_search_and_the_open_finding_survive_a_reload(visit: Visit) -> None:
    page = visit("findings")
    page.keyboard.type("/Gather ")
    expect(ids(page)).to_have_text(["dddd04", "eeee05"])
    page.get_by_role("link", name="dddd04").click()
    expect(page.get_by_text("1 of 2")).to_be_visible()
    page.reload()
    expect(page.locator("h1")).to_have_text("gather gives no gradient for a scalar.")
    page.keyboard.press("j")
    expect(page.get_by_text("2 of 2")).to_be_visible()
    page.get_by_role("link", name="← Findings").click()
    expect(page.get_by_role("searchbox")).to_have_value("Gather ")


def test_a_long_list_grows_and_going_back_finds_the_place(visit: Visit) -> None:
    many = tuple(finding(f"{i:04}", "sqrt", place(JAX)) for i in range(130))
    page = visit("findings", samples.results(many))
    expect(ids(page)).to_have_count(100)
    page.get_by_role("button", name="Show 30 more").click()
    row = page.locator("a[href$='id=0120']")
    row.click()
    expect(page.get_by_text("121 of 130")).to_be_visible()
    page.go_back()
    expect(row).to_be_in_viewport()


def test_links_by_id(visit: Visit) -> None:
    page = visit("aaaa01")
    assert copied(page, "Copy link").endswith("index.html#/findings?id=aaaa01")
    for view, heading in [
        ("findings?id=0000", "No such finding"),
        ("findings?id=ffff06", "This finding is fixed"),
        ("nowhere?%zz", "4 new causes"),
    ]:
        move_to(page, view)
        expect(page.locator("h1")).to_contain_text(heading)


def test_a_finding_shows_its_arrays_its_peers_and_its_repro(visit: Visit) -> None:
    page = visit("findings?id=aaaa01")
    expect(figure(page, "x").locator("tbody td")).to_have_text(["5", "5", "5", "1", "2", "-3"])
    expect(figure(page, "Observed").locator(".bad")).to_have_text(["1.5 (bad)"] * 2)
    expect(figure(page, "Difference").locator(".bad")).to_have_text(["0.5 (bad)"] * 2)
    peers = page.get_by_role("table", name="Answers on the same input")
    expect(peers.locator("tr", has_text="eager, jit").locator(".figure")).to_have_text(
        ["1", "1", "1", "0", "7", "0"]
    )
    expect(peers).to_contain_text("ValueError: bad axis")
    expect(page.locator(".source .py-keyword").first).to_have_text("import")
    assert copied(page, "Copy repro") == SOURCE


def test_copying_works_without_the_clipboard_api(visit: Visit) -> None:
    page = visit("findings?id=eeee05")
    page.evaluate("() => { navigator.clipboard.writeText = undefined; }")
    assert copied(page, "Copy repro") == f"# {MARKUP}\n{SOURCE}"


def test_slices_start_at_the_bad_element_and_move_together(visit: Visit) -> None:
    page = visit("findings?id=bbbb02")
    expect(figure(page, "Observed").locator(".bad")).to_have_text("13.000001 (bad)")
    page.get_by_label("Slice of Observed").select_option(label="[0, 0, :, :]")
    expect(figure(page, "Expected").locator("tbody td").first).to_have_text("-20")
    expect(page.get_by_label("Slice of Observed")).to_be_focused()


def test_large_empty_and_absent_arrays(visit: Visit) -> None:
    page = visit("findings?id=cccc03")
    expect(figure(page, "Observed").locator(".bad")).to_have_attribute("title", "[4100] = nan")
    expect(figure(page, "Observed")).to_contain_text("of 5,000 elements")
    move_to(page, "findings?id=dddd04")
    expect(figure(page, "i")).to_contain_text("no elements")
    expect(figure(page, "cotangent").locator("td")).to_have_text("-0")
    expect(figure(page, "Observed")).to_contain_text("no gradient")


def test_markup_stays_text_on_the_page_and_in_the_bug_report(visit: Visit) -> None:
    page = visit("findings?id=eeee05")
    expect(page.locator("h1")).to_have_text(f"gather raises {MARKUP}")
    expect(page.locator(".message")).to_have_text(f"RuntimeError: {MARKUP}")
    expect(page.locator("img")).to_have_count(0)
    text = copied(page, "Copy as bug report")
    assert text.startswith(r"## gather raises \</script\>\<!--\<img")
    assert f"````text\nRuntimeError: {MARKUP}\n````" in text


def test_a_very_long_repro_is_left_in_its_file(visit: Visit) -> None:
    long = finding("aaaa", "sqrt", place(TORCH), source="#" * (MAX_SOURCE + 1))
    page = visit("findings?id=aaaa", samples.results((long,)))
    expect(page.get_by_role("link", name="repro/aaaa.py")).to_have_attribute(
        "href", "repro/aaaa.py"
    )
    assert "Run the attached repro/aaaa.py." in copied(page, "Copy as bug report")


def test_conventions_start_with_where_the_frameworks_differ(visit: Visit) -> None:
    page = visit("conventions")
    ops = page.locator(".conventions .op")
    expect(ops).to_have_text(["reduce_max", "gather"])
    page.get_by_label("torch 2.13.0").uncheck()
    expect(page.get_by_text("They agree in each situation that was seen.")).to_be_visible()
    page.get_by_label("Only where they differ").uncheck()
    expect(ops).to_have_text(["reduce_max", "relu", "gather"])


def test_frameworks_that_do_the_same_two_things_agree(visit: Visit) -> None:
    seen = tuple(
        samples.convention("sqrt", within, f"slope {slope}")
        for within in (TORCH, JAX)
        for slope in ("inf", "-inf")
    )
    page = visit("conventions?all=1", Results(run=samples.run(), conventions=seen))
    expect(page.get_by_text("They differ in 0 of 1 situation")).to_be_visible()
    expect(page.locator(".behaviour small")).to_have_text(["sometimes"] * 4)


def test_a_convention_opens_its_examples_and_links_only_to_the_web(visit: Visit) -> None:
    page = visit("conventions")
    page.get_by_role("link", name="the first tie takes all").click()
    expect(figure(page, "Observed").last.locator("tbody td")).to_have_text(["1", "0", "0"])
    expect(page.get_by_role("dialog")).to_contain_text("javascript:alert(1)")
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_text(["https://example.org/max"])


def test_accuracy_has_a_line_for_each_framework(visit: Visit) -> None:
    page = visit("accuracy")
    expect(page.locator(".plots a")).to_have_text(["tanh", "sqrt"])
    page.get_by_role("link", name="tanh").click()
    plot = page.get_by_role("dialog").get_by_role("img")
    expect(plot.locator(".line")).to_have_count(2)
    expect(plot).to_have_accessible_name(
        re.compile("torch 2.13.0: no digit right; jax .* 0.5 ulps")
    )
    plot.hover()
    expect(page.locator(".readings small").last).to_contain_text("0.5 ulps at")


def test_changes_are_a_view_only_when_there_is_an_older_run(visit: Visit) -> None:
    page = visit("changes")
    expect(ids(page)).to_have_text(["aaaa01", "ffff06", "9999aa"])
    expect(page.get_by_text("Before: clamps the index. Now: drops the index.")).to_be_visible()
    expect(page.locator(".row", has_text="12 checks")).to_contain_text("not run")
    page.get_by_text("Examples").click()
    expect(figure(page, "Observed")).to_have_count(2)
    expect(visit("", samples.results()).get_by_role("link", name="Changes")).to_have_count(0)


def test_every_view_of_an_empty_run_says_so(visit: Visit) -> None:
    page = visit("", Results(run=samples.run(ops={}, environments=(), shims={})))
    for view, text in [
        ("findings", "This run has no findings."),
        ("conventions", "This run recorded no conventions."),
        ("accuracy", "This run measured no accuracy."),
        ("changes", "This report is of one run."),
        ("overview", "No op ran."),
    ]:
        move_to(page, view)
        expect(page.locator("main")).to_contain_text(text)


def test_the_theme_follows_the_system_until_one_is_chosen(visit: Visit) -> None:
    page = visit()
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Light theme").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.evaluate("localStorage.clear()")


def test_no_view_is_wider_than_a_phone(visit: Visit) -> None:
    page = visit()
    page.set_viewport_size(PHONE)
    for view in VIEWS:
        move_to(page, view)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], view


@pytest.mark.parametrize(("scheme", "size"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_finds_nothing_serious(visit: Visit, scheme: Any, size: Any) -> None:
    if not AXE.exists():
        lacking("axe-core, which `npm ci` installs")
    page = visit()
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.add_script_tag(content=AXE.read_text(encoding="utf-8"))
    serious = []
    for view in VIEWS:
        move_to(page, view)
        violations = page.evaluate(
            "async () => (await axe.run({resultTypes: ['violations']})).violations"
        )
        serious += [
            (view, violation["id"], node["html"])
            for violation in violations
            for node in violation["nodes"]
            if violation["impact"] in ("serious", "critical")
        ]
    assert serious == []


def test_a_models_tree_is_open_along_the_way_to_its_fault(visit: Visit) -> None:
    torch = pytest.importorskip("torch")
    from benchmarks.models.faults_in_torch import PLANTS, planted
    from difftest import locate

    layers = [torch.nn.Sequential(torch.nn.Linear(3, 3), torch.nn.Tanh()) for _ in range(2)]
    model = torch.nn.Sequential(*layers)
    model[1].add_module(MARKUP.replace(".", ""), torch.nn.Identity())
    planted(model, "1.0", PLANTS[0])
    page = visit("", locate(model, inputs=(torch.ones(2, 3),), baseline=False).results)
    expect(page.get_by_role("heading", level=1)).to_have_text("1 fault in Sequential")
    expect(page.locator(".tree .badge")).to_be_visible()
    assert [one.get_attribute("open") for one in page.locator(".tree details").all()] == [
        "",
        None,
        "",
    ]
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.get_by_role("link", name="Scaled").click()
    expect(page.get_by_text("The gradient of Scaled").first).to_be_visible()
