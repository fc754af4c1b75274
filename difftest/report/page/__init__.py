"""The HTML report's template, styles and scripts, and the data that they show."""

from typing import Any

Json = dict[str, Any]
