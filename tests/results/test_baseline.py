"""Entries, and a baseline that stays in format 1."""

import random
from itertools import product

import numpy as np
import pytest
from made_results import ID, count, finding, fixed, place, results, sighting, stored

from difftest.errors import InputError
from difftest.results import baseline

VMAP, NEWER = place("torch.vmap"), place(version="2.14.0")
KEYS = "op: max, framework: torch, spelling: amax, verdict: wrong, derivative: vjp, trigger: tie"

TYPED = """\
# Ours.
---
format: 1
findings:
# about the first
- id: abc123
  reason: "Reported upstream"  # ticket 7
  op: max
  framework: torch
  spelling: amax
  verdict: wrong
  derivative: vjp
  trigger: tie
  versions: [2.13.0]
  targets:
  - torch.eager  # the usual one

# about the second
- id: def456
  reason: |
    Two lines,
    with an é.
  op: min
  framework: torch
  spelling: amin
  verdict: wrong
  derivative: vjp
  trigger: tie
  targets: torch.eager
# The end.
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "known faults.yaml").write_text("format: 1\nfindings:\n")
    return path


def covered(path):
    return {pair for e in baseline.load(path) for pair in product(e.targets, e.versions)}


def test_an_entry_states_what_was_seen(path):
    at = place(version="2.13.0+cpu")
    seen = [sighting(at), sighting(at | {"dtype": "float16"}, verdict="error", error="bad: axis")]
    args = {"x": stored([-0.0, np.nan, -np.inf, 1e-45])}
    found = finding(at, sightings=seen, recurs="flaky", args=args)
    baseline.update(path, results(found))
    (entry,) = baseline.load(path)
    assert (entry.reason, entry.versions, entry.flaky) == (found.summary, ("2.13.0",), True)
    assert (entry.devices, entry.dtypes) == (("cpu",), ("float16", "float32"))
    assert all(entry.recognises(s, "2.13.0+cu128", {"tie"}) for s in seen)
    assert (entry.case.args, entry.case.dtype) == (args, "float32")
    assert "x: {dtype: float32, shape: [4], data: [-0.0, nan, -inf, 1e-45]}" in path.read_text()


@pytest.mark.parametrize(
    ("verdict", "recurs", "recognised"),
    [("crash", "flaky", True), ("crash", "always", False), ("wrong", "flaky", False)],
)
def test_only_a_flaky_death_is_recognised_without_its_trigger(path, verdict, recurs, recognised):
    seen = sighting(place(), verdict=verdict)
    baseline.update(path, results(finding(sightings=[seen], verdict=verdict, recurs=recurs)))
    (entry,) = baseline.load(path)
    assert entry.trigger == "tie"
    assert entry.recognises(seen, entry.versions[0], set()) == recognised


def test_a_packed_case_is_left_out(path):
    baseline.update(path, results(finding(args={"x": stored(np.arange(2000))})))
    assert baseline.load(path)[0].case is None


@pytest.mark.parametrize("version", ["2.10", "2.15.0.dev20260101+cpu", "built at home"])
def test_an_entry_covers_the_version_it_came_from(path, version):
    baseline.update(path, results(finding(place(version=version))))
    (entry,) = baseline.load(path)
    assert entry.covers_version(version)
    assert not entry.covers_version("2.1")


@pytest.mark.parametrize("seed", range(8))
def test_entries_cover_exactly_the_pairs_seen_and_not_fixed(path, seed):
    rng, expected = random.Random(seed), set()
    pairs = list(product(["torch.eager", "torch.vmap", "torch.inductor"], ["1.0", "1.10", "2.0"]))
    for _ in range(3):
        seen = rng.sample(pairs, 3)
        run = results(finding(*(place(*pair) for pair in seen)))
        baseline.update(path, run)
        expected |= set(seen)
        assert covered(path) == expected
        text = path.read_text()
        assert baseline.update(path, run).unchanged
        assert path.read_text() == text
        target, version = gone = rng.choice(sorted(expected))
        run = results(count(place(*gone)), fixed(target, version=version))
        baseline.update(path, run, prune=True)
        expected.remove(gone)
        assert covered(path) == expected


def test_a_new_version_or_target_extends_the_entry(path):
    for places in [[place()], [NEWER], [VMAP, place("torch.vmap", "2.14.0")]]:
        baseline.update(path, results(finding(*places)))
    (entry,) = baseline.load(path)
    assert (entry.targets, entry.versions) == (("torch.eager", "torch.vmap"), ("2.13.0", "2.14.0"))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_adding_keeps_every_line_that_the_user_typed(path, newline):
    path.write_bytes(TYPED.replace("\n", newline).encode())
    baseline.update(path, results(finding(place(), VMAP), finding(id="0123")), reason="Ours")
    lines = iter(path.read_bytes().decode().split(newline))
    assert all(line in lines for line in TYPED.splitlines())
    first, _, added = baseline.load(path)
    assert (first.reason, first.devices) == ("Reported upstream", ())
    assert (first.targets, added.id, added.reason) == (
        ("torch.eager", "torch.vmap"),
        "0123",
        "Ours",
    )
    assert "# about the second\n- id: def456" in path.read_text()


def test_a_reason_replaces_only_the_default_one(path):
    for reason in (None, "First", "Second"):
        update = baseline.update(path, results(finding()), [ID], reason=reason)
    assert [entry.reason for entry in update.kept_reasons] == ["First"]
    assert baseline.load(path)[0].reason == "First"


@pytest.mark.parametrize("reason", ["a: b # c", "no", "1e3", "two\nlines", "\x1b[31m\0", "*x", "é"])
def test_a_reason_stays_text(path, reason):
    baseline.update(path, results(finding()), reason=reason)
    assert baseline.load(path)[0].reason == reason


def test_pruning_keeps_the_comments_around_an_entry(path):
    path.write_text(TYPED)
    baseline.update(path, results(count(), fixed()), prune=True)
    start, end = TYPED.index("- id: abc123"), TYPED.index("\n# about the second")
    assert path.read_text() == TYPED[:start] + TYPED[end:]
    baseline.update(path, results(count(), fixed(id="def456")), prune=True)
    assert baseline.load(path) == ()
    baseline.update(path, results(finding()))
    assert "# about the second\n" in path.read_text()
    assert "# The end.\n" in path.read_text()
    assert len(baseline.load(path)) == 1


def test_pruning_an_entry_that_ends_without_a_value_spares_the_next(path):
    path.write_text(TYPED.replace("# the usual one\n", "\n  devices:\n"))
    second = baseline.load(path)[1]
    baseline.update(path, results(count(), fixed()), prune=True)
    assert baseline.load(path) == (second,)
    assert "# about the second\n" in path.read_text()


def test_stored_numbers_keep_their_digits_when_the_file_is_rewritten(path):
    numbers = np.random.default_rng(0).normal(size=200) * 10.0 ** np.arange(-100, 100)
    baseline.update(path, results(finding(args={"x": stored(numbers)})))
    before = path.read_text()
    baseline.update(path, results(finding(id="def456")))
    assert path.read_text().startswith(before)


def test_pruning_spares_a_device_that_did_not_run(path):
    baseline.update(path, results(finding(place(), place(device="gpu"))))
    baseline.update(path, results(count(), fixed()), prune=True)
    assert [entry.devices for entry in baseline.load(path)] == [("gpu",)]


def test_pruning_spares_a_range_in_which_a_version_still_fails(path):
    path.write_text(TYPED.replace("[2.13.0]", '[">=2"]'))
    update = baseline.update(
        path, results(finding(), count(NEWER), fixed(version="2.14.0")), prune=True
    )
    assert (update.pruned, baseline.load(path)[0].versions) == ((), (">=2",))


@pytest.mark.parametrize(
    "entries",
    [
        "- &a {id: abc123, reason: r, KEYS, targets: [torch.eager], versions: [2.13.0]}\n"
        "- {<<: *a, id: def456}",
        "- &a {id: def456, reason: r, KEYS, targets: [torch.eager], versions: [2.13.0]}\n"
        "- {<<: *a, id: abc123}",
        "- {id: abc123, reason: r, KEYS, targets: &t [torch.eager], versions: [2.13.0]}\n"
        "- {id: def456, reason: r, KEYS, targets: *t}",
        "  [{id: def456, reason: r, KEYS, targets: [torch.eager]}]",
    ],
)
def test_extending_an_entry_leaves_those_that_share_its_values(path, entries):
    path.write_text(f"format: 1\nfindings:\n{entries.replace('KEYS', KEYS)}\n")
    before = {entry.id: entry for entry in baseline.load(path)}
    baseline.update(path, results(finding(place(), VMAP, recurs="flaky")))
    after = {entry.id: entry for entry in baseline.load(path)}
    assert after["def456"] == before["def456"]
    assert (after[ID].targets, after[ID].flaky) == (("torch.eager", "torch.vmap"), True)


def test_pruning_an_anchor_in_use_changes_nothing(path):
    entry = f"{{id: abc123, reason: r, {KEYS}, targets: [torch.eager]}}"
    path.write_text(text := f"format: 1\nfindings:\n- &a {entry}\n- {{<<: *a, id: def456}}\n")
    with pytest.raises(InputError, match="anchor"):
        baseline.update(path, results(count(), fixed()), prune=True)
    assert path.read_text() == text


@pytest.mark.parametrize(
    "text",
    ["", "# Mine", "---\n", "format: 1\nfindings:\n", "# Mine\nformat: 1\nfindings: []  # none\n"],
)
def test_an_empty_file_is_fine_and_can_grow(path, text):
    path.write_text(text)
    assert baseline.load(path) == ()
    baseline.update(path, results(finding()))
    assert [entry.id for entry in baseline.load(path)] == [ID]
    assert path.read_text().count("#") == text.count("#")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings_read_alike(path, encoding):
    path.write_text(TYPED, encoding="utf-8")
    clean = baseline.load(path)
    path.write_bytes(TYPED.replace("\n", "\r\n").encode(encoding))
    assert baseline.load(path) == clean


def test_ids_and_versions_are_not_numbers(path):
    path.write_text(TYPED.replace("abc123", "012e34").replace("2.13.0", "2.10"))
    entry = baseline.load(path)[0]
    assert (entry.id, entry.versions) == ("012e34", ("2.10",))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("format: 1", "format: 3", r":3: has format 3.*Upgrade"),
        ("findings:", "finding:", r":4: unknown key 'finding'.*'findings'"),
        ("versions:", "version:", r":14: unknown key 'version'.*'versions'"),
        ("[2.13.0]", "[newest]", r":14: versions: 'newest' is neither"),
        ("verdict: wrong", "verdict: wrnog", r"(?s):11: .*'wrong'\?.*:26: "),
        ("versions: [2.13.0]", "dtypes: [flaot32]", r":14: .*'float32'\?"),
        ("targets: torch.eager", "targets: torch.*", r":29: .*not a target of torch"),
        ("targets: torch.eager", "targets: []", r":29: .*covers nothing"),
        ("  op: min\n", "  op: min\n  op: max\n", r":24: .*duplicate"),
        ("op: min", "op: !!python/object/apply:os.getcwd []", r":23: "),
    ],
)
def test_a_mistake_is_told_with_its_line(path, right, wrong, message):
    path.write_text(TYPED.replace(right, wrong))
    with pytest.raises(InputError, match=message):
        baseline.load(path)


def test_an_unknown_id_writes_nothing(path):
    with pytest.raises(InputError, match="Did you mean 'abc123'"):
        baseline.update(path, results(finding()), ["abc124"])
    assert baseline.load(path) == ()


def test_a_large_file_reads_the_same_from_the_cache_until_it_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("DIFFTEST_CACHE", str(tmp_path))
    (path := tmp_path / "large.yaml").write_text("format: 1\nfindings:\n")
    baseline.update(path, results(*(finding(id=f"ab{at:04}") for at in range(60))))
    parsed = baseline.load(path)
    assert any((tmp_path / "parsed").iterdir()) and repr(baseline.load(path)) == repr(parsed)
    path.write_text(path.read_text().replace(parsed[0].id, "abcd1234"))
    assert baseline.load(path)[0].id == "abcd1234"


def test_a_version_seen_on_a_card_is_not_stated_for_the_cpu_nor_the_reverse(path):
    baseline.update(path, results(finding()))
    baseline.update(path, results(finding(place(version="2.11.0", device="gpu"))))
    stated = {(entry.versions[0][:4], *entry.devices) for entry in baseline.load(path)}
    assert stated == {("2.13", "cpu"), ("2.11", "gpu")}
