"""Spends a run's time by cost: which signatures, dtypes and derivatives each target gets."""

import glob
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from difftest.cases.chooser import Chooser
from difftest.cases.model import Signature
from difftest.cases.values import KINDS
from difftest.derivatives import VJP, Derivative
from difftest.profiles import NIGHTLY, QUICK, SMOKE
from difftest.program.nodes import calls
from difftest.program.parse import parse
from difftest.runner.request import Request
from difftest.spec.library import Library, chosen_spellings
from difftest.spec.model import CORE, PROGRAM, USER, Spec
from difftest.spec.natives import has_spelling, is_native
from difftest.targets.model import Cost, Mode
from difftest.workers.config import Selection

# A target gets (a + b * effort) / cost**SHARING signatures of an op, for the profile's (a, b). With
# SHARING below 1, a costly target gets more time than a cheap one, though far fewer checks.
BUDGET = {SMOKE: (4, 8), QUICK: (15, 35), NIGHTLY: (54, 66)}
SHARING = 0.6
USER_EFFORT = 8  # someone who runs one spec of their own wants it tried hard
JUDGING = 1.0  # milliseconds for each case, on top of the framework's time
CHEAP, COSTLY = 60, 400  # milliseconds for a signature with all its values
_UNCOMPILED = 10  # milliseconds for a signature alone
_GLANCED_AT = 5  # times the signatures: a pair of rare kinds comes once in a hundred or so
_FOCUS = 30_000  # milliseconds of small signatures, for a run of one op on a mode that it names
_LARGE, _VALUES_IF_LARGE = 20_000, 6  # elements in a signature, and the value sets it then gets
_LEAST_VALUES, _VALUES_IF_SMALL = 60, 16

# What the signatures take in turn. The third is the first that is fused, where halves go wrong.
_DTYPES = ("float32", "float64", "bfloat16", "float64", "float32", "float16")
_COMPLEX_DTYPES = ("complex64", "complex128")
_DERIVATIVES = tuple(d for _, d in sorted((turn, d) for d in Derivative for turn in d.turns))

Variant = tuple[str, Derivative]  # the first is a dtype

WHOLE = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Task:
    """One op in one environment: the unit that is shared out, journalled and triaged."""

    op: str
    environment: str
    cost: float
    compiles: float = 0  # how many shared compiles its signatures would fill
    programs: range | None = None  # the numbers of the random programs that it is made of
    deadline: float | None = None  # the time after which it does not begin, nor do its programs
    share: tuple[Fraction, Fraction] = WHOLE  # of what each target gets of the op: from, and up to

    @property
    def key(self) -> str:
        programs = f" {self.programs.start + 1}-{self.programs.stop}" if self.programs else ""
        share = f" to {self.share[1]}" * (self.share != WHOLE)
        return f"{self.op}{programs}{share} {self.environment}"


@dataclass(frozen=True)
class Allowance:
    """What one spelling gets on one target."""

    request: Request
    spec: Spec
    mode: Mode
    cost: Cost
    first_spelling: bool = True
    is_complex: bool = False
    is_alias: bool = False  # and was not asked for by name

    @property
    def takes_detours(self) -> bool:
        """An alias leaves them to the spellings whose kernels it shares, unless there is room."""
        return not self.is_complex and (not self.is_alias or bool(self.request.ways or self.small))

    @property
    def dtypes(self) -> tuple[str, ...]:
        return self.request.dtypes_of(self.is_complex)

    @property
    def is_a_sideline(self) -> bool:
        """Whether it is for the complex numbers of an op that gets real ones too."""
        is_alone = self.spec.complex and self.spec.complex.only
        return self.is_complex and not is_alone and bool(self.request.dtypes_of(False))

    @property
    def _is_planned(self) -> bool:
        """Whether the request leaves the numbers of signatures and value sets open."""
        return not (self.request.signatures or self.request.values)

    @property
    def values(self) -> int:
        return self.request.values or (len(KINDS) if self.cost.call < 10 else 4)

    def values_for(self, signature: Signature) -> int:
        large = sum(tensor.size for tensor in signature.inputs.values()) > _LARGE
        usual = min(self.values, _VALUES_IF_LARGE if large else len(KINDS))
        if self.least_values:  # small programs make up the number, since their calls are cheap
            usual = max(usual, round(_VALUES_IF_SMALL / self.cost.weight(signature.program)))
        return self.request.values or usual + bool(self.spec.maskable)

    @property
    def least_values(self) -> int:
        """However costly control flow is, a target gets this many value sets in all."""
        is_planned = self._is_planned and self.request.profile != SMOKE
        is_control = bool(self.spec.rule and self.spec.rule.inline and self.spec.family == CORE)
        return _LEAST_VALUES if is_planned and is_control else 0

    @property
    def each(self) -> float:
        return self.cost.signature + self.values * (self.cost.call + JUDGING)

    @property
    def _share(self) -> float:
        return (1 if self.first_spelling else 0.5) * (0.5 if self.is_a_sideline else 1)

    @cached_property
    def signatures(self) -> int:
        return self._of_any_size + self.small

    @cached_property
    def _of_any_size(self) -> int:
        if self.request.signatures:
            return self.request.signatures
        effort = self.spec.effort * (USER_EFFORT if self.spec.family == USER else 1)
        for_each_op, for_effort = BUDGET[self.request.profile]
        budget = (for_each_op + for_effort * effort) * self._share
        return math.ceil(self.depth * budget / math.pow(self.each, SHARING))

    @cached_property
    def small(self) -> int:
        """The small signatures that a nightly run adds, where it names the op and the mode.

        The words of a run share them. A user's spec has its effort instead.
        """
        request, spec = self.request, self.spec
        if not (self._is_planned and request.profile == NIGHTLY) or spec.family == USER:
            return 0
        natives = (word for word in request.specs if is_native(word) and not glob.has_magic(word))
        is_named = spec.name in request.specs or any(has_spelling(spec, word) for word in natives)
        if not (is_named and request.names_mode(self.mode)):
            return 0
        each = self.each * (6 if self.is_glancing else 1)
        return int(_FOCUS * self._share / len(request.specs) / each)

    @property
    def depth(self) -> int:
        """A nightly run that is narrowed to one mode, dtype or derivative goes deeper there."""
        request = self.request
        if request.profile != NIGHTLY:
            return 1
        depth = 3 if request.names_mode(self.mode) else 1
        depth *= math.prod(2 for named in (request.dtypes, request.derivatives) if len(named) == 1)
        return depth if self.each < COSTLY else min(depth, 2)

    @property
    def is_glancing(self) -> bool:
        """Whether it also tries much on a few value sets each, which a compile would waste."""
        is_cheap = self.cost.signature <= _UNCOMPILED
        is_cheap &= not any(d.is_nested for d in self.request.derivatives)  # to judge, too
        return self._is_planned and self.depth > 1 and is_cheap

    @property
    def reach(self) -> int:
        """Its signatures, with those after them that get only a glance."""
        return self._of_any_size * (_GLANCED_AT if self.is_glancing else 1) + self.small

    @property
    def derivatives(self) -> tuple[Derivative, ...]:
        """A user's calls may well have no rule but the vjp, so more must be asked for."""
        usual = (VJP,) if self.spec.own_calls else self.mode.derivatives
        wanted = self.request.derivatives or self.spec.derivatives or usual
        found = [Derivative(name) for name in wanted if self.mode.has(name)]
        if self.spec.own_calls and not (self.request.ways or self.spec.ways):
            # Such a mode has a jvp or an hvp only by a way that not every op survives.
            return tuple(d for d in found if d.is_nested or d not in self.mode.further)
        return tuple(found)

    @property
    def applies(self) -> bool:
        if not self.dtypes:
            return False
        if self.mode.batched and not self.request.names_mode(self.mode):
            vmap = not self.spec.own_calls if self.spec.vmap is None else self.spec.vmap
            return vmap and bool(self.derivatives)
        return bool(self.derivatives)

    def variants(self, index: int, turn: int) -> list[Variant]:
        """The dtypes and derivatives for signature `index`, which is this spelling's `turn`th."""
        request, cheap = self.request, self.each < CHEAP
        dtypes, derivatives = self.dtypes, self.derivatives
        nightly = request.profile == NIGHTLY and self.mode.pack == 1
        deep = cheap or (nightly and self.each < COSTLY)
        each_derivative = deep or request.derivatives or (nightly and self.spec.effort > 1)
        every_pair = (deep and self.spec.elementwise) or (cheap and request.profile == NIGHTLY)
        if (cheap and request.signatures) or (turn == 0 and every_pair):
            return [(dtype, derivative) for dtype in dtypes for derivative in derivatives]
        dtype, derivative = rotated(request.seed, self.spec.name, index, dtypes, derivatives)
        pairs = [(dtype, derivative)]
        if turn == 0:  # what is cheap, or was asked for by name, is sure to run at least once
            pairs += [(name, derivative) for name in dtypes if deep or request.dtypes]
            pairs += [(dtype, name) for name in derivatives if each_derivative]
        return list(dict.fromkeys(pairs))

    def glances(self, variants: Sequence[Variant]) -> list[Variant]:
        """The other dtypes and derivatives, which a narrow run tries on a few value sets.

        Many faults need one kind of signature in one of them, and would be left to chance.
        """
        every = itertools.product(self.dtypes, self.derivatives)
        return [variant for variant in every if self.is_glancing and variant not in variants]


def rotated(
    seed: int, op: str, index: int, dtypes: Sequence[str], derivatives: Sequence[Derivative]
) -> Variant:
    """The dtype and the derivative whose turn it is at a signature."""
    chooser = Chooser(seed, op, index)
    turns = [name for name in (*_DTYPES, *_COMPLEX_DTYPES) if name in dtypes]
    dtype = chooser.pick(turns, in_order_first=True)
    wanted = chooser.pick(_DERIVATIVES, in_order_first=True), VJP
    otherwise = derivatives[index % len(derivatives)]
    return dtype, next((name for name in wanted if name in derivatives), otherwise)


def spelling_names(
    request: Request,
    spec: Spec,
    framework: str,
    device: str | None = None,
    with_aliases: bool = True,
) -> list[str]:
    """An alias is run where it is named, and in a nightly run."""
    if spec.is_composition:
        return [PROGRAM]
    chosen = chosen_spellings(spec, framework, request.specs)
    if chosen is None:
        is_all = request.profile == NIGHTLY and with_aliases
        chosen = spec.calls.get(framework, ()) if is_all else spec.main_spellings(framework)
    return [spelling.name for spelling in chosen if spelling.exists_on(device)]


def allowances(
    request: Request, spec: Spec, selection: Selection, library: Library
) -> Iterator[tuple[str, str, Allowance]]:
    """For each device and spelling, on each mode, for real numbers and for complex ones.

    Unless the run is nightly or names a dtype, only a framework's first mode gets both kinds.
    """
    framework = selection.installation.framework
    kinds = ((True,) if spec.complex.only else (False, True)) if spec.complex else (False,)
    is_named = chosen_spellings(spec, framework.name, request.specs) is not None
    aliases = {s.name for s in spec.calls.get(framework.name, ()) if s.is_alias and not is_named}
    for (mode, device), is_complex in itertools.product(selection.targets, kinds):
        is_first = mode is framework.modes[0] and request.profile != SMOKE
        names = spelling_names(
            request, spec, framework.name, device, with_aliases=is_first or request.names_mode(mode)
        )
        for at, name in enumerate(names):
            cost = cost_of(spec, mode, library)
            is_alias = name in aliases
            is_main = at == 0 and not is_alias
            allowance = Allowance(request, spec, mode, cost, is_main, is_complex, is_alias)
            is_wanted = is_first or request.dtypes or request.profile == NIGHTLY
            if allowance.applies and (is_wanted or not allowance.is_a_sideline):
                yield device, name, allowance


def cost_of(spec: Spec, mode: Mode, library: Library) -> Cost:
    """By whether the spec's programs have control flow."""
    inner = calls(parse(spec.program.text)) if spec.program else ()
    named = (call.op for call in inner if call.op in library)
    rules = [spec.rule, *(library[name].rule for name in named)]
    return mode.control_cost if any(rule and rule.inline for rule in rules) else mode.cost


def tasks(
    request: Request, specs: list[Spec], selections: list[Selection], library: Library
) -> Iterator[Task]:
    for spec in specs:
        for selection in selections:
            framework = selection.installation.framework_name
            spelt = (spelling_names(request, spec, framework, d) for _, d in selection.targets)
            is_named = chosen_spellings(spec, framework, request.specs) is not None
            if any(spelt) or not (spec.own_calls or is_named):
                own = [found for *_, found in allowances(request, spec, selection, library)]
                cost = sum(a.signatures * a.each for a in own)
                sharing = (a for a in own if a.mode.pack > 1 and a.cost is a.mode.cost)
                compiles = sum(a.signatures / a.mode.pack for a in sharing)
                yield Task(spec.name, selection.installation.name, cost, compiles)


def bundles(every: Sequence[Task]) -> list[list[Task]]:
    """Tasks with too few signatures to fill a shared compile are done together."""
    found: list[list[Task]] = []
    filling: dict[str, list[Task]] = {}  # by environment
    for task in every:
        bundle = filling.get(task.environment, [])
        if task.compiles and bundle and task.compiles + sum(t.compiles for t in bundle) <= 1:
            bundle.append(task)
        else:
            found.append([task])
            filling[task.environment] = found[-1]
    return found


def shard(every: list[Task], index: int, count: int) -> list[Task]:
    """The costliest task goes to the shard that has least so far. Shards count from 1."""
    loads = [0.0] * count
    mine = []
    for task in sorted(every, key=lambda task: (-task.cost, task.key)):
        lightest = loads.index(min(loads))
        loads[lightest] += task.cost + 1
        if lightest == index - 1:
            mine.append(task)
    return mine
