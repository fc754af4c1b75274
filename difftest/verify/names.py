"""Finds misspelt names and missing imports in specs before anything runs."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec

from difftest.cases.chooser import Chooser
from difftest.cases.draw import words
from difftest.errors import suggest
from difftest.reference.step import scope_of
from difftest.spec.expression import SpecError
from difftest.spec.library import Library
from difftest.spec.model import Rule, Spec
from difftest.targets import frameworks
from difftest.targets.helpers import helpers_in
from difftest.targets.spelling import WHEN_NAMES


def check(specs: Iterable[Spec], library: Library) -> None:
    """Raises one SpecError that lists every mistake."""
    every = dict.fromkeys([*specs, *(library[name] for name in library.files)])
    problems = [problem for spec in every for problem in _problems(spec)]
    if problems:
        raise SpecError("\n".join(dict.fromkeys(problems)))


def missing_imports(spec: Spec, framework: str) -> Iterator[str]:
    """The modules that a spec's calls import and that this interpreter cannot find."""
    for spelling in spec.calls.get(framework, ()):
        for module in spelling.imports:
            if not module.local and not find_spec(module.name):
                yield (
                    f"{module.where}: there is no module {module.name!r}. "
                    f"Install it, or put {module.name}.py beside the spec."
                )


def stray_spellings(spec: Spec) -> Iterator[str]:
    """The spellings that a convention names and the spec lacks. Such a spec still runs."""
    for convention in spec.conventions:
        own = [s.name for name in convention.frameworks for s in spec.calls.get(name, ())]
        for name in (name for name in convention.spellings if name not in own):
            yield (
                f"{spec.where}: the convention {convention.name!r} is for {name!r}, but no call "
                f"in {' or '.join(convention.frameworks)} has that name. {suggest(name, own)}"
            )


def _problems(spec: Spec) -> Iterator[str]:
    known = set(words(Chooser(0, spec.name, 0)))
    for name, line in spec.draw.items():
        yield from line.unknown_names(known)
        known.add(name)
    complex_rule = spec.complex.rule if spec.complex else None
    for rule in (spec.rule, complex_rule, *(convention.rule for convention in spec.conventions)):
        try:
            yield from _in_rule(spec, rule) if rule else ()
        except SpecError as error:
            yield str(error)
    for name in (name for convention in spec.conventions for name in convention.frameworks):
        if name not in frameworks():
            yield f"{spec.where}: unknown framework {name!r}. {suggest(name, frameworks())}"
    for name, spellings in spec.calls.items():
        if name not in frameworks():
            where = spellings[0].call.where if spellings else spec.where
            yield f"{where}: unknown framework {name!r}. {suggest(name, frameworks())}"
            continue
        framework = frameworks()[name]
        given = {"np", *spec.params, *framework.imports, *helpers_in(framework.folder)}
        for spelling in spellings:
            known = given | {module.name for module in spelling.imports}
            yield from spelling.call.unknown_names(known)
            if spelling.context:
                yield from spelling.context.unknown_names(known - set(spec.params))
            for condition in filter(None, (spelling.when, spelling.overlaps)):
                yield from condition.unknown_names({*spec.params, *WHEN_NAMES})
            for word in {*spelling.scalars, *spelling.tensors} - set(spec.params):
                hint = suggest(word, spec.params)
                yield f"{spelling.call.where}: {word!r} is no parameter. {hint}"


def _in_rule(spec: Spec, rule: Rule) -> Iterator[str]:
    given = {*spec.params, *scope_of(rule)}
    if rule.chosen:
        yield from rule.chosen.unknown_names(given | {"out"})
        given.add("chosen")
    backward = given | {"g", "out"}
    moving = backward | {f"t_{name}" for name in spec.params}
    groups = (
        ((rule.valid, rule.size, rule.forward, rule.amplifies), given),
        ((rule.intermediates,), given | {"order"}),
        ((rule.cancels,), given | {"order", "dtype_eps"}),
        ((rule.inline,), given | {"tape"}),
        (rule.vjp.values(), backward),
        ((rule.jvp,), moving - {"g"}),
        (rule.hvp.values(), moving),
    )
    for lines, known in groups:
        for line in filter(None, lines):
            yield from line.unknown_names(known)
    if rule.forward and rule.vjp:
        for name, kind in spec.tensors.items():
            if kind == "float" and name not in rule.vjp:
                yield (
                    f"{rule.forward.where}: vjp has no line for {name!r}. "
                    f"If no gradient passes to it, write `{name}: 0.0`."
                )
