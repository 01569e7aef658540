import pytest
from django.core.cache import cache

from aroundu.accounts.models import Skill
from aroundu.core.redis.caching import Region, evict
from jobs.geo import cache as job_caches
from jobs.geo import sync
from jobs.models import Job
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
    page,
    set_status,
)
from tests.support.api import ok
from tests.support.factories import JobFactory

FEED = "job:worker:feed"


def test_a_feed_is_cached_for_five_minutes(worker):
    job = JobFactory()
    with cache_reads(FEED) as reads:
        assert feed(worker) == feed(worker) == [job.pk]
    assert reads == {"miss": 1, "hit": 1}
    assert lifetimes(FEED) == [pytest.approx(300, abs=20)]


def test_a_title_edit_shows_without_evicting_the_feed(worker):
    job = JobFactory()
    feed(worker)
    job.title = "Fix two taps"
    job.save()
    with cache_reads(FEED) as reads:
        assert page(worker)["results"][0]["title"] == "Fix two taps"
    assert reads == {"hit": 1}


def test_jobs_in_one_city_leave_another_citys_feeds_alone(worker):
    feed(worker, BERLIN)
    feed(worker, HAIFA)
    JobFactory(at=HERE).delete()
    unsynced = JobFactory(at=HERE)
    Job.objects.filter(pk=unsynced.pk).update(status="CANCELLED")
    with cache_reads(FEED) as reads:
        assert feed(worker, BERLIN) == feed(worker, HAIFA) == []
    assert reads == {"hit": 2}


# Each takes a matching job and one that is far away, and gives the feed that should follow.
CHANGES = {
    "create": lambda job, far: [job.pk, JobFactory(at=NEXT_DOOR, skills=["plumbing"]).pk],
    "delete": lambda job, far: job.delete() and [],
    "status": lambda job, far: set_status(job, "CANCELLED") or [],
    "move out": lambda job, far: move(job, BERLIN) or [],
    "move in": lambda job, far: move(far, NEXT_DOOR) or [job.pk, far.pk],
    "skill": lambda job, far: job.skills.set(Skill.objects.named(["tiling"])) or [],
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_in_the_area_evicts_the_feed(worker, change):
    job, far = (JobFactory(at=at, skills=["plumbing"]) for at in (HERE, BERLIN))
    wanted = {"skillIds": Skill.objects.get().pk}
    assert feed(worker, **wanted) == [job.pk]
    expected = change(job, far)
    with cache_reads(FEED) as reads:
        assert feed(worker, **wanted) == expected
    assert reads == {"miss": 1}


@pytest.mark.parametrize(
    ("centre", "at", "radius"),
    [
        ((10, -179.99), (10, 179.99), 5),
        ((10, 179.99), (10, -179.99), 5),
        ((10, -179.99), (10, 180), 5),
        ((10, 180), (10, -180), 0.001),
        ((-0.001, -0.001), (0.001, 0.001), 1),
        ((10, 178), (12, -179), 500),
    ],
)
def test_eviction_crosses_the_antimeridian_and_the_equator(worker, centre, at, radius):
    with cache_reads(FEED) as reads:
        assert feed(worker, centre, radius=radius) == []
        job = JobFactory(at=at)
        assert feed(worker, centre, radius=radius) == [job.pk]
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
    job = JobFactory(client=owner.user, at=HAIFA)

    def seen():
        detail, listed = ok(owner.get(f"/jobs/{job.pk}")), ok(owner.get("/jobs"))["results"][0]
        return feed(worker), detail["location"]["latitude"], listed["location"]["latitude"]

    assert seen() == ([], HAIFA[0], HAIFA[0])
    after = ([job.pk], HERE[0], HERE[0])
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


@pytest.mark.parametrize("change", ["move away", "lose the skill"])
def test_a_change_that_overtakes_a_cached_page_hides_no_other_job(worker, monkeypatch, change):
    jobs = [JobFactory(at=(32.08 + n / 1000, 34.78), skills=["plumbing"]) for n in range(4)]
    wanted = {"skillIds": Skill.objects.get().pk, "size": 1}
    page(worker, **wanted)
    feed_page = job_caches.feed_page

    def read_and_be_overtaken(*arguments):
        monkeypatch.undo()
        cached = feed_page(*arguments)
        # Moved, the cached jobs keep their order, but others are now nearer.
        for job, latitude in zip(jobs, (32.09, 32.1), strict=False):
            move(job, (latitude, 34.78)) if change == "move away" else job.skills.clear()
        return cached

    monkeypatch.setattr(job_caches, "feed_page", read_and_be_overtaken)
    with cache_reads(FEED) as reads:
        assert feed(worker, **wanted) == [jobs[2].pk]
    assert reads == {"hit": 1}


def test_clearing_the_cache_spares_the_index():
    job = JobFactory(at=HERE)
    cache.clear()
    assert indexed() == {job.pk: HERE}
