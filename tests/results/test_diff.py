import pytest
from made_results import ID, convention, count, finding, place, results, sighting

from difftest.results.diff import compare

EAGER, VMAP, NEWER = place(), place("torch.vmap"), place(version="2.14.0")


def test_a_run_with_two_versions_equals_itself():
    both = results(
        finding(EAGER), count(NEWER), convention("first", EAGER), convention("split", NEWER)
    )
    assert compare(both, both).empty


def test_a_new_finding_fails_and_names_both_versions():
    diff = compare(results(count()), results(finding(NEWER)))
    (change,) = diff.new
    assert (change.old_versions, change.new_versions) == (("2.13.0",), ("2.14.0",))
    assert (change.elsewhere, diff.exit_status, diff.lost) == (False, 1, ())


def test_a_new_finding_in_the_baseline_does_not_fail():
    diff = compare(results(count()), results(finding(known=True)))
    assert (len(diff.new), diff.exit_status) == (1, 0)


def test_a_finding_that_outlives_an_upgrade_is_no_change():
    assert compare(results(finding(EAGER)), results(finding(NEWER))).empty


def test_a_known_id_on_a_new_target_is_new():
    spread = finding(sightings=[sighting(EAGER, known=True), sighting(VMAP)])
    diff = compare(results(finding(known=True), count(VMAP)), results(spread))
    (change,) = diff.new
    assert (change.targets, change.elsewhere, diff.exit_status) == (("torch.vmap",), True, 1)


def test_fixed_on_one_target_of_two():
    diff = compare(results(finding(EAGER, VMAP)), results(finding(EAGER), count(VMAP)))
    assert [(change.targets, change.elsewhere) for change in diff.fixed] == [
        (("torch.vmap",), True)
    ]


@pytest.mark.parametrize(
    "other",
    [
        count(op="min"),
        count(spelling="max"),
        count(VMAP),
        count(place(device="gpu")),
        count(place(dtype="float64")),
        count(derivative="jvp"),
        count(place("jax.eager")),
        count(verdict="unsupported"),
    ],
)
def test_what_did_not_run_again_is_lost_and_not_fixed(other):
    diff = compare(results(finding()), results(other))
    assert diff.fixed == ()
    assert [lost.findings for lost in diff.lost] == [(ID,)]


def test_lost_coverage_gives_the_frameworks_reason():
    refused = count(verdict="unsupported", reasons={"no kernel": 5})
    (lost,) = compare(results(count()), results(refused)).lost
    assert (lost.reason, lost.checks) == ("unsupported: no kernel", 5)
    assert compare(results(refused), results(count(op="min"))).empty


def test_a_crash_that_hides_a_finding_does_not_fix_it():
    assert compare(results(finding()), results(count(verdict="crash"))).fixed == ()


def test_a_verdict_that_no_longer_fails_the_run_is_not_fixed():
    old = results(finding(verdict="imprecise"), fail_on=["imprecise"])
    assert compare(old, results(count(verdict="imprecise"))).fixed == ()


def test_any_derivative_judges_the_forward_value():
    old = results(finding(sightings=[sighting(derivative="forward")]))
    diff = compare(old, results(count()))
    assert (len(diff.fixed), diff.lost) == (1, ())


def test_a_changed_convention_names_its_versions_and_targets():
    def run(version, behaviour):
        places = [place(target, version) for target in ("paddle.eager", "paddle.static")]
        return results(*map(count, places), *(convention(behaviour, at) for at in places))

    (change,) = compare(run("3.0.0", "each takes all"), run("3.3.1", "split")).changed
    assert (change.old_version, change.old_behaviour) == ("3.0.0", "each takes all")
    assert (change.new_version, change.new_behaviour) == ("3.3.1", "split")
    assert change.targets == ("paddle.eager", "paddle.static")


def test_side_by_side_versions_are_each_held_against_their_own():
    old = results(count(EAGER), finding(place(version="2.14.0rc1")))
    diff = compare(old, results(finding(EAGER), count(place(version="2.14.0rc2"))))
    assert [change.new_versions for change in diff.new] == [("2.13.0",)]
    assert [(c.old_versions, c.new_versions) for c in diff.fixed] == [
        (("2.14.0rc1",), ("2.14.0rc2",))
    ]


def test_an_added_version_fixes_nothing_but_shows_its_conventions():
    old = results(finding(), convention("first"))
    new = results(finding(), convention("first"), count(NEWER), convention("split", NEWER))
    diff = compare(old, new)
    assert (diff.new, diff.fixed, [c.new_version for c in diff.changed]) == ((), (), ["2.14.0"])


def test_a_dropped_version_is_lost_and_not_fixed():
    diff = compare(results(finding(EAGER), count(NEWER)), results(count(NEWER)))
    assert (diff.fixed, [lost.old_version for lost in diff.lost]) == ((), ["2.13.0"])


def test_builds_are_paired_by_device():
    def run(version):
        gpu = place(version=f"{version}+cu128", device="gpu")
        return results(count(place(version=f"{version}+cpu")), finding(gpu))

    assert compare(run("2.13.0"), run("2.14.0")).empty
