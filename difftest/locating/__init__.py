"""Finds where in a model the gradient goes wrong."""
