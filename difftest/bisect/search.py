"""Chooses which releases to try. Each costs a download, and any may be unable to run."""

from collections.abc import Callable, Sequence

from difftest.results.dating import State

StateOf = Callable[[str], State]


def find_edge(outwards: Sequence[str], state: StateOf) -> None:
    """Tries versions until the last that fails has its neighbour tried. The first one fails."""
    failing, unable = 0, len(outwards)
    for at in _doubling(len(outwards)):
        if (found := state(outwards[at])) == State.RIGHT:
            _between(outwards[failing : at + 1], state)
            return
        failing, unable = (
            (at, len(outwards)) if found == State.FAILS else (failing, min(unable, at))
        )
    # None is known to be right, so the search is for how far the repro runs.
    while unable - failing > 1:
        at = (failing + unable) // 2
        if (found := state(outwards[at])) == State.RIGHT:
            _between(outwards[failing : at + 1], state)
            return
        failing, unable = (at, unable) if found == State.FAILS else (failing, at)
    if (rest := outwards[unable + 1 :]) and state(rest[0]) == State.FAILS:
        find_edge(rest, state)  # it was one release that was broken


def _doubling(count: int) -> list[int]:
    """Near ones first: the further away, the less likely that a repro runs at all."""
    return sorted({min(2**n, count - 1) for n in range(count.bit_length() + 1)})


def _between(versions: Sequence[str], state: StateOf) -> None:
    """The first fails, and the last is right."""
    left = list(versions)
    while len(left) > 2:
        at = len(left) // 2
        left = {
            State.FAILS: left[at:],
            State.RIGHT: left[: at + 1],
            State.CANNOT_RUN: left[:at] + left[at + 1 :],
        }[state(left[at])]
