"""Every rule, by name."""

from . import layers, right, wrong

WRONG = (*wrong.WRONG, *layers.WRONG)
RIGHT = (*right.RIGHT, *layers.RIGHT)
RULES = {rule.name: rule for rule in (*WRONG, *RIGHT)}
