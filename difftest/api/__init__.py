"""Checks a Python callable, with no YAML."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from difftest.api import on_inputs
from difftest.api.options import Options
from difftest.errors import IncompleteError, InputError
from difftest.escape import one_line
from difftest.results.model import Results


class GradientError(AssertionError):
    """A new failing finding. `results` holds all that results.json would."""

    def __init__(self, results: Results, report: Path | None = None) -> None:
        from difftest.report import terminal  # a pass need not wait for it

        notes = (f"note: {one_line(note, 1000)}" for note in results.run.notes)
        super().__init__("\n".join([terminal.findings_as_text(results, report), *notes]))
        self.results = results


class GradientWarning(UserWarning):
    """Something was not shown, or the function does what its caller may not expect."""


class Keywords(TypedDict, total=False):
    inputs: Any
    reference: Callable[..., Any] | None
    reference_framework: str | None
    vary: bool
    magnitudes: Literal["ordinary", "all"] | None
    contiguous: bool | None
    fail_on: str | Sequence[str]
    baseline: str | Path | Literal[False] | None
    out: str | Path | None
    modes: str | Sequence[str]
    dtypes: str | Sequence[str]
    derivatives: str | Sequence[str]
    ways: str | Sequence[str]
    device: str | None
    draw: Mapping[str, str] | None
    seed: int | None
    signatures: int | None
    values: int | None


def assert_gradients(
    fn: Callable[..., Any],
    like: str | Path | None = None,
    framework: str | None = None,
    **keywords: Unpack[Keywords],
) -> Results:
    """As `check_gradients`, and raises GradientError for a finding that is not in the baseline."""
    __tracebackhide__ = True
    results, report = _checked(fn, like, framework, Options(**keywords))
    if results.exit_status:
        raise GradientError(results, report)
    return results


def check_gradients(
    fn: Callable[..., Any],
    like: str | Path | None = None,
    framework: str | None = None,
    **keywords: Unpack[Keywords],
) -> Results:
    """Checks the gradients of `fn` in this process.

    With `inputs`, it is checked on those, against `reference` or else its own numerical derivative.
    With `like` alone, it is checked on the generated cases of that op or spec file.
    Raises InputError for a bad argument, and IncompleteError if the checks could not run.
    """
    return _checked(fn, like, framework, Options(**keywords))[0]


def _checked(
    fn: Callable[..., Any], like: str | Path | None, framework: str | None, options: Options
) -> tuple[Results, Path | None]:
    __tracebackhide__ = True
    if not callable(fn):
        raise InputError(f"fn should be a function, not {fn!r:.60}.")
    if options.inputs is not None:
        results, told = on_inputs.check(fn, like, framework, options)
    elif like is None or framework is None:
        raise InputError("Give inputs=(…), or else both like= and framework=.")
    else:
        from difftest.api import like as like_op  # the whole runner, which inputs do not need

        request = options.request_for_op(framework)
        results, told = like_op.check(fn, str(like), framework, request, options.draw or {}), []
    report = None
    if options.out is not None:
        from difftest.report import folder  # its templates are slow to import

        report = folder.write(results, Path(options.out))
    if results.run.spec_faults:
        raise InputError("\n".join(results.run.spec_faults))
    if results.run.problems:
        raise IncompleteError("\n".join([*results.run.problems, *told]))
    for text in dict.fromkeys(told) if not results.exit_status else ():
        warnings.warn(text, GradientWarning, stacklevel=3)
    return results, report
