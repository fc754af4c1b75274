import pytest
from made_results import count, finding, results

from difftest.report.page.grid import Grid


@pytest.mark.parametrize("known", [False, True])
def test_a_failure_that_is_filed_under_another_op_is_as_known_as_that_finding(known):
    run = results(count(verdict="wrong"), finding(op="multiply", known=known))
    cells = {row["name"]: "".join(row["cells"]).strip(".") for row in Grid(run).rows()}
    assert cells["max"] == cells["multiply"] and cells["max"].isupper() == known
