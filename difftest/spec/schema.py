"""The keys of a spec file."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from difftest.derivatives import WORDS
from difftest.program.text import Printer
from difftest.verdicts import DEVICES
from difftest.ways import WORDS as WAY_WORDS


def _as_code(value: Any) -> Any:
    """YAML reads `2`, `true` and `[2, 3]` as values, but here each is an expression."""
    if isinstance(value, dict):
        raise ValueError("should be one expression. Put quotes around one that holds ': '.")
    if isinstance(value, list):
        return f"[{', '.join(map(_as_code, value))}]"
    return value if isinstance(value, str) else Printer().literal(value)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_spellings(value: Any) -> Any:
    return [{"call": item} if isinstance(item, str) else item for item in _as_list(value)]


def _each(kind: Any) -> BeforeValidator:
    """A list, or its one item."""
    return BeforeValidator(_as_list, json_schema_input_type=kind | list[kind])


Code = Annotated[
    str, BeforeValidator(_as_code, json_schema_input_type=str | float | bool | list[Any] | None)
]
Words = Annotated[tuple[str, ...], _each(str)]
DerivativeWord = Literal[WORDS]  # type: ignore[valid-type]
DeviceWord = Literal[DEVICES]  # type: ignore[valid-type]
WayWord = Literal[WAY_WORDS]  # type: ignore[valid-type]
WayWords = Annotated[tuple[WayWord, ...], _each(WayWord)]


class Keys(BaseModel):
    """The string under each key is what an editor shows for it."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class RuleKeys(Keys):
    """What an op computes, as NumPy expressions."""

    imports: Words = Field((), alias="import")
    """Installed modules, or .py files beside the spec."""
    valid: Code | None = None
    """Whether the input is valid. If not, the verdict is undefined."""
    size: Code | None = None
    """The number of elements in the output, so that one too large is refused unmade."""
    forward: Code | None = None
    """The output, or a tuple of them."""
    chosen: Code | None = None
    """For a random op: its choice, read off the `out` that it gave. Other lines call it chosen."""
    intermediates: Code | None = None
    """Sizes that any way to compute it passes through. Out of range, the verdict is undefined."""
    amplifies: Code | None = None
    """The factor on a rounding inside the op. An error that it explains is only imprecise."""
    cancels: Code | None = None
    """The size of the terms that a derivative of this `order` subtracts, for seeds of one."""
    inline: Code | None = None
    """Control flow, in place of forward and vjp."""
    vjp: dict[str, Code] | None = None
    """Optional. Each float parameter's gradient, from the cotangent g and the output out."""
    jvp: Code | None = None
    """Optional. The tangents are t_NAME."""
    hvp: dict[str, Code] | None = None
    """Optional. The change of each vjp along the tangents t_NAME, with g fixed."""


class SpellingKeys(Keys):
    """One native way to call the op."""

    name: str | None = None
    """By default the function called. It is part of a finding's id."""
    imports: Words = Field((), alias="import")
    """Installed modules, or .py files beside the spec."""
    call: Code
    """An expression over the op's parameters."""
    native: Words = ()
    """The framework's own names for it, where the name and the call do not show them."""
    when: Code | None = None
    """Whether it takes these arguments."""
    overlaps: Code | None = None
    """Whether elements of its result share memory. Such a result is never changed in place."""
    devices: Annotated[tuple[DeviceWord, ...], _each(DeviceWord)] = ()
    """Where it exists. By default everywhere."""
    context: Code | None = None
    """A context manager around the call and its derivatives, such as one that picks a backend."""
    scalars: Words = ()
    """Tensor parameters that also take a Python number."""
    tensors: Words = ()
    """Integer attributes that also take a tensor."""


class ConventionKeys(RuleKeys):
    """A framework's documented behaviour, as the parts of the reference that it changes."""

    name: str
    framework: Words
    spelling: Words = ()
    source: str
    """Where the framework documents it."""
    situation: str = "a documented case"
    """For the Conventions page: the input on which it differs from the reference."""
    otherwise: str = "what the spec says"
    """For that page too: what the reference does there."""


class ComplexKeys(Keys):
    """How the op takes complex numbers. Its derivatives follow from its forward."""

    tensors: Words
    """The parameters that may be complex."""
    only: bool = False
    """Whether they must be."""
    valid: Code | None = None
    """In place of the reference's."""
    forward: Code | None = None
    """In place of the reference's."""
    cancels: Code | None = None
    """The size of the terms that a derivative subtracts, for seeds of one."""


def _as_complex_keys(value: Any) -> Any:
    return value if isinstance(value, dict) else {"tensors": value}


Complex = Annotated[
    ComplexKeys,
    BeforeValidator(_as_complex_keys, json_schema_input_type=str | list[str] | ComplexKeys),
]


class Limit(Keys):
    """Why something is `unsupported`. An empty list means all.

    With `message`, it is a deliberate refusal, known by the exception's text. Without, the checks
    are not run.
    """

    reason: str
    source: str = ""  # where it is documented, or how it is known. A `message` is its own source
    targets: Words = ()  # globs
    ops: Words = ()
    spellings: Words = ()
    derivatives: Words = ()
    dtypes: Words = ()
    devices: Words = ()
    options: Words = ()  # all of them
    ways: WayWords = ()  # any of them
    as_in_eager: bool = False  # in another mode, only if the first raises on the same case
    own_calls: bool = False  # only where a call is a user's, and not the catalogue's
    larger_than: int = 0  # elements in some input
    message: str | None = None  # a regular expression

    @field_validator("message")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            re.compile(pattern or "")
        except re.error as error:
            raise ValueError(f"is not a regular expression: {error}.") from None
        return pattern


class ExampleKeys(Keys):
    """Worked out independently, so it checks the reference too."""

    args: dict[str, Any]
    program: Code | None = None
    out: Any = None
    cotangent: Any = None
    """Ones by default."""
    grads: dict[str, Any] = {}


Spellings = Annotated[
    tuple[SpellingKeys, ...],
    BeforeValidator(
        _as_spellings, json_schema_input_type=str | SpellingKeys | list[str | SpellingKeys]
    ),
]


class SpecKeys(Keys):
    """What an op computes, how to draw its arguments, and how each framework spells it."""

    op: str
    """The name and parameters, as in reduce_max(x, axis=None)."""
    extends: str | None = None
    """An op to start from. A key given here replaces the parent's, and draw merges by name."""
    doc: str | None = None
    elementwise: bool | None = None
    """Each output element depends only on the same element of the broadcast inputs."""
    exact: bool | None = None
    """It only moves and selects values, so it never rounds."""
    normwise: bool | None = None
    """It is accurate only relative to its tensors' largest elements, as linear algebra is."""
    out_of_range: str | None = None
    """For the Conventions page: what it does with an index out of range, if that is valid."""
    skips_nan: bool | None = None
    """It has a derivative beside a NaN, as nansum has."""
    maskable: Words | None = None
    """The parameters in which -inf masks an element out, as in the logits of a softmax."""
    effort: Annotated[float, Field(gt=0, le=1000)] | None = None
    """Multiplies the number of signatures."""
    tensors: dict[str, Literal["float", "index", "mask", "any"]] | None = None
    """The kind of a parameter, where draw and vjp do not show it."""
    draw: dict[str, Code] | None = None
    """A generator for each argument, such as floats(shapes()). A line may use those above it."""
    reference: RuleKeys | None = None
    complex: Complex | None = None
    """The parameters that may be complex too, and what is different then."""
    program: Code | None = None
    """A composition of other ops, in place of reference. With calls, it is their truth."""
    calls: dict[str, Spellings] | None = None
    """By framework: one expression, or a list of spellings."""
    aliases: dict[str, Spellings] | None = None
    """Further spellings, which run only where they are named, and in a nightly run."""
    derivatives: Annotated[tuple[DerivativeWord, ...], _each(DerivativeWord)] | None = None
    """Your own calls are checked for vjp, unless this asks for more."""
    ways: WayWords | None = None
    """Your own calls get only the ways that any op must survive, unless this names others."""
    vmap: bool | None = None
    """Whether your own calls are checked under vmap."""
    conventions: tuple[ConventionKeys, ...] | None = None
    limits: tuple[Limit, ...] | None = None
    examples: tuple[ExampleKeys, ...] | None = None
