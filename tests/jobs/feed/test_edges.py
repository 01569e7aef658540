"""Small inputs that break nearby searches."""

from datetime import timedelta

import pytest
from django.utils import timezone

from jobs.geo import index
from jobs.models import Job, JobStatus
from tests.jobs.feed.support import a_line_of_jobs, all_ids, ask, away, ids, plant, skill_id
from tests.support.api import ok
from tests.support.factories import TEL_AVIV, JobFactory

ORDERS = [{}, {"sortBy": "distance"}, {"sortBy": "createdAt"}, {"sortBy": "price"}]


@pytest.mark.parametrize(
    ("job_at", "worker_at", "radius"),
    [
        pytest.param((88, 10), (88, 10.1), 5, id="beyond the latitudes that Redis takes"),
        pytest.param((90, 0), (89.99, -120), 2, id="on the pole"),
        pytest.param((89.99, 0), (89.99, 180), 3, id="across the pole"),
        pytest.param((10, 180), (10, 179.991), 2, id="on the antimeridian"),
        pytest.param((10, 179.995), (10, 180), 2, id="searched from the antimeridian"),
        pytest.param((10, 179.99), (10, -179.99), 5, id="across the antimeridian"),
        pytest.param((85.05112878, 0), (85.0422, 0), 2, id="on Redis's last latitude"),
        pytest.param(away(4.9995, 77), TEL_AVIV, 5, id="half a metre inside the radius"),
        pytest.param((32.0812345, 34.7812345), (32.0812345, 34.7812345), 0, id="radius 0"),
        pytest.param((1e-200, 5e-324), (-1e-170, 1e-300), 1, id="vanishing coordinates"),
        pytest.param((0, 0), (0, 0), 1e-320, id="vanishing radius"),
    ],
)
def test_a_job_at_an_awkward_place_is_found(worker, engine, job_at, worker_at, radius):
    awkward, _ = plant({"at": job_at, "skills": ["a", "b"]}, {"at": (50, 50)})
    assert index.status() == (index.State.COMPLETE, 2)

    for order in ORDERS:
        for skills in ({}, {"skillIds": f"{skill_id('a')},{skill_id('b')}"}):
            page = ok(ask(worker, worker_at, radius=radius, **order, **skills))
            assert (page["mode"], ids(page)) == ("nearby", [awkward]), (order, skills)


def test_a_job_half_a_metre_outside_the_radius_is_left_out(worker, engine):
    inside, _ = plant({"at": away(1)}, {"at": away(5.0005)})
    for order in ORDERS:
        assert all_ids(worker, radius=5, **order) == [inside]


@pytest.mark.parametrize("count", [100, 1100])
def test_jobs_at_one_address_are_paged_by_id_with_none_lost(worker, engine, count):
    job_ids = plant(*[{"at": away(0.3)}] * count)
    assert all_ids(worker, size=count // 5 if count == 100 else 100) == job_ids
    assert ids(ok(ask(worker, page=3))) == job_ids[40:60]


def test_the_one_job_with_a_skill_is_found_behind_500_nearer_ones(worker, engine):
    *_, plumbing = plant(
        *a_line_of_jobs(500, skills=["cleaning"]), {"at": away(20), "skills": ["plumbing"]}
    )
    page = ok(ask(worker, skillIds=skill_id("plumbing")))
    assert (page["mode"], page["count"], ids(page)) == ("nearby", 1, [plumbing])


def test_later_pages_and_other_orders_see_all_of_500_matches(worker, engine):
    now = timezone.now()
    specs = a_line_of_jobs(500)
    job_ids = plant(*(s | {"created_at": now + timedelta(seconds=n)} for n, s in enumerate(specs)))

    assert ids(ok(ask(worker, page=4))) == job_ids[60:80]
    assert ids(ok(ask(worker, sortBy="createdAt"))) == job_ids[:-21:-1]


@pytest.mark.parametrize("order", ORDERS)
def test_posting_and_closing_between_pages_neither_repeats_nor_skips(worker, engine, order):
    plant(*a_line_of_jobs(30))
    before = all_ids(worker, **order)
    first = ok(ask(worker, size=10, **order))

    Job.objects.filter(pk__in=before[8:10]).update(status=JobStatus.CANCELLED)
    posted = JobFactory(at=TEL_AVIV).pk

    assert [i for i in ids(ok(worker.get(first["next"]))) if i != posted] == before[10:20]


def test_stale_members_nearer_than_every_job_do_not_shorten_the_page(worker, redis_server):
    job_ids = plant(*a_line_of_jobs(60))
    Job.objects.filter(pk__in=job_ids[:30]).update(status=JobStatus.CANCELLED)

    assert index.status() == (index.State.COMPLETE, 60)
    assert ids(ok(ask(worker))) == job_ids[30:50]


@pytest.mark.parametrize(("jobs", "count", "exact"), [(1000, 1000, True), (1001, 1000, False)])
def test_the_count_is_exact_up_to_1000(worker, jobs, count, exact):
    plant(*a_line_of_jobs(jobs, skills=["a", "b"]))
    for skills in ({}, {"skillIds": f"{skill_id('a')},{skill_id('b')}"}):
        for position in ({"page": 1}, {"page": 34, "size": 30}):
            page = ok(ask(worker, **skills, **position))
            assert (page["count"], page["countIsExact"]) == (count, exact)
    assert len(set(all_ids(worker, size=100))) == jobs
