"""The instructions that frameworks may use here. A fault may show only with or without some."""

import os
import platform
from contextlib import suppress
from functools import cache
from pathlib import Path

# Those by which the frameworks choose kernels, each beyond the one before it.
_X86 = ("avx2", "avx512f", "avx512_bf16", "avx512_fp16", "amx_tile")
_ARM = ("sve", "bf16")
_CAPS = ("ATEN_CPU_CAPABILITY", "ONEDNN_MAX_CPU_ISA", "DNNL_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS")
_SETTINGS = (*_CAPS, "XLA_FLAGS", "TF_ENABLE_ONEDNN_OPTS")


def features() -> str:
    """Such as "x86_64 avx2 avx512f". A variable that holds a framework to AVX2 holds for all."""
    held = any("avx2" in os.environ.get(name, "").lower() for name in _SETTINGS)
    usable = _X86[:1] if held else (*_X86, *_ARM)
    return " ".join([platform.machine(), *(name for name in usable if name in _flags())])


@cache
def _flags() -> frozenset[str]:
    with suppress(OSError):  # only Linux tells
        return frozenset(Path("/proc/cpuinfo").read_text(errors="replace").split())
    return frozenset()


def settings() -> dict[str, str]:
    """The variables by which a worker chose its kernels."""
    return {name: os.environ[name] for name in _SETTINGS if name in os.environ}
