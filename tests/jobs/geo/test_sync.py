import random
import threading
from contextlib import suppress

import pytest
from django.db import connection, transaction

from aroundu.accounts.models import Address, Skill
from aroundu.core.background import after_commit
from aroundu.core.geometry import Point
from aroundu.core.redis import RedisUnavailable, store
from jobs.geo import index, sync
from jobs.models import FailedGeoSync, Job
from tests.jobs.geo.support import (
    HAIFA,
    HERE,
    NEXT_DOOR,
    at_once,
    feed,
    holding_the_lock_of,
    indexed,
    make_due,
    move,
    open_jobs,
    outage,
    set_status,
)
from tests.support.factories import AddressFactory, ClientFactory, JobFactory


def test_the_index_follows_a_job_from_posting_to_deletion():
    job = JobFactory(at=HERE)
    assert indexed() == {job.pk: HERE}
    move(job, HAIFA)
    assert indexed() == {job.pk: HAIFA}
    set_status(job, "CANCELLED")
    assert indexed() == {}
    set_status(job, "OPEN_FOR_BIDS")
    assert indexed() == {job.pk: HAIFA}
    job.delete()
    assert indexed() == {}
    assert not FailedGeoSync.objects.exists()
    assert index.status().state == "complete"


def test_a_transaction_writes_one_row_for_a_job_and_redis_hears_only_after_the_commit():
    with transaction.atomic():
        job = JobFactory(at=HERE, skills=["plumbing", "tiling"])
        move(job, HAIFA)
        job.skills.clear()
        job.save()
        row = FailedGeoSync.objects.get()
        assert (row.job_id, row.operation, row.latitude) == (job.pk, "ADD", HAIFA[0])
        assert indexed() == {}
    assert indexed() == {job.pk: HAIFA}


def test_a_rollback_leaves_no_trace_even_after_the_next_commit():
    kept = JobFactory(at=HERE)
    with suppress(ZeroDivisionError), transaction.atomic():
        JobFactory()
        set_status(kept, "CANCELLED")
        raise ZeroDivisionError
    assert not FailedGeoSync.objects.exists()
    later = JobFactory(at=HAIFA)
    assert indexed() == {kept.pk: HERE, later.pk: HAIFA}


def test_a_savepoint_that_is_rolled_back_does_not_take_the_rest_with_it():
    with transaction.atomic():
        job = JobFactory(at=HERE)
        with suppress(ZeroDivisionError), transaction.atomic():
            move(job, HAIFA)
            raise ZeroDivisionError
    assert indexed() == {job.pk: HERE}


def test_a_sync_refuses_to_publish_what_is_not_committed():
    with transaction.atomic(), pytest.raises(RuntimeError, match="durable"):
        sync.sync(JobFactory().pk)


def test_a_job_saved_under_an_id_given_as_text_stays_indexed():
    job = JobFactory(at=HERE)
    job.pk = str(job.pk)
    job.save()
    assert indexed() == {int(job.pk): HERE}


def test_a_failing_callback_spares_the_write_and_the_callbacks_after_it():
    with transaction.atomic():
        after_commit(divmod, 1, 0)
        job = JobFactory(at=HERE)
    assert indexed() == {job.pk: HERE}


def raw(statement):
    def run(job):
        with connection.cursor() as cursor:
            cursor.execute(statement, {"id": job.pk, "address": job.location_id})

    return run


def only(job):
    return Job.objects.filter(pk=job.pk)


REMOVALS = {
    "update": lambda job: only(job).update(status="CANCELLED"),
    "new address": lambda job: only(job).update(location=AddressFactory(latitude=10)),
    "address update": lambda job: Address.objects.filter(jobs=job).update(latitude=10),
    "raw status": raw("UPDATE jobs SET job_status = 'EXPIRED' WHERE id = %(id)s"),
    "raw address": raw("UPDATE addresses SET longitude = 0 WHERE id = %(address)s"),
    "raw delete": raw("DELETE FROM job_skills; DELETE FROM jobs WHERE id = %(id)s"),
    "raw skills": raw("DELETE FROM job_skills WHERE job_id = %(id)s"),
    "truncated skills": raw("TRUNCATE job_skills"),
    "truncated jobs": raw("TRUNCATE jobs CASCADE"),
}


@pytest.mark.parametrize("remove", REMOVALS.values(), ids=REMOVALS)
def test_a_removal_that_sends_no_signal_is_right_in_the_next_read(worker, remove):
    job = JobFactory(skills=["plumbing"])
    wanted = {"skillIds": Skill.objects.get().pk}
    assert feed(worker, **wanted) == [job.pk]
    remove(job)
    assert feed(worker, **wanted) == []
    make_due()
    sync.retry_due()
    assert feed(worker, **wanted) == []
    assert indexed() == open_jobs()
    assert not FailedGeoSync.objects.exists()


@pytest.mark.parametrize("cached", [True, False])
def test_arrivals_that_send_no_signal_are_right_in_the_next_read(worker, cached):
    closed, far = JobFactory(status="CANCELLED"), JobFactory(at=HAIFA)
    if cached:
        assert feed(worker) == []
    only(closed).update(status="OPEN_FOR_BIDS")
    Address.objects.filter(jobs=far).update(latitude=NEXT_DOOR[0], longitude=NEXT_DOOR[1])
    [made] = Job.objects.bulk_create(
        [JobFactory.build(client=closed.client, location=closed.location)]
    )
    assert indexed() == {far.pk: HAIFA}
    assert feed(worker) == [closed.pk, made.pk, far.pk]
    make_due()
    sync.retry_due()
    assert feed(worker) == [closed.pk, made.pk, far.pk]
    assert indexed() == open_jobs()


def test_a_backlog_too_long_to_read_is_still_right_in_the_feed_and_is_swept(worker):
    assert feed(worker) == []
    client, location = ClientFactory(), AddressFactory()
    jobs = Job.objects.bulk_create(JobFactory.build_batch(620, client=client, location=location))
    assert feed(worker) == [job.pk for job in jobs[:20]]
    make_due()
    sync.retry_due()
    assert len(indexed()) == 620


def test_a_job_whose_lock_is_held_is_left_to_the_sweep_and_holds_up_no_other(
    worker, postgres_server
):
    stuck, other = JobFactory(at=HAIFA), JobFactory(at=HAIFA)
    with holding_the_lock_of(stuck.pk, postgres_server):
        move(stuck, HERE)
        only(other).update(status="CANCELLED")
        assert feed(worker) == [stuck.pk]
        make_due()
        sync.retry_due()
        assert indexed() == {stuck.pk: HAIFA}
    sync.retry_due()
    assert indexed() == {stuck.pk: HERE}


def test_a_job_closed_during_an_outage_and_reopened_after_it_stays_in(worker, redis_server):
    job = JobFactory(at=HERE)
    with outage(redis_server, "frozen"):
        set_status(job, "CANCELLED")
    assert FailedGeoSync.objects.get().operation == "REMOVE"
    only(job).update(status="OPEN_FOR_BIDS")
    make_due()
    sync.retry_due()
    assert indexed() == {job.pk: HERE}
    assert feed(worker) == [job.pk]


def test_a_write_that_timed_out_is_dropped_when_it_lands_late(redis_server, monkeypatch):
    job = JobFactory(at=HERE)
    ask_time = store().time

    def freeze_after_telling_the_time():
        now = ask_time()
        redis_server.freeze()
        return now

    with redis_server.connect() as client:
        scripts_run = client.info("commandstats")["cmdstat_evalsha"]["calls"]
        monkeypatch.setattr(store(), "time", freeze_after_telling_the_time)
        with pytest.raises(RedisUnavailable, match="Timeout"):
            index.write(add={job.pk: Point(*HAIFA)}, remove=[])
        redis_server.thaw()
        client.ping()
        assert client.info("commandstats")["cmdstat_evalsha"]["calls"] == scripts_run + 1
    assert indexed() == {job.pk: HERE}


def test_three_writers_on_each_of_many_jobs_leave_none_wrong():
    client = ClientFactory()
    with transaction.atomic():
        job_ids = [job.pk for job in JobFactory.create_batch(60, client=client)]
    in_step = threading.Barrier(3, timeout=30)

    def writer(seed):
        def write():
            chance = random.Random(seed)
            for job_id in job_ids:
                in_step.wait()
                with transaction.atomic():
                    job = Job.objects.select_for_update().get(pk=job_id)
                    move(job, (32 + chance.randrange(1000) / 1000, 34.78))
                    set_status(job, chance.choice(["OPEN_FOR_BIDS", "OPEN_FOR_BIDS", "CANCELLED"]))

        return write

    at_once(*map(writer, range(3)))
    make_due()
    sync.retry_due()
    assert 20 < len(indexed()) < 60
    assert indexed() == open_jobs()
    assert index.status().state == "complete"
