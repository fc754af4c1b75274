import html

from made_results import convention, count, finding, fixed, place, results
from markdown_it import MarkdownIt

from difftest.report import markdown
from difftest.results.diff import compare


def test_the_summary_leads_with_what_is_new():
    text = markdown.render(
        results(finding(), finding(id="bbbb", known=True, reason="Reported"), fixed(id="cccc"))
    )
    assert text.startswith("# difftest: 1 cause outside the baseline\n")
    assert text.index("abc123") < text.index("cccc") < text.index("Reported")


def test_an_incomplete_run_does_not_read_as_green():
    text = markdown.render(results(count(), problems=["jax did not start"]))
    assert text.startswith("# difftest: the run is incomplete\n")
    assert "jax did not start" in text


def test_the_diff_has_its_four_kinds_with_versions():
    newer = place(version="2.14.0")
    old = results(finding(), count(op="abs"), convention("first"))
    new = results(finding(newer, id="bbbb"), convention("split", newer), seed=1)
    text = markdown.render_diff(compare(old, new))
    for title in ("New", "Fixed", "Changed convention", "Lost coverage"):
        assert f"## {title} (1)" in text
    assert "first → split | torch.eager | torch 2.13.0 → 2.14.0 |" in text
    assert "seeds or profiles differ" in text


def test_text_stays_text():
    text = r"<img src=x> ![a](b) | `c` **d** _e_ ~~f~~ &lt; \| $g$ http://h.example @i"
    page = markdown.render(results(finding(summary=f"{text}\n\n# j\x1b")))
    rendered = MarkdownIt().enable(["table", "strikethrough"]).render(page)
    assert f"<td>{html.escape(text)} # j\\x1b</td>" in rendered


def test_a_huge_run_fits_a_job_summary():
    def run(prefix):
        found = [
            finding(id=f"{prefix}{n:04}", op=f"{prefix}{n}", summary="€" * 900, known=n % 2 == 0)
            for n in range(1000)
        ]
        return results(*found, problems=[f"{n}{'€' * 900}" for n in range(1000)])

    new = run("b")
    text = markdown.render(new, compare(run("a"), new))
    assert len(text.encode()) < 1 << 20
    assert "more, in `index.html`" in text
