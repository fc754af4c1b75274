"""`difftest bisect` with the real pip, on a folder of small wheels that stand for releases."""

import itertools
import os
import sys
import zipfile

import kernels
import pytest
from harness import difftest, installation
from made_results import finding, place, results, sighting

from difftest.bisect import search
from difftest.bisect.trial import try_repro
from difftest.results import dating, store
from difftest.results.dating import Dating, State, Trial

RELEASES = {
    "0.5.0": "",  # the function is not there yet
    "0.5.1": "answer = 1",
    "0.5.2": None,  # it needs a package that is gone
    "0.5.3": "answer = 2",
    "0.5.4": "answer = 2",
    "0.5.5": "answer = 2",
    "0.5.6": "answer = 1",
}
REPRO = """\
import jax
print("expected: 1\\nobserved:", jax.answer)
raise SystemExit(jax.answer != 1)
"""


def write_wheel(folder, version, code):
    info, needs = f"jax-{version}.dist-info", "Requires-Dist: gone\n" * (code is None)
    with zipfile.ZipFile(folder / f"jax-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("jax.py", code or "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: jax\nVersion: {version}\n{needs}"
        )
        wheel.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        )
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def bisect(tmp_path):
    for version, code in RELEASES.items():
        write_wheel(tmp_path, version, code)
    store.save(results(finding(place("jax.jit", "0.5.4"), source=REPRO)), tmp_path / "run")
    env = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    env |= {"DIFFTEST_CACHE": str(tmp_path / "cache"), "PATH": os.defpath}
    return lambda *more: difftest("bisect", "run", "abc123", *more, cwd=tmp_path, env=env)


@pytest.mark.slow
def test_it_says_what_it_will_download_keeps_that_and_dates_the_fault(bisect, tmp_path):
    assert "7 are not here" in bisect("--dry-run").stdout
    assert not (tmp_path / "cache/releases").exists()
    first = bisect().stdout
    assert first.index("will download") < first.index("0.5.4: downloading jax[cpu]==0.5.4")
    assert "0.5.2: cannot run: not installed" in first
    assert "It came in a release of jax from 0.5.2 to 0.5.3: 0.5.1 is right." in first
    assert "It went in jax 0.5.6: 0.5.5 still fails." in first
    again = bisect("--releases", ">=0.5.3").stdout
    assert "Nothing needs downloading" in again and "0.5.3, the oldest release that was" in again


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--releases", "new"], "such as '>=2.5,<3'"), (["--python", "torch=x"], "Give jax=PATH")],
)
def test_bad_options(bisect, options, words):
    done = bisect(*options)
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize("text", ["{", '{"framework": "jax", "seen_in": "1", "trials": []}'])
def test_a_damaged_answer_is_named(tmp_path, text):
    store.save(results(finding()), tmp_path)
    (path := dating.file_of(tmp_path, finding())).parent.mkdir()
    path.write_text(text)
    done = difftest("issue", tmp_path, "abc123")
    assert done.returncode == 2 and "abc123.json:1: is damaged" in done.stderr


CHILD = """\
import subprocess, sys
status = subprocess.run([sys.executable, "-c", {code!r}]).returncode
print("observed: the process ended with status", status)
sys.exit(status != 0)
"""
RAISES = 'print("expected: an answer; observed:")\n'


@pytest.mark.parametrize(
    ("verdict", "source", "state"),
    [
        ("error", RAISES + "raise TypeError('the branches must have one dtype')", "fails"),
        ("error", RAISES + "raise TypeError('all branches must have one dtype!')", "fails"),
        ("error", RAISES + "raise TypeError('cond() takes 2 arguments')", "cannot run"),
        ("error", RAISES + "import os; os.cond", "cannot run"),
        ("error", RAISES, "right"),
        ("crash", CHILD.format(code="import os; os.abort()"), "fails"),
        ("crash", CHILD.format(code="import os; os.cond"), "cannot run"),
        ("wrong", CHILD.format(code="import os; os.cond"), "cannot run"),
        ("timeout", 'print("observed: nothing yet"); import os; os.cond', "cannot run"),
    ],
)
def test_another_failure_is_not_taken_for_the_fault(verdict, source, state):
    seen = sighting(verdict=verdict, error="TypeError the branches must have one dtype")
    found = finding(verdict=verdict, source=source, sightings=[seen])
    assert try_repro(found, sys.executable)[0] == state


def test_the_search_ends_at_the_edge_whichever_releases_cannot_run():
    for edge, *broken in itertools.product(range(1, 13), repeat=3):
        truth = [State.FAILS if n < edge else State.RIGHT for n in range(12)]
        truth = [State.CANNOT_RUN if n in broken else state for n, state in enumerate(truth)]
        tried = {0}

        def state(version, tried=tried, truth=truth):
            tried.add(int(version))
            return truth[int(version)]

        search.find_edge([*map(str, range(12))], state)
        last_failing = max(n for n in tried if truth[n] == State.FAILS)
        if right := [n for n in tried if truth[n] == State.RIGHT]:
            assert {*truth[last_failing + 1 : min(right)]} <= {State.CANNOT_RUN}
        else:  # no release is called right, and the next one is known not to run
            assert last_failing == 11 or truth[last_failing + 1] == State.CANNOT_RUN
            assert truth[-1] != State.RIGHT
        assert len(tried) <= 10


def test_a_release_that_cannot_run_is_not_called_right():
    states = State.CANNOT_RUN, State.FAILS, State.FAILS
    trials = [Trial(version=str(n), state=state) for n, state in enumerate(states)]
    assert Dating(framework="jax", seen_in="2", trials=trials).sentences() == [
        "It is in jax 1, the oldest release that could run it.",
        "It is still in jax 2, the newest that was tried.",
    ]


def test_two_builds_of_one_version_are_refused(bisect, tmp_path):
    installation("jax")
    builds = [f"--python=jax={kernels.python_without(tmp_path / name)}" for name in "ab"]
    done = bisect("--no-download", *builds)
    assert done.returncode == 2 and "both have jax" in done.stderr
