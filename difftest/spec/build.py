"""One file's keys, and its parent, to a Spec."""

import ast
import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from difftest.derivatives import Derivative
from difftest.errors import InputError, suggest
from difftest.program.nodes import ProgramError
from difftest.program.parse import NUMBERS, parse, parse_literal
from difftest.spec.expression import Expression, Import, SpecError
from difftest.spec.model import (
    OPERATOR,
    USER,
    ComplexForm,
    Convention,
    Example,
    Rule,
    Spec,
    Spelling,
)
from difftest.spec.schema import ComplexKeys, RuleKeys, SpecKeys, SpellingKeys
from difftest.syntax import parse_module
from difftest.yamlfile import Document, Keys

RESERVED = frozenset({"g", "out", "tape", "np", "tf", "torch", "jax", "jnp", "lax", "paddle"})

# The words of `draw` that make a tensor, and so tell what kind of parameter a line draws.
TENSOR_WORDS = {
    "floats": "float",
    "matrices": "float",
    "distributions": "float",
    "positions": "index",
    "segment_ids": "index",
    "masks": "mask",
}

_PLAIN = (
    "doc",
    "maskable",
    "out_of_range",
    "elementwise",
    "exact",
    "normwise",
    "skips_nan",
    "derivatives",
    "ways",
    "vmap",
    "limits",
)
_INHERITED = (
    *_PLAIN,
    *("tensors", "draw", "rule", "program", "calls", "own_calls", "conventions", "examples"),
    "complex",
)


def read_header(text: str, where: str) -> tuple[str, tuple[str, ...], dict[str, Any]]:
    """The name, parameters and defaults in `reduce_max(x, axis=None)`."""
    try:
        (function,) = parse_module(f"def {text.strip()}: pass").body
        assert isinstance(function, ast.FunctionDef)
        given = function.args
        assert not (given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs)
        params = tuple(arg.arg for arg in given.args)
        assert len(set(params)) == len(params)
        values = [parse_literal(ast.unparse(default)) for default in given.defaults]
    except (SyntaxError, ValueError, AssertionError, InputError, RecursionError, MemoryError):
        raise SpecError(
            f"{where}: op should read like `name(x, axis=None)`, with literal defaults, "
            f"not {text[:200]!r}."
        ) from None
    return function.name, params, dict(zip(params[::-1], values[::-1], strict=False))


class Builder:
    def __init__(self, document: Document, keys: SpecKeys, builtin: bool) -> None:
        self.document, self.keys, self.builtin = document, keys, builtin
        self.problems: list[str] = []

    def build(self, parent: Spec | None) -> Spec:
        """The spec, or one error that lists every mistake."""
        keys, path, where = self.keys, self.document.path, self.document.where("op")
        name, params, defaults = read_header(keys.op, where)
        family = path.resolve().parent.name if self.builtin else USER
        inherited = {key: getattr(parent, key) for key in _INHERITED} if parent else {}
        spec = Spec(name, family, path, where, keys.op.strip(), params, defaults, **inherited)
        spec = replace(spec, **self._given(spec))
        spec = replace(spec, tensors=_tensor_kinds(spec, keys.tensors or {}, parent))
        if spec.rule and (keys.reference.vjp is None if keys.reference else spec.rule.vjp_from):
            conventions = (replace(c, rule=with_vjp(spec, c.rule)) for c in spec.conventions)
            spec = replace(spec, rule=with_vjp(spec, spec.rule), conventions=tuple(conventions))
        self.problems += self._mistakes(spec)
        if self.problems:
            raise SpecError("\n".join(self.problems))
        return spec

    def _given(self, spec: Spec) -> dict[str, Any]:
        keys = self.keys
        plain = (*_PLAIN, "effort")
        given = {key: getattr(keys, key) for key in plain if getattr(keys, key) is not None}
        if keys.derivatives is not None:
            given["derivatives"] = tuple(map(Derivative, keys.derivatives))
        given["draw"] = _merge_draws(spec.draw, self._codes(keys.draw or {}, "draw"))
        if keys.reference:
            given |= {"rule": self._rule(keys.reference, Rule(), "reference"), "program": None}
        if keys.program:
            given |= {"program": self._program(keys.program), "rule": None}
            given |= {"calls": {}, "own_calls": False}
        if keys.calls is not None:
            given["calls"] = {
                framework: self.spellings(spellings, "calls", framework)
                for framework, spellings in keys.calls.items()
            }
            # What the parent says of the frameworks' own calls does not excuse these.
            given = {"conventions": (), "limits": ()} | given
            given["own_calls"] = bool(keys.calls) and not self.builtin
        if keys.aliases:
            given["calls"] = self._with_aliases(given.get("calls", spec.calls), keys.aliases)
        if keys.conventions is not None:
            base = given.get("rule") or spec.rule or Rule()
            given["conventions"] = tuple(
                Convention(
                    *(c.name, c.framework, c.spelling, c.source),
                    self._rule(c, base, "conventions", n),
                    c.situation,
                    c.otherwise,
                )
                for n, c in enumerate(keys.conventions)
            )
        if keys.complex:
            given["complex"] = self._complex(keys.complex, given.get("rule") or spec.rule or Rule())
        elif spec.complex and (keys.reference or keys.program or given.get("own_calls")):
            # A kernel need not take complex numbers because the op that it is like does.
            given["complex"] = spec.complex if spec.complex.only and not keys.reference else None
        if keys.examples is not None:
            given["examples"] = tuple(
                Example(self.document.where("examples", n), **dict(example))
                for n, example in enumerate(keys.examples)
            )
        else:
            given["examples"] = tuple(e for e in spec.examples if _fits(e, spec, keys))
        return given

    def _code(self, text: str, *at: str | int) -> Expression:
        expression = Expression(text.strip(), self.document.where(*at))
        try:
            _ = expression.code
        except (SpecError, SyntaxError) as error:
            self.problems.append(str(error))
            return Expression("None", expression.where)
        return expression

    def _program(self, text: str) -> Expression:
        where = self.document.where("program")
        try:
            parse(text)
        except ProgramError as error:
            self.problems.append(f"{where}: {error}")
        return Expression(text.strip(), where)

    def _codes(self, texts: Mapping[str, str], *at: str | int) -> dict[str, Expression]:
        return {name: self._code(text, *at, name) for name, text in texts.items()}

    def _imports(self, modules: tuple[str, ...], at: Keys) -> tuple[Import, ...]:
        where = self.document.where(*at, "import")
        for module in modules:
            if module.endswith(".py") or not all(map(str.isidentifier, module.split("."))):
                self.problems.append(f"{where}: import takes a module's name, not {module!r}.")
        return tuple(Import(m, self.document.path.resolve().parent, where) for m in modules)

    def _rule(self, keys: RuleKeys, base: Rule, *at: str | int) -> Rule:
        given: dict[str, Any] = {"imports": base.imports + self._imports(keys.imports, at)}
        if keys.vjp is not None or keys.forward:
            given |= {"jvp": None, "hvp": {}} | ({"size": None} if keys.forward else {})
            if base.vjp_from:  # it was the slope of another function
                given |= {"vjp": {}, "vjp_from": None}
        for key in (
            "valid",
            "size",
            "forward",
            "chosen",
            "intermediates",
            "amplifies",
            "cancels",
            "inline",
            "jvp",
        ):
            if (text := getattr(keys, key)) is not None:
                given[key] = self._code(text, *at, key)
        for key in ("vjp", "hvp"):
            if (texts := getattr(keys, key)) is not None:
                given[key] = self._codes(texts, *at, key)
        rule = replace(base, **given)
        if not (rule.forward or rule.inline):
            self.problems.append(f"{self.document.where(*at)}: the key 'forward' is missing.")
        return rule

    def _complex(self, keys: ComplexKeys, real: Rule) -> ComplexForm:
        lines: dict[str, Any] = {"valid": real.valid, "forward": real.forward, "cancels": None}
        for key in lines:
            if (text := getattr(keys, key)) is not None:
                lines[key] = self._code(text, "complex", key)
        rule = Rule(real.imports, intermediates=real.intermediates, **lines)
        return ComplexForm(keys.tensors, rule, keys.only)

    def spellings(self, every: Sequence[SpellingKeys], *at: str) -> tuple[Spelling, ...]:
        return tuple(self._spelling(keys, (*at, number)) for number, keys in enumerate(every))

    def _with_aliases(
        self, calls: Mapping[str, tuple[Spelling, ...]], keys: Mapping[str, Sequence[SpellingKeys]]
    ) -> dict[str, tuple[Spelling, ...]]:
        if self.keys.calls is None:
            where = self.document.where("aliases")
            self.problems.append(f"{where}: aliases go beside `calls`. Move the first one there.")
        added = {
            name: tuple(replace(s, is_alias=True) for s in self.spellings(every, "aliases", name))
            for name, every in keys.items()
        }
        return {name: (*calls.get(name, ()), *added.get(name, ())) for name in (*calls, *added)}

    def _spelling(self, keys: SpellingKeys, at: Keys) -> Spelling:
        call = self._code(keys.call, *at, "call")
        when = self._code(keys.when, *at, "when") if keys.when else None
        name = keys.name or _name_of(call)
        imports = self._imports(keys.imports, at)
        context = self._code(keys.context, *at, "context") if keys.context else None
        return Spelling(
            name,
            call,
            when,
            imports,
            keys.scalars,
            keys.tensors,
            keys.devices,
            context,
            keys.native,
            overlaps=self._code(keys.overlaps, *at, "overlaps") if keys.overlaps else None,
        )

    def _mistakes(self, spec: Spec) -> Iterator[str]:
        where, keys = self.document.where, self.keys
        if keys.program and keys.reference:
            yield f"{where('program')}: a spec's truth is a program or a reference, not both."
        elif not spec.program:
            for key, value in ("reference", spec.rule), ("calls", spec.calls):
                if not value:
                    yield f"{spec.where}: the key {key!r} is missing. Add it, extends or program."
        for name in dict.fromkeys((*spec.params, *spec.draw)):
            is_attribute = name in spec.defaults and name not in spec.tensors
            if (
                name in RESERVED
                or (name in NUMBERS and not is_attribute)
                or keyword.iskeyword(name)
            ):
                at = spec.draw[name].where if name in spec.draw else spec.where
                yield f"{at}: the name {name!r} is reserved. Choose another."
        for name in spec.params:
            if name not in spec.draw and name not in spec.defaults:
                yield f"{where('draw')}: {name!r} has no default, so draw needs a line for it."
        for name in keys.draw or ():
            used = name in spec.params or name == "within"
            if not used and not any(name in other.names for other in spec.draw.values()):
                yield f"{where('draw', name)}: nothing uses {name!r}. {suggest(name, spec.params)}"
        floats = {"maskable": keys.maskable, "complex": keys.complex and keys.complex.tensors}
        for key, name in ((key, name) for key, names in floats.items() for name in names or ()):
            if spec.tensors.get(name) != "float":
                yield f"{where(key)}: {name!r} is no float tensor. {suggest(name, spec.tensors)}"
        if spec.complex and not (spec.program or spec.complex.rule.forward):
            yield f"{where('complex')}: complex needs a `forward`, here or in the reference."
        rules = [spec.rule, *(c.rule for c in spec.conventions)] if spec.rule else []
        for name, line in {
            n: e for r in rules for n, e in (*r.vjp.items(), *r.hvp.items())
        }.items():
            if name not in spec.params:
                yield f"{line.where}: {name!r} is no parameter. {suggest(name, spec.params)}"
        for framework, spellings in spec.calls.items():
            names = [spelling.name for spelling in spellings]
            for number, spelling in enumerate(spellings):
                if spelling.name in names[:number]:
                    yield (
                        f"{spelling.call.where}: two {framework} calls are named "
                        f"{spelling.name!r}. Give one a `name`."
                    )


def with_vjp(spec: Spec, rule: Rule) -> Rule:
    """Where it has none, each float parameter's line derives it from `forward`."""
    if rule.vjp or not (forward := rule.forward):
        return rule
    floats, lines = [name for name, kind in spec.tensors.items() if kind == "float"], {}
    for name in floats:
        params = ", ".join([name, *(f"{n}=held_still({n})" for n in floats if n != name)])
        function = f"lambda {params}: ({forward.text}\n)"
        lines[name] = f"vjp_of({function}, {name}, g, out, {spec.elementwise})"
    vjp = {name: Expression(text, forward.where) for name, text in lines.items()}
    return replace(rule, vjp=vjp, vjp_from=forward)


def _fits(example: Example, spec: Spec, keys: SpecKeys) -> bool:
    """Whether a parent's example still holds for a spec that extends it."""
    same_function = keys.program is None and keys.reference is None
    required = set(spec.params) - set(spec.defaults)
    return same_function and not example.program and required <= set(example.args) <= {*spec.params}


def _merge_draws(
    parent: Mapping[str, Expression], own: Mapping[str, Expression]
) -> dict[str, Expression]:
    """A line keeps its parent's place, and a new one goes above the first line that needs it."""
    merged, ordered = {**parent, **own}, {}

    def place(name: str) -> None:
        for needed in own:
            if needed in merged[name].names and needed not in parent and needed not in placing:
                placing.add(needed)
                place(needed)
        ordered[name] = merged[name]

    placing: set[str] = set()
    for name in parent:
        place(name)
    return ordered | {name: line for name, line in own.items() if name not in ordered}


def _tensor_kinds(spec: Spec, declared: Mapping[str, str], parent: Spec | None) -> dict[str, str]:
    kinds = dict(parent.tensors) if parent else {}
    drawn: dict[str, str] = {}
    for name, line in spec.draw.items():
        if words := sorted(line.names & set(TENSOR_WORDS)):
            drawn[name] = TENSOR_WORDS[words[0]]
        elif line.text in drawn:
            drawn[name] = drawn[line.text]
    kinds |= drawn | dict.fromkeys(spec.rule.vjp if spec.rule else (), "float") | dict(declared)
    return {name: kinds[name] for name in spec.params if name in kinds}


def _name_of(call: Expression) -> str:
    """A spelling with no name goes by the function that it calls."""
    if isinstance(call.tree.body, ast.BinOp | ast.UnaryOp):
        return OPERATOR
    found = re.search(r"([A-Za-z_][\w.]*)\(", call.text)
    return found[1] if found else "call"
