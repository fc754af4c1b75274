"""Compares a port with its reference, and finds where they part."""
