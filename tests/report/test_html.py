"""What the HTML report holds, without a browser."""

import base64
import json
import math
import re
import zlib
from html.parser import HTMLParser
from importlib import resources
from typing import Any

import html_samples as samples
import numpy as np
import pytest
from html_samples import JAX, MARKUP, TORCH, finding, place, stored

from difftest.report.html import render
from difftest.report.page import assets
from difftest.report.page.curves import MAX_POINTS
from difftest.results.model import Accuracy, Peer, Results
from difftest.verdicts import Verdict


class Document(HTMLParser):
    def __init__(self, results: Results) -> None:
        super().__init__()
        self.tags: list[tuple[str, dict[str, str | None]]] = []
        self.texts: dict[str | None, str] = {}
        self.feed(render(results))
        self.index = json.loads(self.texts["index"])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data: str) -> None:
        if self.tags:
            self.texts.setdefault(self.tags[-1][1].get("id"), data)

    def part(self, name: str) -> Any:
        return json.loads(zlib.decompress(base64.b64decode(json.loads(self.texts["parts"])[name])))


def detail(**changes: Any) -> Any:
    one = finding("abcd", "gather", place(TORCH), **changes)
    return Document(samples.results((one,))).part("finding/abcd")


def test_the_page_refers_to_no_other_file() -> None:
    tags = Document(samples.results()).tags
    addresses = [a[key] or "" for _, a in tags for key in ("href", "src") if key in a]
    assert addresses
    assert all(address.startswith(("#", "data:")) for address in addresses)


def test_markup_and_broken_unicode_stay_text() -> None:
    problem = f"{MARKUP} {{{{ 1 + 1 }}}} \u2028 \udcff"
    document = Document(samples.results(problems=(problem,)))
    assert [tag for tag, _ in document.tags].count("script") == 3
    assert "img" not in [tag for tag, _ in document.tags]
    assert document.index["run"]["problems"] == [problem]


def test_the_same_results_give_the_same_page() -> None:
    assert render(samples.results()) == render(samples.results())


@pytest.mark.parametrize(
    ("results", "headline"),
    [
        (samples.results(), "4 new causes"),
        (samples.results(samples.findings()[:1]), "1 new cause"),
        (samples.results(samples.findings()[2:3]), "No new findings"),
        (samples.results(()), "No findings"),
        (Results(run=samples.run()), "Nothing was checked"),
        (samples.results((), problems=("torch is not installed",)), "The run is incomplete"),
        (samples.results(problems=("a",), spec_faults=("b",)), "A spec is faulty"),
    ],
)
def test_the_title_says_how_the_run_went(results: Results, headline: str) -> None:
    assert f"<title>{headline} · difftest</title>" in render(results)


def test_checks_that_the_run_does_not_declare_are_in_the_grid() -> None:
    index = Document(samples.results(ops={}, environments=(JAX,))).index
    assert {op["name"] for op in index["ops"]} == set(samples.OPS)
    assert len(index["columns"]) == 8


def test_a_large_array_is_cut_to_a_window_around_its_first_bad_element() -> None:
    values = np.arange(30 * 40 * 50.0).reshape(30, 40, 50)
    arrays = {"x": stored(values)}
    position = int(np.ravel_multi_index((29, 0, 25), values.shape))
    example = detail(args=arrays, expected=arrays, observed=arrays, bad={"x": (position, 3)})
    tensors = [example["example"][key][0][1] for key in ("args", "expected", "observed")]
    assert [(t["start"], t["extent"]) for t in tensors] == [([26, 0, 21], [4, 8, 8])] * 3
    observed = tensors[-1]
    assert [observed["values"][i] for i in observed["bad"]] == [position]
    assert observed["badCount"] == 2


def test_a_large_input_is_shown_where_it_is_not_finite() -> None:
    values = np.ones(4096)
    values[3000] = math.nan
    assert "nan" in detail(args={"x": stored(values)})["example"]["args"][0][1]["values"]


def test_integers_that_javascript_would_round_are_text() -> None:
    tensor = detail(args={"i": stored([2**63 - 1, 5], "int64")})["example"]["args"][0][1]
    assert tensor["values"] == ["9223372036854775807", 5]


def test_bad_positions_outside_the_array_are_dropped() -> None:
    observed = detail(bad={"x": (-1, 2, 6), "y": (0,)})["example"]["observed"][0][1]
    assert observed["bad"] == [2]


def test_other_targets_are_compared_at_the_bad_elements() -> None:
    arrays = {"x": stored(np.arange(100.0))}
    peers = (
        Peer(**place(JAX), verdict=Verdict.MATCH, observed=arrays),
        Peer(**place(JAX, "jit"), verdict=Verdict.WRONG, observed={"x": stored([1, 2])}),
        Peer(**place(TORCH), verdict=Verdict.WRONG, observed=arrays),
    )
    compared = detail(expected=arrays, observed=arrays, bad={"x": (90, 70)}, peers=peers)
    _, right, misshapen = compared["comparison"]["peers"]
    assert right["values"] == compared["comparison"]["expected"] == [0, 1, 2, 3, 70, 90]
    assert misshapen["values"][0] == {"shape": [2]}


def test_a_long_curve_is_thinned_and_keeps_its_spike() -> None:
    points = tuple((float(i), 1e6 if i == 777 else 0.5) for i in range(5000))
    curve = Accuracy(**place(TORCH), op="exp", spelling="exp", points=points)
    plot = Document(Results(run=samples.run(), accuracy=(curve,))).part("plot/float32/exp")
    (thinned,) = plot["lines"].values()
    assert len(thinned) <= MAX_POINTS
    assert [777, 1e6] in thinned


def test_every_source_file_is_inlined() -> None:
    page = render(samples.results())
    for folder in ("scripts", "styles"):
        for file in resources.files("difftest.report.page").joinpath(folder).iterdir():
            assert file.read_text(encoding="utf-8").splitlines()[0] in page, file.name


def test_the_modules_can_share_one_scope() -> None:
    script = assets.script()
    names = re.findall(r"^(?:async )?(?:function|const|let|class) (\w+)", script, re.MULTILINE)
    assert {name for name in names if names.count(name) > 1} == set()
    assert not re.search(r"^(import|export) ", script, re.MULTILINE)
    assert not re.search(r"</script|<!--|innerHTML|insertAdjacentHTML", script)
