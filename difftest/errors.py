"""The errors that users see, each with its exit status."""

from collections.abc import Iterable
from difflib import get_close_matches

from difftest.escape import visible


class DifftestError(Exception):
    """A problem that is told to the user in words, never as a traceback."""

    exit_status = 3

    def __str__(self) -> str:
        """It may quote a user's file or exception, which must not steer a terminal."""
        return visible(super().__str__())


class InputError(DifftestError):
    """A bad command or file. The message names the file, the line and the cause."""

    exit_status = 2

    def __init__(self, *args: object, where: str = "") -> None:
        super().__init__(*args)
        self.where = where  # the one line that is at fault, if there is one


class IncompleteError(DifftestError):
    """Something that was asked for could not run."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or the choices."""
    choices = sorted(set(known))
    if close := get_close_matches(word, choices, n=1):
        return f"Did you mean {close[0]!r}?"
    if 0 < len(choices) <= 20:
        return f"The choices are {', '.join(choices)}."
    return "Check the spelling."
