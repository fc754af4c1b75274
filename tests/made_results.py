"""Small results, made up without any framework."""

import numpy as np

from difftest.results.arrays import Stored
from difftest.results.combine import combine
from difftest.results.model import (
    Convention,
    Count,
    Environment,
    Example,
    Finding,
    Fixed,
    Op,
    Outcome,
    Place,
    Results,
    Run,
    Sighting,
    Timing,
)

ID = "abc123"


def stored(values, dtype="float32"):
    return Stored.of(np.array(values, float), dtype)


def place(target="torch.eager", version="2.13.0", device="cpu", dtype="float32"):
    environment = f"{target.partition('.')[0]}-{version}"
    return {"environment": environment, "target": target, "device": device, "dtype": dtype}


def count(at=None, **fields):
    usual = {"op": "max", "spelling": "amax", "derivative": "vjp", "verdict": "match", "checks": 5}
    return Count(**(at or place()), **usual | fields)


def sighting(at=None, **fields):
    return Sighting(**(at or place()), **{"derivative": "vjp", "verdict": "wrong"} | fields)


def finding(*places, known=False, **fields):
    places = places or (place(),)
    usual = {
        "id": ID,
        "op": "max",
        "framework": places[0]["target"].partition(".")[0],
        "spelling": "amax",
        "verdict": "wrong",
        "derivative": "vjp",
        "trigger": "tie",
        "summary": "The gradient is wrong at a tie.",
        "program": "max(x)",
        "args": {"x": stored([3, 3, 1])},
        "cotangent": {"out": stored(1)},
        "expected": {"x": stored([0.5, 0.5, 0])},
        "observed": {"x": stored([1, 1, 0])},
        "sightings": [sighting(at, known=known) for at in places],
        "place": Place(**places[0]),
        "source": "print('repro')\n",
        "repro": f"repro/{fields.get('id', ID)}.py",
    }
    derived = {"environments": (), "targets": (), "devices": (), "dtypes": (), "checks": 0}
    return combine([Outcome(findings=[Finding(**usual | derived | fields)])]).findings[0]


def convention(behaviour, at=None, **fields):
    at = at or place()
    usual = {
        "op": "max",
        "framework": at["target"].partition(".")[0],
        "spelling": "amax",
        "situation": "tie",
        "derivative": "vjp",
        "verdict": "convention",
        "environment": at["environment"],
        "targets": [at["target"]],
        "example": Example(program="max(x)", args={"x": stored([3, 3, 1])}),
    }
    return Convention(behaviour=behaviour, **usual | fields)


def fixed(*targets, version="2.13.0", id=ID):
    return Fixed(
        id=id,
        op="max",
        framework="torch",
        summary="The gradient is wrong at a tie.",
        environment=f"torch-{version}",
        targets=targets or ["torch.eager"],
    )


def results(*items, **run):
    """Results that hold these records, with the counts and environments that they imply."""

    def of(kind):
        return [item for item in items if isinstance(item, kind)]

    counts = of(Count) + [
        Count(op=f.op, spelling=f.spelling, **s.model_dump(exclude={"error", "known"}))
        for f in of(Finding)
        for s in f.sightings
    ]
    environments = [
        Environment(
            name=name,
            framework=name.partition("-")[0],
            version=name.partition("-")[2],
            python="3.11.7",
            numpy="2.4.6",
            devices=sorted({c.device for c in counts if c.environment == name}),
            targets=sorted({c.target for c in counts if c.environment == name}),
        )
        for name in sorted({c.environment for c in counts})
    ]
    usual = {
        "difftest": "0.1.0",
        "seed": 0,
        "profile": "quick",
        "command": "difftest run",
        "environments": environments,
        "devices": sorted({c.device for c in counts}),
        "timing": Timing(started="2026-01-01T00:00:00Z", seconds=2),
        "ops": {c.op: Op(family="core") for c in counts},
    }
    outcome = Outcome(
        counts=counts, findings=of(Finding), conventions=of(Convention), fixed=of(Fixed)
    )
    return Results(run=Run(**usual | run), **dict(combine([outcome])))
