"""The keys of a spec file."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from difftest.program.text import Printer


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


Code = Annotated[str, BeforeValidator(_as_code)]
Words = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
Derivative = Literal["vjp", "jvp", "hvp"]


class Keys(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class RuleKeys(Keys):
    imports: Words = Field((), alias="import")
    valid: Code | None = None
    forward: Code | None = None
    intermediates: Code | None = None
    inline: Code | None = None
    vjp: dict[str, Code] | None = None
    jvp: Code | None = None
    hvp: dict[str, Code] | None = None


class SpellingKeys(Keys):
    name: str | None = None
    imports: Words = Field((), alias="import")
    call: Code
    when: Code | None = None
    scalars: Words = ()
    tensors: Words = ()


class ConventionKeys(RuleKeys):
    name: str
    framework: Words
    spelling: Words = ()
    source: str


class Limit(Keys):
    """Why something is `unsupported`. An empty list means all.

    With `message`, it is a deliberate refusal, known by the exception's text. Without, the checks
    are not run.
    """

    reason: str
    targets: Words = ()  # globs
    ops: Words = ()
    spellings: Words = ()
    derivatives: Words = ()
    dtypes: Words = ()
    devices: Words = ()
    options: Words = ()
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
    args: dict[str, Any]
    program: Code | None = None
    out: Any = None
    cotangent: Any = None
    grads: dict[str, Any] = {}


class SpecKeys(Keys):
    op: str
    extends: str | None = None
    doc: str | None = None
    elementwise: bool | None = None
    exact: bool | None = None
    normwise: bool | None = None
    skips_nan: bool | None = None
    effort: Annotated[float, Field(gt=0, le=1000)] | None = None
    tensors: dict[str, Literal["float", "index", "mask", "any"]] | None = None
    draw: dict[str, Code] | None = None
    reference: RuleKeys | None = None
    program: Code | None = None
    calls: dict[str, Annotated[tuple[SpellingKeys, ...], BeforeValidator(_as_spellings)]] | None = (
        None
    )
    derivatives: Annotated[tuple[Derivative, ...], BeforeValidator(_as_list)] | None = None
    vmap: bool | None = None
    conventions: tuple[ConventionKeys, ...] | None = None
    limits: tuple[Limit, ...] | None = None
    examples: tuple[ExampleKeys, ...] | None = None
