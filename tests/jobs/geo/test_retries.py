import pytest
from django.utils import timezone

from aroundu.core.background import enqueue
from jobs import tasks
from jobs.models import FailedGeoSync, Job
from tests.jobs.geo.support import (
    HERE,
    at_once,
    feed,
    indexed,
    make_due,
    open_jobs,
    outage,
    refusing,
)
from tests.support.factories import ClientFactory, JobFactory


def sweep():
    make_due()
    tasks.retry_geo_syncs()


def seconds_until_retry(row):
    return (row.next_attempt_at - timezone.now()).total_seconds()


def test_retries_back_off_then_stop_and_the_reconcile_resolves_the_row(worker, redis_server):
    with refusing(redis_server, "geoadd"):
        job = JobFactory(at=HERE)
        assert enqueue("jobs.retry_geo_syncs")
        for retries, wait in enumerate([15, 30, 60, 120, 240]):
            tasks.retry_geo_syncs()
            row = FailedGeoSync.objects.get()
            assert (row.retry_count, row.state) == (retries, "retrying" if retries else "pending")
            assert wait - 5 < seconds_until_retry(row) <= wait
            assert "geoadd" in row.last_error or "can't run" in row.last_error
            assert feed(worker) == [job.pk]
            sweep()
    sweep()
    row.refresh_from_db()
    assert (row.retry_count, row.state, indexed()) == (5, "abandoned", {})
    assert feed(worker) == [job.pk]

    tasks.reconcile_geo_index()
    row.refresh_from_db()
    assert (row.resolved, indexed()) == (True, {job.pk: HERE})


def test_a_retry_that_works_keeps_the_row_as_resolved(worker, redis_server):
    with redis_server.connect() as client:
        client.config_set("maxmemory", 1)
        try:
            job = JobFactory(at=HERE)
            sweep()
            assert feed(worker) == [job.pk]
        finally:
            client.config_set("maxmemory", 0)
    sweep()
    row = FailedGeoSync.objects.get()
    assert (row.resolved, row.retry_count, row.operation) == (True, 1, "ADD")
    assert (row.latitude, row.longitude) == HERE
    assert "maxmemory" in row.last_error
    assert indexed() == {job.pk: HERE}


def test_a_failed_eviction_is_retried_and_the_cache_is_passed_by_meanwhile(worker, redis_server):
    assert feed(worker) == []
    with refusing(redis_server, "unlink"):
        job = JobFactory(at=HERE)
        assert (indexed(), feed(worker)) == ({job.pk: HERE}, [job.pk])
    sweep()
    assert FailedGeoSync.objects.get().resolved
    assert feed(worker) == [job.pk]


def test_the_back_off_is_a_setting(redis_server, settings):
    settings.GEO_SYNC_BACKOFF = [100]
    with refusing(redis_server, "geoadd"):
        JobFactory()
        assert 95 < seconds_until_retry(FailedGeoSync.objects.get()) <= 100
        sweep()
    assert FailedGeoSync.objects.get().state == "abandoned"


def test_sweepers_that_run_at_once_count_each_retry_once(redis_server):
    location = JobFactory().location
    jobs = JobFactory.build_batch(40, client=ClientFactory(), location=location)
    Job.objects.bulk_create(jobs)
    with refusing(redis_server, "geoadd"):
        for _ in range(2):
            make_due()
            at_once(*[tasks.retry_geo_syncs] * 4)
    assert set(FailedGeoSync.objects.values_list("retry_count", flat=True)) == {1}
    make_due()
    at_once(*[tasks.retry_geo_syncs] * 4)
    assert FailedGeoSync.objects.filter(resolved=True).count() == 40
    assert indexed() == open_jobs()


@pytest.mark.parametrize("how", ["dead", "frozen"])
def test_rows_abandoned_in_a_long_outage_are_resolved_when_redis_returns(redis_server, how):
    with outage(redis_server, how):
        job = JobFactory(at=HERE)
        for _ in range(5):
            sweep()
        tasks.watch_geo_index()
        assert FailedGeoSync.objects.get().state == "abandoned"
    tasks.watch_geo_index()
    assert FailedGeoSync.objects.get().resolved
    assert indexed() == {job.pk: HERE}
