import kernels
import pytest


@pytest.fixture(scope="session")
def whole(tmp_path_factory):
    """A folder of three ops, and the results of one plain run of them."""
    folder = tmp_path_factory.mktemp("whole") / "my café"
    kernels.plant(folder, a_max="ties", b_max="", c_max="")
    done, results = kernels.run(folder, "whole")
    assert done.returncode == 1, done.stderr
    assert [(finding.op, finding.trigger) for finding in results.findings] == [("a_max", "tie")]
    return folder, results


@pytest.fixture(scope="session")
def bare(tmp_path_factory):
    """An interpreter with difftest and no framework."""
    folder = tmp_path_factory.mktemp("bare")
    return kernels.python_without(folder, "tensorflow", "torch", "jax", "paddle")
