"""Which of TensorFlow's registered gradients the catalogue reaches."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace
from unittest import mock

from benchmarks.coverage import lists
from benchmarks.coverage.samples import first_batch
from difftest import ways
from difftest.cases.model import STATEFUL
from difftest.checking.honoured import part_for
from difftest.derivatives import HVP, VJP
from difftest.spec.library import Library
from difftest.spec.model import Spec
from difftest.targets.source import Source
from difftest.workers.config import RunConfig
from difftest.workers.environments import discover


def in_the_registry(specs: list[Spec], library: Library) -> dict[str, bool]:
    """Whether TensorFlow looks a gradient up while some spelling is checked."""
    from tensorflow.python.framework import ops

    names, registry = lists.registered_gradients(), ops._gradient_registry
    kind = type(registry)
    # v1 comes last, since it changes how control flow is built for good.
    sources = sorted(_sources(specs, library), key=lambda source: source.mode.name == "v1")
    with mock.patch.object(kind, "lookup", autospec=True, side_effect=kind.lookup) as lookup:
        for source in sources:
            exec(source.text, scope := {})
            with contextlib.suppress(Exception):  # the runs report these
                scope["run"](**source.arguments([source.parts[0].sample]))
        reached = {call.args[1] for call in lookup.call_args_list if call.args[0] is registry}
    return {name: name in reached for name in names}


def _sources(specs: list[Spec], library: Library) -> Iterator[Source]:
    (installation,) = (found for found in discover() if found.framework_name == "tensorflow")
    modes = {mode.name: mode for mode in installation.framework.modes}
    for spec in specs:
        runs = [("eager", HVP, ""), ("eager", VJP, ways.VARIABLES)]
        if spec.rule and spec.rule.inline:
            runs = [("function", HVP, ""), ("function", VJP, STATEFUL), ("v1", VJP, "")]
        kinds = (False, True) if spec.complex else (False,)
        for spelling, is_complex in itertools.product(spec.calls.get("tensorflow", ()), kinds):
            batch = first_batch(spec, library, "tensorflow", spelling, is_complex)
            for name, derivative, option in runs if batch else ():
                assert batch
                mode, forced = modes[name], (spec.name, spelling.name)
                case = replace(batch.truths[0].case, options=frozenset({option} - {""}))
                config = RunConfig(installation, mode, "cpu", derivative, forced)
                part = part_for(case, batch.shapes, config, library)
                yield Source(installation.framework, mode, "cpu", derivative, [part], library)
