import harness
import pytest


@pytest.fixture(scope="session")
def torch():
    harness.installation("torch")
    torch = pytest.importorskip("torch")
    torch.set_num_threads(1)
    return torch


@pytest.fixture(scope="session")
def jax():
    harness.installation("jax")
    return pytest.importorskip("jax")


@pytest.fixture(autouse=True)
def _no_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def net(torch):
    """Makes a model of two linear layers, with `between(x)` between them."""

    class Net(torch.nn.Module):
        def __init__(self, between):
            super().__init__()
            self.first, self.last = torch.nn.Linear(4, 6), torch.nn.Linear(6, 3)
            self.between = between

        def forward(self, x):
            return self.last(self.between(self.first(x)))

    def make(between):
        torch.manual_seed(0)
        return Net(between), (torch.randn(2, 5, 4),)

    return make
