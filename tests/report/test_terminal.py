import shlex
from pathlib import Path

import pytest
from made_results import count, finding, place, results

from difftest.report import terminal

REPORT = Path("my out/index.html")
TARGETS = [f"torch.mode{number}" for number in range(16)]


def shown(capsys, made, everything=False):
    terminal.show(made, REPORT, everything)
    return "".join(capsys.readouterr()).splitlines()


def many(new, known, ops=5):
    counts = [count(place(target), op=f"op{n}") for target in TARGETS for n in range(ops)]
    findings = [
        finding(place(TARGETS[0]), id=f"{n:08x}", op=f"op{n % ops}", known=n >= new)
        for n in range(new + known)
    ]
    return results(*counts, *findings, notes=[f"Note {n}." for n in range(30)])


@pytest.mark.parametrize("ops", [5, 200])
@pytest.mark.parametrize(("new", "known"), [(0, 300), (1, 300), (2, 0), (9, 9), (300, 300)])
def test_it_fits_in_sixty_lines_and_counts_what_it_leaves(capsys, new, known, ops):
    lines = shown(capsys, many(new, known, ops))
    assert len(lines) <= terminal.MAX_LINES
    listed = sum("(new)" in line for line in lines)
    assert listed == new or f"… and {new - listed} more are new." in lines
    assert any(line.startswith("  expected") for line in lines) == bool(new)
    assert any(f"Causes: {new} new" in line and f" {known} known." in line for line in lines)


def test_all_shows_every_cause_op_and_note(capsys):
    text = "\n".join(shown(capsys, many(30, 30, 200), everything=True))
    assert (text.count("  expected"), text.count("note: ")) == (60, 30)
    assert "op199" in text and "more are" not in text


def test_the_grid_tells_known_from_new_in_whole_words(capsys):
    lines = shown(
        capsys,
        results(
            finding(id="0000000a", op="a"),
            finding(id="0000000b", op="b", known=True),
            count(op="c"),
            count(op="d", verdict="inconsistent"),
            count(place("torch.vmap"), op="a", verdict="unsupported"),
        ),
    )
    head, eager, vmap = (line.split() for line in lines[1:4])
    assert dict(zip(head, eager[1:], strict=True)) == {
        "a": "NEW",
        "b": "known",
        "c": "ok",
        "d": "inconsistent",
    }
    assert "unsupported" in vmap and lines[3].count("not run") == 3


def test_a_new_fault_of_another_op_does_not_pass_for_known(capsys):
    made = results(finding(op="inner"))
    counts = [c.model_copy(update={"op": "outer"}) for c in made.counts]
    made = results(*counts).model_copy(update={"findings": made.findings})
    assert shown(capsys, made)[2].split() == ["torch.eager", "NEW"]


def test_the_next_commands_can_be_pasted(capsys):
    made = results(finding(), baseline="ci/known faults.yaml")
    lines = shown(capsys, made)
    commands = [shlex.split(line[len("Next: ") :], comments=True) for line in lines[-4:-1]]
    assert commands == [
        ["difftest", "issue", "my out", made.causes[0].id],
        ["difftest", "baseline", "my out", "--baseline", "ci/known faults.yaml"],
        ["difftest", "report", "my out", "--show", "all"],
    ]
