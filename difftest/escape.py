"""Keeping text from results as text, whatever it is written into."""

import re

# Controls, surrogates, what reorders a line, and the two characters that XML forbids.
_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$@#]|:(?=//)|(?<=www)\.")


def visible(text: str) -> str:
    """The text with control characters spelt out, except for newlines and tabs."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str, limit: int = 400) -> str:
    line = " ".join(visible(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def markdown(text: str) -> str:
    """For a table cell, or for anywhere in a line but its start."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
