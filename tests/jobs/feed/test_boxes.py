"""The feed in a box."""

import random

import pytest
from django.db import connection

from aroundu.accounts.models import Skill
from aroundu.core.postgres import sql
from jobs.models import Job
from tests.jobs.feed.support import (
    all_ids,
    ask,
    away,
    bbox,
    ids,
    pages,
    plant,
    random_box,
    skill_id,
)
from tests.jobs.feed.test_exactness import listed, plant_world, random_parameters
from tests.jobs.geo.support import move
from tests.support.api import Caller, error, job_body, ok
from tests.support.brute_force import expected_feed, open_jobs
from tests.support.factories import TEL_AVIV, WorkerFactory

CITY = bbox(34.7, 32.0, 34.9, 32.2)


@pytest.mark.parametrize(("seed", "engine_name"), [(1, "redis"), (2, "postgres")])
def test_all_pages_joined_equal_a_brute_force_scan(db, settings, seed, engine_name):
    settings.AROUNDU_FEED_ENGINE = engine_name
    chance = random.Random(seed)
    points = [(job.latitude, job.longitude) for job in plant_world(chance)]
    Job.objects.filter(bid_count=2, urgency="NORMAL").update(status="CANCELLED")
    jobs, skill_ids = open_jobs(connection), sorted(Skill.objects.values_list("pk", flat=True))
    worker = Caller(WorkerFactory(location=None))
    if seed % 2:
        sql.planned("ANALYZE feed_jobs")

    for _ in range(90):
        parameters = random_parameters(chance, jobs, skill_ids) | {
            "bbox": random_box(chance, points),
            "fallback": chance.choice(["true", "false", "false"]),
        }
        parameters.pop("radius", None)
        mode, expected = expected_feed(jobs, parameters)
        parameters["size"] = max(parameters["size"], min(100, len(expected) // 3))
        size = parameters["size"]

        found = pages(worker, **parameters)
        assert [job for page in found for job in listed(page)] == expected, parameters
        assert listed(ok(ask(worker, **parameters, page=2))) == expected[size : 2 * size], (
            parameters
        )
        assert (found[0]["mode"], found[0]["count"]) == (mode, len(expected)), parameters


@pytest.mark.parametrize("direction", ["ASC", "DESC"])
def test_a_crowd_at_one_address_is_paged_by_id_and_stays_inside_the_box(worker, direction):
    inside, beside = (32.1, 34.8), (32.1, 34.76)
    job_ids = plant(*[{"at": inside}, {"at": beside}] * 30)
    order = {"sortBy": "distance", "sortDirection": direction, "size": 7}
    assert all_ids(worker, TEL_AVIV, bbox=bbox(34.8, 32, 35, 33), **order) == job_ids[::2]


def test_a_box_needs_no_position_and_does_not_fall_back_unless_asked(db):
    older, newer = plant({"at": away(1), "created_at": "2026-01-01T00:00Z"}, {"at": away(2)})
    worker = Caller(WorkerFactory(location=None))
    page = ok(ask(worker, bbox=CITY))
    assert (page["mode"], listed(page)) == ("nearby", [(newer, None), (older, None)])

    empty = ok(ask(worker, bbox="0,0,1,1"))
    assert (empty["mode"], empty["count"], empty["results"]) == ("nearby", 0, [])
    assert ok(ask(worker, bbox="0,0,1,1", fallback="true"))["mode"] == "skills"


def test_a_cursor_fits_its_own_box_only(worker):
    plant({"at": away(1)}, {"at": away(2)})
    link = ok(ask(worker, bbox=CITY, size=1))["next"]
    assert error(worker.get(link.replace("34.9", "35.9")), 400)["code"] == "invalid_cursor"


@pytest.mark.parametrize(
    ("box", "first", "second"),
    [("34,31,36,33", away(1), away(2)), ("179.9,0,-179.9,1", (0, 180), (0.1, -179.95))],
)
@pytest.mark.parametrize("has_position", [True, False])
def test_a_cached_count_outlives_no_change_in_its_box(db, box, first, second, has_position):
    _, coming = plant({"at": first, "skills": ["a"]}, {"at": (50, 50), "skills": ["a"]})
    worker = Caller(WorkerFactory() if has_position else WorkerFactory(location=None))

    def read():
        answer = ask(worker, bbox=box, skillIds=skill_id("a"), size=1, page=9)
        return ok(answer)["count"], answer["X-Feed-Engine"]

    assert [read(), read()] == [(1, "postgres"), (1, "cache")]
    move(Job.objects.get(pk=coming), second)
    assert [read(), read()] == [(2, "postgres"), (2, "cache")]
    # This one awaits its sync.
    Job.objects.filter(pk=coming).update(status="CANCELLED")
    assert read() == (1, "postgres")


def test_a_hidden_job_is_in_the_boxes_that_hold_its_public_point(owner, worker):
    job = ok(owner.post("/jobs", job_body(hideExactLocation=True)), 201)
    public = ok(worker.get(f"/jobs/{job['id']}"))["location"]
    for point, expected in [(public, [job["id"]]), (job["location"], [])]:
        box = bbox(*[point["longitude"], point["latitude"]] * 2)
        assert ids(ok(ask(worker, bbox=box))) == expected
        assert [
            job["id"] for job in ok(worker.get("/worker/map", {"bbox": box}))["jobs"]
        ] == expected


@pytest.mark.parametrize("route", ["/worker/feed", "/worker/map"])
def test_a_bad_box_is_refused_with_its_cause(worker, route):
    causes = {
        "four numbers": ["1,2,3", "1,2,3,4,5", "1,,3,4", "a,b,c,d", "nan,0,1,1", "1;2;3;4"],
        "-180 to 180": ["170,0,190,1", "-inf,0,1,1"],
        "-90 to 90": ["0,-91,1,1", "0,0,1,1e999", "0,2,1,1"],
    }
    for cause, boxes in causes.items():
        for box in boxes:
            refusal = error(worker.get(route, {"bbox": box}), 400)
            assert (refusal["attr"], cause in refusal["detail"]) == ("bbox", True), box
    assert "radius" in error(worker.get(route, {"bbox": CITY, "radius": 5}), 400)["detail"]
    assert ok(worker.get(route, {"bbox": " -5e-324, 0 ,5e-324,1e-310"}))["count"] == 0
