"""A store that goes back in time without restarting, and a Redis that tells nothing of itself."""

import threading

import pytest
from django.db import connection

from aroundu.accounts.models import Address
from jobs import tasks
from jobs.geo import cache, index, marks, sync
from jobs.geo.reconcile import reconcile
from jobs.models import FailedGeoSync, Job
from tests.jobs.geo.support import (
    BERLIN,
    HAIFA,
    HERE,
    at_once,
    feed,
    indexed,
    move,
    open_jobs,
    refusing,
    set_status,
    wide_count,
)
from tests.support.api import ok
from tests.support.factories import JobFactory

INDEX, CACHE = 0, 1
HEALTHY = ("redis", "postgres", "cache")


def engine(worker):
    return worker.get("/worker/feed", {"radius": 7})["X-Feed-Engine"]


def assert_mends_itself():
    assert index.status().state == "missing"
    tasks.watch_geo_index()
    assert (index.status().state, indexed()) == ("complete", open_jobs())


@pytest.mark.parametrize("later_writes", [0, 3])
@pytest.mark.parametrize("databases", [[INDEX], [CACHE], [INDEX, CACHE]])
def test_a_running_redis_that_loses_its_last_writes_changes_no_answer(
    owner, worker, redis_server, databases, later_writes
):
    job = JobFactory(client=owner.user, at=HAIFA)

    def seen():
        detail, listed = ok(owner.get(f"/jobs/{job.pk}")), ok(owner.get("/jobs"))["results"][0]
        return feed(worker), detail["location"]["latitude"], listed["location"]["latitude"]

    assert seen() == ([], HAIFA[0], HAIFA[0])
    go_back = redis_server.remember(*databases)
    move(job, HERE)
    go_back()
    JobFactory.create_batch(later_writes, at=BERLIN)

    assert seen() == seen() == ([job.pk], HERE[0], HERE[0])
    if INDEX in databases:
        assert_mends_itself()
    assert (engine(worker), wide_count(worker)[1], wide_count(worker)[1]) == HEALTHY


@pytest.mark.parametrize("read", ["/jobs", "/jobs/{}"])
def test_each_cache_notices_by_itself(owner, redis_server, read):
    job = JobFactory(client=owner.user, title="Before")
    assert b"Before" in owner.get(read.format(job.pk)).content
    go_back = redis_server.remember(CACHE)
    job.title = "After"
    job.save()
    go_back()
    assert b"After" in owner.get(read.format(job.pk)).content


def before_each_sync_commits(monkeypatch, interlude):
    evict = cache.evict
    monkeypatch.setattr(cache, "evict", lambda *arguments: (evict(*arguments), interlude()))


def test_other_syncs_cannot_hide_a_lost_write_whose_sync_has_yet_to_commit(
    worker, redis_server, monkeypatch
):
    job = JobFactory(at=HAIFA)
    go_back = redis_server.remember(INDEX, CACHE)

    def be_lost_and_overtaken():
        monkeypatch.undo()
        go_back()
        at_once(lambda: JobFactory.create_batch(3, at=BERLIN))

    before_each_sync_commits(monkeypatch, be_lost_and_overtaken)
    move(job, HERE)
    assert not FailedGeoSync.objects.exists()
    assert feed(worker) == [job.pk]
    assert_mends_itself()


def test_a_sync_that_failed_half_way_does_not_vouch_for_the_next(worker, redis_server):
    other, job = JobFactory(at=BERLIN), JobFactory(at=HAIFA)
    with refusing(redis_server, "unlink"):
        move(other, HAIFA)
    go_back = redis_server.remember(INDEX)
    move(job, HERE)
    go_back()
    assert feed(worker) == [job.pk]


def test_commits_that_postgres_has_lost_leave_the_index_and_the_caches(
    owner, worker, postgres_server
):
    job = JobFactory(client=owner.user, at=HERE)
    set_status(job, "CANCELLED")
    assert (feed(worker), ok(owner.get(f"/jobs/{job.pk}"))["status"]) == ([], "CANCELLED")
    Job.objects.update(status="OPEN_FOR_BIDS")
    FailedGeoSync.objects.all().delete()
    connection.close()
    postgres_server.stop()
    postgres_server.start()

    assert ok(owner.get(f"/jobs/{job.pk}"))["status"] == "OPEN_FOR_BIDS"
    assert feed(worker) == [job.pk]
    assert_mends_itself()


def test_redis_need_not_answer_info(worker, redis_server):
    with refusing(redis_server, "info"):
        assert not reconcile(reason="Test", rebuild=True).error
        job = JobFactory(at=HERE)
        assert (engine(worker), wide_count(worker)[1], wide_count(worker)[1]) == HEALTHY
        assert feed(worker) == [job.pk]


def test_syncs_do_not_queue_for_each_other_and_keep_the_index_trusted(monkeypatch):
    jobs, all_inside = JobFactory.create_batch(5), threading.Barrier(5)
    before_each_sync_commits(monkeypatch, lambda: all_inside.wait(30))
    at_once(*(lambda job=job: sync.sync_batch([job.pk]) for job in jobs))
    assert marks.read().count(":") == 5
    assert index.status().state == "complete"


def test_a_sync_that_finds_every_shard_taken_is_left_to_the_sweep(worker, postgres_server):
    with postgres_server.connect() as other:
        shards = f"generate_series(0, {marks.SHARDS - 1}) shard"
        other.execute(f"SELECT pg_advisory_lock(hashtext('geo sync shard'), shard) FROM {shards}")
        job = JobFactory(at=HERE)
        assert (indexed(), feed(worker)) == ({}, [job.pk])
    sync.drain()
    assert indexed() == {job.pk: HERE}


def test_a_sync_that_lands_between_redis_and_postgres_is_not_missed(worker, monkeypatch):
    job, nearest = JobFactory(at=HAIFA), index.nearest
    Address.objects.filter(pk=job.location_id).update(latitude=HERE[0], longitude=HERE[1])
    assert FailedGeoSync.objects.exists()

    def answer_and_sync(*arguments, **options):
        candidates = nearest(*arguments, **options)
        sync.drain()
        return candidates

    monkeypatch.setattr(index, "nearest", answer_and_sync)
    assert feed(worker) == [job.pk]
    assert not FailedGeoSync.objects.exists()


def test_a_sync_that_has_yet_to_commit_does_not_send_readers_to_postgres(worker, monkeypatch):
    JobFactory(at=HERE)
    engines = []
    before_each_sync_commits(monkeypatch, lambda: engines.extend(at_once(lambda: engine(worker))))
    JobFactory(at=BERLIN)
    assert set(engines) == {"redis"}


def test_the_default_feed_asks_postgres_twice(worker, django_assert_num_queries):
    """For the user, and for the jobs with the backlog and the marks."""
    JobFactory(at=HERE)
    with django_assert_num_queries(2):
        assert feed(worker)
