import pytest
from django.core.cache import cache

from aroundu.accounts.models import Skill
from aroundu.core.redis.caching import Region, evict
from jobs.geo import sync
from jobs.models import Job
from tests.jobs.feed.support import plant
from tests.jobs.geo.support import (
    BERLIN,
    HAIFA,
    HERE,
    NEXT_DOOR,
    cache_reads,
    feed,
    indexed,
    lifetimes,
    move,
    outage,
    set_status,
    wide_count,
)
from tests.support.api import ok
from tests.support.factories import JobFactory

FEED = "job:worker:feed"


def plumbing(at=HERE, **fields):
    return JobFactory(at=at, skills=["plumbing"], **fields)


def test_a_slow_count_is_cached_for_five_minutes_and_outlasts_an_edit(worker):
    job = plumbing()
    assert wide_count(worker) == (1, "postgres")
    job.title = "Fix two taps"
    job.save()
    assert wide_count(worker) == (1, "cache")
    assert lifetimes(FEED) == [pytest.approx(300, abs=20)]


def test_what_is_quick_to_find_again_is_not_cached(worker):
    job = plumbing()
    assert feed(worker) == feed(worker, radius=500) == [job.pk]
    assert wide_count(worker, radius=25) == (1, "postgres")
    assert lifetimes(FEED) == []


def test_a_wide_map_of_a_skill_is_cached_until_a_job_in_it_changes(worker):
    job_ids = plant(*[{"at": HERE, "skills": ["plumbing"]}] * 102)
    view = {"bbox": "-180,-90,180,90", "skillIds": Skill.objects.get().pk}
    fresh, cached = (worker.get("/worker/map", view) for _ in range(2))
    assert (ok(cached), cached["X-Feed-Engine"]) == (ok(fresh), "cache")
    set_status(Job.objects.get(pk=job_ids[0]), "CANCELLED")
    assert (ok(fresh)["count"], ok(worker.get("/worker/map", view))["count"]) == (102, 101)


def test_jobs_in_one_country_leave_another_countrys_counts_alone(worker):
    wide_count(worker, BERLIN)
    plumbing().delete()
    Job.objects.filter(pk=plumbing().pk).update(status="CANCELLED")
    assert wide_count(worker, BERLIN) == (0, "cache")


# Each takes a matching job and one that is far away, and has the count that should follow.
CHANGES = {
    "create": (lambda job, far: plumbing(NEXT_DOOR), 2),
    "delete": (lambda job, far: job.delete(), 0),
    "status": (lambda job, far: set_status(job, "CANCELLED"), 0),
    "move out": (lambda job, far: move(job, BERLIN), 0),
    "move in": (lambda job, far: move(far, NEXT_DOOR), 2),
    "skill": (lambda job, far: job.skills.set(Skill.objects.named(["tiling"])), 0),
}


@pytest.mark.parametrize(("change", "count"), CHANGES.values(), ids=CHANGES)
def test_a_change_in_the_area_evicts_the_count(worker, change, count):
    job, far = plumbing(), plumbing(BERLIN)
    assert wide_count(worker) == (1, "postgres")
    change(job, far)
    with cache_reads(FEED) as reads:
        assert wide_count(worker) == (count, "postgres")
    assert reads == {"miss": 1}


@pytest.mark.parametrize(
    ("centre", "at", "radius"),
    [
        ((10, -179.99), (10, 179.99), 60),
        ((10, 179.99), (10, -179.99), 60),
        ((10, -179.99), (10, 180), 60),
        ((10, 180), (10, -180), 60),
        ((-0.001, -0.001), (0.001, 0.001), 60),
        ((10, 178), (12, -179), 500),
    ],
)
def test_eviction_crosses_the_antimeridian_and_the_equator(worker, centre, at, radius):
    with cache_reads(FEED) as reads:
        assert wide_count(worker, centre, radius)[0] == 0
        plumbing(at)
        assert wide_count(worker, centre, radius)[0] == 1
    assert reads == {"miss": 2}


def test_a_job_and_its_owners_list_are_cached_and_evicted_by_any_change(owner):
    job = JobFactory(client=owner.user)
    for region, seconds, read in (
        ("job:detail", 1800, lambda: ok(owner.get(f"/jobs/{job.pk}"))),
        ("job:client:list", 600, lambda: ok(owner.get("/jobs"))["results"][0]),
    ):
        with cache_reads(region) as reads:
            assert read() == read()
            job.title = f"Edited for {region}"
            job.save()
            assert read()["title"] == job.title
        assert reads == {"miss": 2, "hit": 1}
        assert lifetimes(region) == [pytest.approx(seconds, abs=20)]


@pytest.mark.parametrize("fault", ["frozen", "dead", "old snapshot", "no signal"])
def test_no_cache_outlives_a_change_that_redis_missed(owner, worker, redis_server, fault):
    job = plumbing(HAIFA, client=owner.user)

    def seen():
        detail, listed = ok(owner.get(f"/jobs/{job.pk}")), ok(owner.get("/jobs"))["results"][0]
        latitudes = detail["location"]["latitude"], listed["location"]["latitude"]
        return feed(worker), wide_count(worker)[0], *latitudes

    assert seen() == ([], 0, HAIFA[0], HAIFA[0])
    after = ([job.pk], 1, HERE[0], HERE[0])
    if fault == "old snapshot":
        redis_server.snapshot()
        move(job, HERE)
        redis_server.restore()
        assert lifetimes(FEED)
    elif fault == "no signal":
        Job.objects.update(location=JobFactory(status="CANCELLED").location)
    else:
        with outage(redis_server, fault):
            move(job, HERE)
            assert seen() == after
    assert seen() == after
    sync.drain()
    assert seen() == seen() == after


def test_a_refill_that_raced_with_an_eviction_is_never_served():
    region = Region("sample", ttl=60)

    def load_and_be_overtaken():
        evict([region.generation("scope")])
        return "old"

    assert region.fetch("key", load_and_be_overtaken, scopes=["scope"]) == "old"
    assert region.fetch("key", lambda: "new", scopes=["scope"]) == "new"
    assert region.fetch("key", lambda: "unread", scopes=["scope"]) == "new"


def test_clearing_the_cache_spares_the_index():
    job = JobFactory(at=HERE)
    cache.clear()
    assert indexed() == {job.pk: HERE}
