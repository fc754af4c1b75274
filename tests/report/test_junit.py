from xml.etree import ElementTree

from made_results import count, finding, place, results, sighting

from difftest.report import junit


def parse(*items, **run):
    return ElementTree.fromstring(junit.render(results(*items, **run)).encode())


def outcomes(root):
    cases = root.iter("testcase")
    return {(c.get("classname"), c.get("name")): [child.tag for child in c] for c in cases}


def test_each_op_has_one_outcome_and_the_totals_agree():
    root = parse(
        count(op="abs"),
        count(op="abs", derivative="jvp", verdict="unsupported"),
        count(op="erf", verdict="unsupported", reasons={"no kernel": 5}),
        finding(),
        finding(id="bbbb"),
        finding(id="cccc", known=True),
        finding(id="dddd", op="min", known=True, reason="Reported"),
        problems=["jax did not start"],
    )
    group = "torch-2_13_0.torch.eager"
    assert outcomes(root) == {
        ("difftest.run", "incomplete run 1"): ["error"],
        (group, "abs"): [],
        (group, "erf"): ["skipped"],
        (group, "max"): ["failure"],
        (group, "min"): ["skipped"],
    }
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["5", "1", "1"]
    assert [(s.get("tests"), s.get("skipped")) for s in root] == [("1", "0"), ("4", "2")]
    assert [e.get("message") for e in root.iter("skipped")] == [
        "unsupported: no kernel",
        "known: dddd: Reported",
    ]
    details = root.find(".//failure").text
    assert [name in details for name in ("abc123", "bbbb", "cccc")] == [True, True, False]


def test_a_finding_fails_only_where_the_baseline_does_not_cover_it():
    seen = [sighting(known=True), sighting(place(version="2.14.0"))]
    assert list(outcomes(parse(finding(sightings=seen))).values()) == [["skipped"], ["failure"]]


def test_markup_and_control_characters_stay_text():
    text = '<a b="c">]]>&amp;\0\x1b[31m\uffff'
    failure = parse(finding(op=text, summary=text, message=text + "\ud800")).find(".//failure")
    assert failure.get("message") == r'<a b="c">]]>&amp;\x00\x1b[31m\uffff'
    assert r"\uffff\ud800" in failure.text


def test_an_op_fails_though_its_finding_is_filed_under_another():
    root = parse(count(op="abs", verdict="wrong", findings={"aaaa": 5}), finding(id="aaaa"))
    assert outcomes(root)["torch-2_13_0.torch.eager", "abs"] == ["failure"]


def test_an_op_with_nothing_judged_does_not_pass():
    root = parse(count(verdict="undefined", reasons={"a pole": 5}))
    assert [e.get("message") for e in root.iter("skipped")] == ["not checked: a pole"]
