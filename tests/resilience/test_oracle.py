"""The chaos run is worth only as much as its oracle."""

from math import inf

import pytest

from tests.chaos.map_reads import MapRead, MapView
from tests.chaos.oracle import OPEN, FeedRead, History, Job, OwnerRead, Search, State

SEARCH = Search((0, 0), radius=5, skill=None, size=1)
NEAR = State("a", OPEN, (0, 0.001), frozenset())
FARTHER = NEAR._replace(at=(0, 0.02))
OTHER = State("b", OPEN, (0, 0.01), frozenset())


def history(*, move_is_answered=True):
    """Both jobs are posted from time 1 to 2, and `a` is moved beyond `b` from 5 to 6."""
    made = History()
    for job_id, state in enumerate([NEAR, OTHER], start=1):
        job = made.jobs[state.key] = Job(state.key, "owner", job_id)
        job.begin(state, 1)
        job.acknowledge(2)
    made.jobs["a"].begin(FARTHER, 5)
    if move_is_answered:
        made.jobs["a"].acknowledge(6)
    return made


def verdict(made, read):
    made.reads = [read]
    return [problem.split()[0] for problem in made.wrong_reads()]


@pytest.mark.parametrize(
    ("began", "shown", "matches", "expected"),
    [
        (3, [NEAR], 2, []),
        (3, [OTHER], 2, ["Missed"]),
        (3, [NEAR], 3, ["Counted"]),
        (3, [], 0, ["Missed", "Missed", "Counted"]),
        (3, [FARTHER], 2, ["Stale", "Missed"]),
        (1.5, [], 0, []),
        (5.5, [NEAR], 2, []),
        (5.5, [OTHER], 2, []),
        (7, [NEAR], 2, ["Stale"]),
        (7, [OTHER], 2, []),
    ],
)
def test_a_feed_read_may_differ_only_over_writes_that_overlap_it(began, shown, matches, expected):
    read = FeedRead(began, began + 0.1, SEARCH, shown, matches, has_more=bool(shown))
    assert verdict(history(), read) == expected


def test_an_owners_list_must_be_whole_and_fresh():
    assert verdict(history(), OwnerRead(7, 8, "owner", (0, inf), [OTHER, FARTHER])) == []
    assert verdict(history(), OwnerRead(7, 8, "owner", (0, inf), [NEAR])) == ["Stale", "Missed"]


def test_only_an_unanswered_write_may_be_lost():
    unanswered = history(move_is_answered=False)
    assert unanswered.lost_writes([NEAR, OTHER]) == unanswered.lost_writes([FARTHER, OTHER]) == []
    assert history().lost_writes([FARTHER, OTHER]) == []
    for stored in ([NEAR, OTHER], [FARTHER], [FARTHER, OTHER, OTHER]):
        assert len(history().lost_writes(stored)) == 1


WEST, EAST = (0, -1, 0.015, 1), (0.015, -1, 1, 1)


@pytest.mark.parametrize(
    ("began", "shown", "counts", "expected"),
    [
        (3, [], {WEST: 2}, []),
        (3, [], {WEST: 1, EAST: 1}, ["Counted", "Counted"]),
        (5.5, [], {WEST: 1, EAST: 1}, []),
        (7, [], {WEST: 2}, ["Counted", "Missed"]),
        (7, [FARTHER, OTHER], {}, []),
        (7, [NEAR, OTHER], {}, ["Stale"]),
        (7, [OTHER], {}, ["Missed"]),
    ],
)
def test_a_map_counts_each_job_where_it_could_have_been(began, shown, counts, expected):
    clusters = [{"bbox": box, "count": count} for box, count in counts.items()]
    read = MapRead(began, began + 0.1, MapView((-1, -1, 1, 1), None), shown, clusters)
    assert verdict(history(), read) == expected
