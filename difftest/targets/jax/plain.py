"""Short repros in JAX."""

from difftest.derivatives import FORWARD, HVP, JVP, VJP
from difftest.targets.model import Port
from difftest.targets.scene import Plain, Scene


def _tensor(values: str, port: Port) -> str:
    return f"jnp.array({values}, jnp.{port.dtype})"


def write(transform: str, s: Scene) -> Plain:
    h = s.h
    seeds = {"g": s.cotangent(_tensor)} if "cotangents" in s.seeds else {}
    seeds |= {"v": s.tangents(_tensor)} if "tangents" in s.seeds else {}
    g, v = (name if transform else seeds.get(name) for name in "gv")
    gradient = f"jax.vjp({h.of_floats}, {h.wrt})[1]({g})"
    answer = {
        FORWARD: f"f({h.args})",
        VJP: gradient,
        JVP: f"jax.jvp({h.of_floats}, {s.wrt}, {v})[1]",
        HVP: f"jax.jvp(lambda {h.wrt}: {gradient}, {s.wrt}, {v})[1]",
    }[h.derivative]
    if transform:
        function = f"lambda {', '.join([h.args, *seeds])}: {answer}" if seeds else "f"
        answer = f"jax.{transform}({function})({', '.join([h.args, *seeds.values()])})"
    lines = [s.f, *s.tensors(_tensor)]
    wide = "64" in " ".join([*lines, answer])  # else float64 quietly becomes float32
    platform = "cuda" if h.device == "gpu" else "cpu"
    setup = [f'jax.config.update("jax_platforms", "{platform}")']
    setup += ['jax.config.update("jax_enable_x64", True)'] * wide
    return Plain([*setup, *lines], answer, "{}[1]" if transform == "vmap" else "{}")
