"""The models. Each function gives one with its inputs, in a dtype and perhaps with a plant."""

import os
from contextlib import suppress

os.environ.setdefault("USE_TF", "0")


def _torchvision():
    """Its compiled ops load only beside the CUDA build of PyTorch, and none is used here."""
    import torch

    for name in "nms", "qnms":
        with suppress(RuntimeError):
            torch.library.define(f"torchvision::{name}", "(Tensor a, Tensor b, float c) -> Tensor")


def distilgpt2(dtype, plant=None):
    import torch

    _torchvision()
    from transformers import AutoModelForCausalLM

    from .faults_in_torch import planted

    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")
    model = model.to(getattr(torch, dtype)).train()
    if plant:
        planted(model, "transformer.h.3.mlp.c_proj", plant)
    tokens = torch.randint(model.config.vocab_size, (1, 32))
    return model, {"input_ids": tokens, "labels": tokens}


def resnet18(dtype, plant=None):
    import torch

    _torchvision()
    import timm

    from .faults_in_torch import planted

    torch.manual_seed(0)
    model = timm.create_model("resnet18.a1_in1k", pretrained=True).to(getattr(torch, dtype))
    if plant:
        planted(model, "layer2.1.conv1", plant)
    side = 64 if plant else 224
    return model.train(), (torch.randn(2, 3, side, side).to(getattr(torch, dtype)),)


def flax_transformer(dtype, plant=None):
    import jax
    from flax import linen as nn

    kinds = {"dtype": dtype, "param_dtype": dtype}

    class Transformer(nn.Module):
        @nn.compact
        def __call__(self, tokens):
            embed = nn.Embed(100, 32, **kinds)
            x, mask = embed(tokens), nn.make_causal_mask(tokens)
            for layer in range(2):
                attend = nn.MultiHeadAttention(4, dropout_rate=0.1, deterministic=False, **kinds)
                x += attend(nn.LayerNorm(**kinds)(x), mask=mask)
                hidden = nn.Dense(64, **kinds)(nn.RMSNorm(**kinds)(x))
                hidden = plant.fn(hidden) if plant and layer else hidden
                x += nn.Dropout(0.1, deterministic=False)(nn.Dense(32, **kinds)(nn.gelu(hidden)))
            return nn.log_softmax(embed.attend(nn.LayerNorm(**kinds)(x)))

    key, model = jax.random.key(0), Transformer()
    tokens = jax.random.randint(key, (2, 16), 0, 100)

    def loss(params, tokens):
        logs = model.apply(params, tokens, rngs={"dropout": key})
        return -jax.numpy.take_along_axis(logs, tokens[..., None], -1).mean()

    return loss, (model.init(key, tokens), tokens)


def equinox_transformer(dtype, plant=None):
    import equinox as eqx
    import jax

    class Block(eqx.Module):
        norm: eqx.nn.LayerNorm
        attention: eqx.nn.MultiheadAttention
        mlp: eqx.nn.MLP

        def __call__(self, x):
            y = jax.vmap(self.norm)(x)
            x += self.attention(y, y, y)
            return x + jax.vmap(self.mlp)(plant.fn(x) if plant else x)

    keys = jax.random.split(jax.random.key(0), 3)
    block = Block(
        eqx.nn.LayerNorm(32, dtype=dtype),
        eqx.nn.MultiheadAttention(4, 32, dtype=dtype, key=keys[0]),
        eqx.nn.MLP(32, 32, 64, 1, dtype=dtype, key=keys[1]),
    )
    return block, (jax.random.normal(keys[2], (16, 32), dtype),)


SUBJECTS = {fn.__name__: fn for fn in (distilgpt2, resnet18, flax_transformer, equinox_transformer)}
