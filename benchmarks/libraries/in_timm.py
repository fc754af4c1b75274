"""Activations, plain and with backward passes that save memory."""

import runpy
from collections.abc import Iterator

import torch

from . import FOLDER, Use

DTYPES = ("float64", "float32", "bfloat16", "float16")
_NAMES = "swish mish sigmoid tanh hard_swish hard_sigmoid hard_mish gelu gelu_tanh quick_gelu"

# The package itself would import torchvision.
_PLAIN, _SAVING = (
    runpy.run_path(str(FOLDER / f"timm/layers/{name}.py"))
    for name in ("activations", "activations_me")
)


def uses(dtype: str) -> Iterator[Use]:
    torch.manual_seed(0)
    inputs = (torch.randn(6, 40).to(getattr(torch, dtype)),)
    for name in _NAMES.split():
        yield Use(name, _PLAIN[name], inputs)
        if saving := _SAVING.get(f"{name}_me"):
            yield Use(f"{name}_me", saving, inputs)
            yield Use(f"{name}_me_against_plain", saving, inputs, {"reference": _PLAIN[name]})
