"""The work of checking one op on every target of one environment."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from difftest.dtypes import FLOATS
from difftest.program.nodes import Node, calls, has_functions
from difftest.reference.survey import Survey, survey
from difftest.reference.surveyed import example_case
from difftest.reference.truth import Truth
from difftest.results.model import Count
from difftest.runner.checks import Setting
from difftest.runner.ledger import Context
from difftest.runner.packs import Packs
from difftest.runner.plan import CHEAP, Allowance, Task, cost_of, spelling_names
from difftest.runner.supervisor import DEATHS
from difftest.runner.work import Shared, Work
from difftest.targets.spelling import NoSpelling, choose
from difftest.verdicts import Verdict

_MAX_DEATHS = 6  # signatures in a row that kill or hang the worker, before a target is given up


@dataclass
class _Lane:
    """One spelling on one target."""

    setting: Setting
    allowance: Allowance
    taken: int = 0
    spent: float = 0  # the signatures taken, each by the root of its weight
    deaths: int = 0

    @property
    def wants_more(self) -> bool:
        return self.spent < self.allowance.signatures and self.deaths < _MAX_DEATHS


class OpWork(Work):
    def __init__(self, task: Task, context: Context, packs: Packs) -> None:
        self.spec = spec = context.library[task.op]
        super().__init__(task, context, packs, spec)
        selection = self.selection
        self.lanes = [
            _Lane(Setting(selection.installation, mode, device, "", (spec.name, name)), allowance)
            for mode, device in selection.targets
            for at, name in enumerate(spelling_names(spec, self.framework))
            for allowance in [
                Allowance(self.request, spec, mode, cost_of(spec, mode, self.library), at == 0)
            ]
            if allowance.applies
        ]

    def _check(self) -> None:
        self._examples()
        self._generated()

    def _examples(self) -> None:
        """A costly target gets an example for every three signatures that it can afford."""
        for at, example in enumerate(self.spec.examples if self.request.examples else ()):
            dtype = self.request.all_dtypes[0]
            case = example_case(self.spec, example, self.library, FLOATS[dtype])
            signature = Shared(survey(case, self.library), _always(Truth(case, self.library)))
            for lane in self._fitting(self.lanes, case.program, signature.survey):
                allowance = lane.allowance
                if allowance.each < CHEAP or allowance.signatures > 3 * (at + 1):
                    self._run(lane, signature, dtype, allowance.derivatives[0], 1)
            self._finish(signature)

    def _generated(self) -> None:
        stock = self.context.stock
        most = max((lane.allowance.signatures for lane in self.lanes), default=0)
        for index in range(self.request.signatures or max(4 * most, 100)):
            if not (lanes := [lane for lane in self.lanes if lane.wants_more]):
                break
            stocked = stock.signature(self.spec, self.library, self.request.seed, index)
            drawn = stocked.drawn
            signature = Shared(drawn.survey, stocked.truth)
            sample = drawn.signature
            has_control = any(map(has_functions, calls(sample.program)))
            for lane in self._fitting(lanes, sample.program, drawn.survey):
                values = lane.allowance.values_for(sample)
                variants = lane.allowance.variants(index, lane.taken)
                refused = [self._run(lane, signature, *variant, values) for variant in variants]
                plainest = self.request.all_dtypes[0], lane.allowance.derivatives[0]
                # Each program with control flow is one of a kind, so a dtype must not waste it.
                if all(refused) and plainest not in variants and has_control:
                    self._run(lane, signature, *plainest, values)
                lane.taken += 1
                lane.spent += math.sqrt(lane.allowance.cost.weight(sample.program))
            self._finish(signature)
            done = sum(
                min(lane.spent, lane.allowance.signatures) * lane.allowance.each
                for lane in self.lanes
            )
            self.context.progress(self.task, done / self.task.cost)

    def _fitting(self, lanes: list[_Lane], program: Node, found: Survey) -> Iterator[_Lane]:
        """The lanes whose spelling takes this signature."""
        for lane in lanes:
            pin = lane.setting.pin
            try:
                chosen = choose(program, found.arguments, self.library, self.framework, pin)
            except NoSpelling:
                if lane.allowance.first_spelling:  # so that it is counted as unsupported, once
                    yield lane
                continue
            named = {(call.op, spelling.name) for call, spelling in chosen.items()}
            if pin in named or (
                lane.allowance.first_spelling and self.spec.name not in dict(named)
            ):
                yield lane

    def _run(
        self, lane: _Lane, signature: Shared, dtype: str, derivative: str, values: int
    ) -> bool:
        """Whether the target refused it."""
        if lane.deaths >= _MAX_DEATHS:
            return False
        setting = replace(lane.setting, derivative=derivative)
        checks = self._submit(setting, signature, signature.batch(dtype, values))
        lane.deaths = lane.deaths + 1 if any(c.verdict in DEATHS for c in checks) else 0
        if lane.deaths == _MAX_DEATHS:
            self.ledger.supervisor.notes.append(
                f"{self.spec.name} killed or hung {setting.target} on {_MAX_DEATHS} signatures in "
                "a row, so the rest of its signatures were not run there."
            )
        return any(check.verdict == Verdict.UNSUPPORTED for check in checks)

    def _not_run(self) -> list[Count]:
        """What did not run is counted too, so that nothing is passed over in silence."""
        reasons: dict[tuple[Setting, str], str] = {}
        stopped = self.ledger.spec_faults or self.ledger.problems
        for lane in self.lanes:
            if not lane.taken and lane.setting.pin and not stopped:
                reasons[lane.setting, lane.setting.pin[1]] = "no signature drawn fits its `when`"
        if not spelling_names(self.spec, self.framework):
            for mode, device in self.selection.targets:
                setting = Setting(self.selection.installation, mode, device, "")
                reasons[setting, ""] = f"{self.framework} has no {self.spec.name}"
        return [
            Count(
                **dict(setting.place(self.request.all_dtypes[0])),
                op=self.spec.name,
                spelling=spelling,
                derivative=(self.request.derivatives or ["vjp"])[0],
                verdict=Verdict.UNSUPPORTED,
                checks=1,
                reasons={reason: 1},
            )
            for (setting, spelling), reason in reasons.items()
        ]


def _always(truth: Truth) -> Callable[[str, int], Truth]:
    return lambda dtype, number: truth
