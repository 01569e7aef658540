"""The chaos run's check of events can fail."""

from tests.chaos.listeners import misses
from tests.chaos.oracle import OPEN, Job, State


def test_a_missing_repeated_or_misplaced_event_is_noticed():
    job, state = Job("a", id=1), State("a", OPEN, (0, 0), frozenset())
    for version in (state, state._replace(title="a 2")):
        job.begin(version, 1)
        job.acknowledge(2)
    job.begin(None, 3)  # Never answered.

    def is_fine(kinds):
        events = [{"type": f"job.{kind}", "data": {"jobId": 1}} for kind in kinds.split()]
        return not list(misses([job], events))

    assert all(map(is_fine, ["posted edited", "posted edited deleted"]))
    assert not any(map(is_fine, ["", "posted deleted", "posted edited edited", "edited posted"]))
