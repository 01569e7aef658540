import pytest

from tests.jobs.feed.support import all_ids, ask, away, ids, plant, skill_id
from tests.support.api import error, job_body, ok

NOON = "2090-03-02T12:00:00.123Z"


@pytest.mark.parametrize(
    "written",
    [
        NOON,
        "2090-03-02t12:00:00.123999z",
        "2090-03-02%2012:00:00.123",
        "2090-03-02T14:00:00.123%2B02:00",
        "2090-03-02T14:00:00.123+02:00",
        "2090-03-02T06:30:00.123-0530",
    ],
)
def test_both_bounds_include_a_time_however_it_is_written(worker, written):
    starts = [None, "2090-03-02T12:00:00.122Z", NOON, "2090-03-02T12:00:00.124Z"]
    job_ids = plant(*({"at": away(1), "starts_at": start} for start in starts))
    page = ok(worker.get(f"/worker/feed?startsAfter={written}&startsBefore={written}"))
    assert [(job["id"], job["startsAt"]) for job in page["results"]] == [(job_ids[2], NOON)]


def test_jobs_with_no_start_come_last_in_either_direction(worker):
    starts = [None, "2091-01-01T00:00Z", None, NOON]
    none, late, other, soon = plant(*({"at": away(1), "starts_at": start} for start in starts))
    order = {"sortBy": "startsAt", "size": 1}
    assert all_ids(worker, **order, sortDirection="ASC") == [soon, late, none, other]
    assert all_ids(worker, **order) == [late, soon, none, other]


def test_a_search_by_skill_follows_a_new_start(owner, worker):
    job_id = ok(owner.post("/jobs", job_body(skills=["a"])), 201)["id"]
    search = {"skillIds": skill_id("a"), "startsAfter": NOON}
    assert ids(ok(ask(worker, **search))) == []
    ok(owner.patch(f"/jobs/{job_id}", {"startsAt": NOON}))
    assert ids(ok(ask(worker, **search))) == [job_id]


def test_a_bad_time_is_refused_and_the_earliest_and_latest_are_not(worker):
    for text in ["2090-03-02", "2090-02-30T10:00", "tomorrow", "0001-01-01T00:00+01:00", "1e9"]:
        assert error(ask(worker, startsBefore=text), 400)["attr"] == "startsBefore"
    backwards = ask(worker, startsAfter="2091-01-01T00:00", startsBefore=NOON)
    assert "later than" in error(backwards, 400)["detail"]
    ok(ask(worker, startsAfter="0001-01-01T00:00Z", startsBefore="9999-12-31T23:59:59.999Z"))
