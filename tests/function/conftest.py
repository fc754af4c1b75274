import harness
import pytest


@pytest.fixture(scope="session")
def torch():
    harness.installation("torch")
    torch = pytest.importorskip("torch")
    torch.set_num_threads(1)  # threads that wait for a busy core make small ops slow
    return torch


@pytest.fixture(autouse=True)
def _no_project(tmp_path, monkeypatch):
    """So that neither this project's baseline nor its settings apply."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def randn(torch):
    torch.manual_seed(0)
    return lambda *shape, dtype="float32": torch.randn(shape).to(getattr(torch, dtype))


@pytest.fixture(scope="session")
def kernel(torch):
    """Makes a custom function. `backward` takes the cotangent, and then the inputs."""

    def make(forward, backward):
        class Kernel(torch.autograd.Function):
            @staticmethod
            def forward(ctx, *inputs):
                ctx.save_for_backward(*inputs)
                return forward(*inputs)

            @staticmethod
            def backward(ctx, g):
                return backward(g, *ctx.saved_tensors)

        return Kernel.apply

    return make
