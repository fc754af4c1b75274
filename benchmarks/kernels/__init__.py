"""Fused kernels as people write them, each right and with planted faults."""
