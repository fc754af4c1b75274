"""difftest verify, as a user calls it."""

from click.testing import CliRunner

from difftest.cli import main


def verify(line):
    return CliRunner().invoke(main, f"verify --signatures 1 {line}")


def test_jobs_do_not_change_the_output():
    alone, together = (verify(f"reduce_sum sqrt --jobs {jobs}") for jobs in (1, 2))
    assert alone.exit_code == together.exit_code == 0
    assert alone.output == together.output
    assert "Specs: 2 ok, 0 wrong, 0 unchecked." in alone.output


def test_a_wrong_spec_exits_2(write):
    write("np.sin(x)", "g")
    result = verify("mine.yaml")
    assert result.exit_code == 2
    assert "mine.yaml:6: `g` gives a wrong vjp." in result.output


def test_no_conclusive_check_exits_3(write):
    write("np.sin(x)", "g", rule={"valid": "False"})
    result = verify("mine.yaml")
    assert result.exit_code == 3
    assert "UNCHECKED" in result.output


def test_a_missing_dual_rule_is_reported_and_is_no_fault(write):
    write("special.j0(x)", "-g * special.j1(x)", elementwise=True)
    result = verify("mine.yaml")
    assert result.exit_code == 0
    assert "20 unsupported, hvp: no dual rule for j1" in result.output
    assert "hvp" not in verify("mine.yaml --derivative vjp").output


def test_an_unknown_op_exits_2():
    result = verify("reduce_mux")
    assert result.exit_code == 2
    assert "Did you mean 'reduce_max'?" in result.output
