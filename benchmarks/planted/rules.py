"""Every rule, by name."""

from .right import RIGHT
from .wrong import WRONG

RULES = {rule.name: rule for rule in (*WRONG, *RIGHT)}
