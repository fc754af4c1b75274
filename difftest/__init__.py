"""Checks the gradients of deep-learning frameworks against a NumPy reference."""

__version__ = "0.1.0"
