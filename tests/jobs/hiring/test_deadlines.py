from datetime import datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from aroundu.core import clock
from config.schedules import INTERVALS
from jobs import tasks
from jobs.hiring import deadlines, transitions
from jobs.models import FeedJob, Job, JobEvent, Notification
from tests.jobs.hiring.steps import (
    AWAITING,
    OPEN,
    READY,
    Deal,
    feed_ids,
    heard,
    post,
    price,
    read,
    results,
)
from tests.support.api import error, ok
from tests.support.factories import AddressFactory

pytestmark = pytest.mark.usefixtures("db")

SECOND, MINUTE, DAY = timedelta(seconds=1), timedelta(minutes=1), timedelta(days=1)


def in_minutes(minutes):
    return clock.iso(timezone.now() + minutes * MINUTE)


def status_after_sweep(job, at):
    deadlines.sweep(now=at)
    return Job.objects.get(pk=job["id"]).status


def test_a_job_expires_when_it_should_start_or_without_a_start_after_thirty_days(owner):
    now = timezone.now()
    soon, plain, late = (
        post(owner, startsAt=start and clock.iso(start))
        for start in (now + DAY, None, now + 60 * DAY)
    )
    assert [soon["expiresAt"], late["expiresAt"]] == [soon["startsAt"], late["startsAt"]]
    assert plain["expiresAt"] == clock.iso(datetime.fromisoformat(plain["createdAt"]) + 30 * DAY)
    for job in (soon, plain, late):
        deadline = datetime.fromisoformat(job["expiresAt"])
        assert status_after_sweep(job, deadline - SECOND) == OPEN
        assert status_after_sweep(job, deadline) == "EXPIRED"


def test_silence_reopens_the_job_after_24_hours_and_another_bid_can_be_accepted():
    deal = Deal(AWAITING)
    deadline = datetime.fromisoformat(read(deal.worker, deal.job)["confirmBy"])
    assert DAY - MINUTE < deadline - timezone.now() <= DAY
    assert status_after_sweep(deal.job, deadline - SECOND) == AWAITING
    assert status_after_sweep(deal.job, deadline + SECOND) == OPEN

    assert deal.bid_statuses == ["REJECTED", "PENDING"]
    assert heard(deal.owner)[-1] == heard(deal.worker)[-1] == "HANDSHAKE_TIMED_OUT"
    assert feed_ids(deal.stranger) == [deal.id]
    ok(deal.owner.post(f"{deal.rival_url}/accept"))


@pytest.mark.parametrize("status", [OPEN, AWAITING])
def test_an_action_past_a_deadline_gets_the_same_answer_before_the_sweep_as_after(status, settings):
    settings.HANDSHAKE_TIMEOUT_HOURS = 0.1
    outcomes = []
    for swept in (False, True):
        deal = Deal(status, startsAt=in_minutes(5))
        with time_machine.travel(timezone.now() + 10 * MINUTE):
            if swept:
                tasks.sweep_deadlines()
            late = (
                deal.owner.post(f"{deal.bid_url}/accept")
                if status == OPEN
                else deal.act(deal.worker, "confirm")
            )
            stored = Job.objects.get(pk=deal.id).status
            tasks.sweep_deadlines()
            outcomes.append(
                (ok(late, 409), stored, deal.history, heard(deal.owner), heard(deal.rival))
            )
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][1] == {OPEN: "EXPIRED", AWAITING: OPEN}[status]
    assert tasks.sweep_deadlines.name in [task for task, *_ in INTERVALS.values()]


@pytest.mark.parametrize(
    ("path", "status"), [("/jobs/{}", "EXPIRED"), ("/jobs", "EXPIRED"), ("/bids", "REJECTED")]
)
def test_a_read_past_a_deadline_does_not_wait_for_the_sweep_even_from_the_cache(path, status):
    deal = Deal(startsAt=in_minutes(5))
    ok(deal.owner.get(path.format(deal.id)))
    with time_machine.travel(timezone.now() + 10 * MINUTE):
        body = ok(deal.owner.get(path.format(deal.id)))
    assert body.get("results", [body])[0]["status"] == status
    assert heard(deal.rival) == ["JOB_EXPIRED"]


def test_a_job_reopened_after_its_start_stays_open_for_a_day_to_find_someone_else():
    deal = Deal(READY, startsAt=in_minutes(5))
    with time_machine.travel(timezone.now() + 10 * MINUTE):
        assert status_after_sweep(deal.job, timezone.now()) == READY
        ok(deal.act(deal.worker, "cancel"))
        assert status_after_sweep(deal.job, timezone.now() + DAY - MINUTE) == OPEN
        unchanged_start = {"startsAt": deal.job["startsAt"], "price": price("200.00")}
        ok(deal.owner.patch(deal.url, unchanged_start))
        error(deal.owner.patch(deal.url, {"startsAt": in_minutes(-1)}), 400)
        assert status_after_sweep(deal.job, timezone.now() + DAY) == "EXPIRED"


def test_clearing_the_start_of_an_old_job_does_not_expire_it_on_the_spot(owner):
    job = post(owner, startsAt=in_minutes(60))
    Job.objects.update(created_at=timezone.now() - 40 * DAY)
    assert ok(owner.patch(f"/jobs/{job['id']}", {"startsAt": None}))["status"] == OPEN


def insert_by_sql(client, count, age):
    with connection.cursor() as cursor:
        cursor.execute(
            """INSERT INTO jobs (client_id, job_location_id, job_status, title, description,
                   urgency, price_amount, price_currency, created_at, updated_at)
               SELECT %s, %s, 'OPEN_FOR_BIDS', 'Old', '', 'NORMAL', 1, 'EUR', now() - %s, now()
               FROM generate_series(1, %s)""",
            [client.pk, AddressFactory().pk, age, count],
        )


def test_jobs_inserted_by_sql_expire_in_batches_found_through_indexes(owner, monkeypatch, settings):
    settings.JOB_LIFETIME_DAYS = 7
    monkeypatch.setattr(transitions, "JOBS_PER_STEP", 40)
    insert_by_sql(owner.user, 100, 8 * DAY)
    insert_by_sql(owner.user, 1500, 6 * DAY)
    with connection.cursor() as cursor:
        cursor.execute(
            """INSERT INTO hires (job_id, client_id, worker_id, amount, currency, accepted_at,
                                  last_step_at, ended_at, ending)
               SELECT id, client_id, client_id, 1, 'EUR', now(), now(), now(), 'DECLINED'
               FROM jobs"""
        )
        cursor.execute("ANALYZE jobs, hires")
    for _, jobs in deadlines.due(timezone.now()):
        assert "Seq Scan" not in jobs[:40].explain()

    with CaptureQueriesContext(connection) as queries:
        deadlines.sweep(now=timezone.now())

    assert len(queries) < 100
    assert FeedJob.objects.count() == 1500
    assert JobEvent.objects.count() == Notification.objects.count() == 100
    assert len(results(owner, "/jobs?status=EXPIRED&size=100")) == 100


@pytest.mark.parametrize("rival_stays", [True, False])
def test_an_edit_that_finds_the_handshake_overdue_counts_only_the_bids_still_live(
    rival_stays, settings
):
    settings.HANDSHAKE_TIMEOUT_HOURS = 0.1
    deal = Deal(AWAITING)
    if not rival_stays:
        ok(deal.rival.post(f"{deal.rival_url}/withdraw"))
    with time_machine.travel(timezone.now() + 10 * MINUTE):
        new_price = price("40.00", "ILS" if rival_stays else "EUR")
        edited = ok(deal.owner.patch(deal.url, {"price": new_price}))
    assert edited["bidCount"] == FeedJob.objects.get().bid_count == int(rival_stays)
