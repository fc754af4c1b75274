import numpy as np
import pytest
from ruamel.yaml import YAML

from difftest.answer import Answer
from difftest.derivatives import Derivative
from difftest.dtypes import FLOATS
from difftest.judge.verdict import judge
from difftest.reference.case_builder import written_case
from difftest.reference.truth import Truth
from difftest.spec.bind import read_program
from difftest.spec.catalogue import catalogue
from difftest.spec.library import Library

KINKED = ("abs", "relu", "clip", "maximum", "reduce_max", "sort", "cummax", "max_pool")
OWN = {
    "floor(x)": ("np.floor(x)", {"x": "0 * g"}),
    "hypot(x, y)": (
        "np.hypot(x, y)",
        {name: f"g * {name} / np.where(out == 0, 1, out)" for name in "xy"},
    ),
    "median(x)": (
        "(np.sort(x)[len(x) // 2] + np.sort(x)[(len(x) - 1) // 2]) / 2",
        {"x": "g * (abs(np.argsort(np.argsort(x)) - (len(x) - 1) / 2) < 1) / (2 - len(x) % 2)"},
    ),
}


class Court:
    """Hands the judge an answer, as a worker would."""

    def __init__(self, library):
        self.library = library

    def truth(self, program, dtype="float64", g=None, t=None, **args):
        args = {name: np.asarray(x).tolist() for name, x in args.items()}
        g = None if g is None else np.asarray(g).tolist()
        t = t if t is None or isinstance(t, dict) else {"x": t}
        t = t and {name: np.asarray(x).tolist() for name, x in t.items()}
        node = read_program(program, self.library)
        return Truth(written_case(node, args, self.library, FLOATS[dtype], g, t), self.library)

    def judge(self, truth, observed, derivative="vjp", **more):
        """`observed` is one array, or a tuple of them."""
        dtype = truth.case.dtype
        parts = observed if isinstance(observed, tuple) else (observed,)
        values = [None if part is None else dtype.round(part) for part in parts]
        return judge(
            truth, Derivative(derivative), Answer(values, [dtype.name] * len(values)), **more
        )

    def __call__(self, program, observed, derivative="vjp", **case):
        return self.judge(self.truth(program, **case), observed, derivative).verdict


def _library(folder, bare):
    """With `bare`, no spec declares that it is elementwise or exact."""
    specs = {
        name: YAML(typ="safe").load(catalogue()[name]) | {"elementwise": False, "exact": False}
        for name in (KINKED if bare else ())
    }
    for header, (forward, vjp) in OWN.items():
        specs[header.partition("(")[0]] = {
            "op": header,
            "elementwise": not bare and "median" not in header,
            "draw": dict.fromkeys(vjp, "floats((3,))"),
            "reference": {"forward": forward, "vjp": vjp},
            "calls": {"torch": "x"},
        }
    for name, keys in specs.items():
        YAML().dump(keys, folder / f"{name}.yaml")
    return Library(folder.glob("*.yaml"))


@pytest.fixture(scope="session")
def court(tmp_path_factory):
    return Court(_library(tmp_path_factory.mktemp("specs"), bare=False))


@pytest.fixture(scope="session", params=["declared", "bare"])
def any_court(request, tmp_path_factory):
    return Court(_library(tmp_path_factory.mktemp("specs"), request.param == "bare"))
