"""Instruments for the judge. They need no framework, once its answers are recorded."""
