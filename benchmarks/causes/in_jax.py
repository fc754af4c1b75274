"""Fixes for JAX 0.10."""

import os


def no_library_reductions() -> None:
    os.environ["XLA_FLAGS"] = "--xla_cpu_experimental_ynn_fusion_type="
