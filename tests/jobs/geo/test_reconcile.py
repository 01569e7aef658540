import io
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from aroundu.core.postgres.locks import alone
from jobs import tasks
from jobs.geo import drift, index, reconcile
from jobs.models import FailedGeoSync, Job, Reconciliation
from tests.jobs.geo.support import (
    HAIFA,
    HERE,
    KEY,
    NEXT_DOOR,
    at_once,
    feed,
    indexed,
    move,
    open_jobs,
    outage,
    refusing,
    set_status,
)
from tests.support.factories import AddressFactory, ClientFactory, JobFactory


@pytest.fixture
def by_hand(redis_server):
    with redis_server.connect() as client:
        yield client


@pytest.fixture
def damaged(by_hand):
    missing, moved, _ = JobFactory.create_batch(3, at=HERE)
    stale = JobFactory(status="CANCELLED")
    by_hand.zrem(KEY, missing.pk)
    by_hand.geoadd(KEY, (34.78, 32.0801, moved.pk, 34.78, 32.08, stale.pk, 0, 0, "junk"))
    return {"missing": missing.pk, "moved": moved.pk, "stale": stale.pk}


def command(*arguments):
    """Its exit code, and all that it said."""
    said = io.StringIO()
    try:
        call_command(*arguments, stdout=said, stderr=said)
    except CommandError as error:
        return error.returncode, f"{said.getvalue()}{error}"
    return 0, said.getvalue()


def later():
    return timezone.now() + reconcile.REST + timedelta(seconds=1)


def test_a_reconcile_mends_both_ways_and_positions_and_cached_feeds(worker, damaged):
    feed(worker)
    record = reconcile.reconcile(reason="Test")
    assert (record.open_jobs, record.missing, record.moved, record.stale) == (3, 1, 1, 2)
    assert indexed() == open_jobs()
    assert feed(worker) == sorted(open_jobs())


def test_stale_members_and_junk_never_reach_the_feed(worker, by_hand):
    job, closed = JobFactory(at=NEXT_DOOR), JobFactory(status="CANCELLED")
    for member in (closed.pk, 10**17, "9" * 30, "1; --", b"\xff", "007"):
        by_hand.geoadd(KEY, (34.78, 32.08, member))
    assert feed(worker) == [job.pk]
    assert reconcile.reconcile_if_needed(now=later()).stale == 6


def test_check_lists_what_differs_and_changes_nothing(damaged):
    for _ in range(2):
        code, said = command("geo_index", "check")
        assert code == 1
        assert {f"{kind} {job_id}" for kind, job_id in damaged.items()} < set(said.splitlines())
        assert "stale 'junk'" in said


@pytest.mark.parametrize("action", ["repair", "rebuild"])
def test_repair_and_rebuild_make_check_pass(damaged, action):
    assert command("geo_index", action)[0] == 0
    assert indexed() == open_jobs()
    assert command("geo_index", "check") == (0, "3 open jobs: 0 missing, 0 stale, 0 moved.\n")


def test_commands_say_that_redis_is_away_and_start_up_goes_on(redis_server):
    with outage(redis_server, "dead"):
        for action in ("check", "repair", "rebuild"):
            code, said = command("geo_index", action)
            assert (code, "The index" in said) == (2, True)
        for flags in ([], ["--background"]):
            code, said = command("startup", *flags)
            assert (code, "will use PostgreSQL" in said) == (0, True)


def test_points_that_redis_cannot_hold_spoil_no_rebuild_and_are_found(worker):
    places = [(88, 10), (-90, 0), (85.05112878, 5), (0, 180), (1, -180), HERE]
    jobs = [JobFactory(at=at) for at in places]
    assert command("geo_index", "rebuild")[0] == 0
    assert len(indexed()) == len(places)
    assert command("geo_index", "check")[0] == 0
    assert [feed(worker, at) for at in places] == [[job.pk] for job in jobs]


def test_more_jobs_than_a_batch_are_all_compared(by_hand):
    client, location = ClientFactory(), AddressFactory()
    Job.objects.bulk_create(JobFactory.build_batch(1100, client=client, location=location))
    FailedGeoSync.objects.all().delete()
    by_hand.geoadd(KEY, [part for n in range(1100) for part in (1, 1, 10**12 + n)])
    record = reconcile.reconcile(reason="Test")
    assert (record.missing, record.stale) == (1100, 1100)
    assert indexed() == open_jobs()


def test_jobs_that_change_between_the_comparison_and_the_mending_come_to_no_harm(
    by_hand, monkeypatch
):
    reopened, closed = JobFactory(status="CANCELLED"), JobFactory()
    by_hand.geoadd(KEY, (0, 0, reopened.pk))
    by_hand.zrem(KEY, closed.pk)
    scan = drift.scan

    def scan_beside_writers():
        for suspects in scan():
            if reopened.pk in suspects.stale:
                set_status(reopened, "OPEN_FOR_BIDS")
            if closed.pk in suspects.missing:
                set_status(closed, "CANCELLED")
            JobFactory(at=HAIFA)
            yield suspects
            if suspects.missing:
                return

    monkeypatch.setattr(drift, "scan", scan_beside_writers)
    record = reconcile.reconcile(reason="Test")
    assert (record.stale, record.missing, record.error) == (1, 1, "")
    assert len(indexed()) == 3
    assert indexed() == open_jobs()


def test_rebuilds_beside_live_writes_lose_nothing():
    client, finished = ClientFactory(), []

    def write():
        try:
            for number in range(25):
                job = JobFactory(client=client)
                move(job, HAIFA) if number % 2 else set_status(job, "CANCELLED")
        finally:
            finished.append(True)

    def rebuild():
        while len(finished) < 2:
            reconcile.reconcile(reason="Test", rebuild=True)

    at_once(write, write, rebuild)
    assert Reconciliation.objects.count() > 2
    pending = set(FailedGeoSync.objects.unresolved().values_list("job_id", flat=True))
    assert {job_id for job_id, _ in indexed().items() ^ open_jobs().items()} <= pending


def overwrite(key):
    return lambda server: server.connect().set(key, "something else")


LOSSES = {
    "restart": lambda server: (server.kill(), server.start()),
    "flush": lambda server: server.flush(),
    "lost key": lambda server: server.connect().delete(KEY),
    "lost marker": lambda server: server.connect().delete(index.STATE_KEY),
    "old snapshot": lambda server: server.restore(),
    "key of another type": overwrite(KEY),
    "marker of another type": overwrite(index.STATE_KEY),
}


@pytest.mark.parametrize("then_a_new_job", [False, True])
@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_a_lost_index_is_not_trusted_and_heals_itself(worker, redis_server, lose, then_a_new_job):
    moved, closed = JobFactory(at=HAIFA), JobFactory(at=HERE)
    assert feed(worker) == [closed.pk]
    redis_server.snapshot()
    move(moved, HERE)
    set_status(closed, "CANCELLED")
    JobFactory(at=HERE)
    lose(redis_server)
    if then_a_new_job:
        JobFactory(at=HERE)

    assert index.status().state == "missing"
    assert feed(worker) == sorted(open_jobs())
    tasks.watch_geo_index()
    assert index.status().state == "complete"
    assert indexed() == open_jobs()
    assert feed(worker, radius=6) == sorted(open_jobs())
    assert not FailedGeoSync.objects.unresolved().exists()


def test_check_reports_a_key_of_another_type_as_a_difference(by_hand):
    by_hand.set(KEY, "something else")
    code, said = command("geo_index", "check")
    assert (code, "not a GEO set" in said) == (1, True)


def test_a_flush_during_a_reconcile_does_not_pass_for_a_complete_index(redis_server):
    JobFactory()
    redis_server.flush()
    record = reconcile.reconcile(reason="Test", on_progress=lambda _: redis_server.flush())
    assert "lost" in record.error
    assert index.status().state == "missing"


@pytest.mark.parametrize("rebuild", [True, False])
def test_a_reconcile_that_was_cut_short_is_run_again(rebuild):
    job = JobFactory(at=HERE)
    with pytest.raises(ZeroDivisionError):
        reconcile.reconcile(reason="Cut short", rebuild=rebuild, on_progress=lambda _: 1 / 0)
    assert not reconcile.reconcile_if_needed(now=timezone.now()).error
    assert Reconciliation.objects.get(reason="Cut short").error == "It was interrupted."
    assert (index.status().state, indexed()) == ("complete", {job.pk: HERE})
    assert reconcile.reconcile_if_needed(now=later()) is None


def test_a_reconcile_that_keeps_failing_rests_between_tries(redis_server):
    JobFactory()
    redis_server.flush()
    with refusing(redis_server, "geoadd"):
        tries = [reconcile.reconcile_if_needed(now=timezone.now()) for _ in range(5)]
    assert [bool(record and record.error) for record in tries] == [True] * 3 + [False] * 2
    assert not reconcile.reconcile_if_needed(now=later()).error


def test_only_one_reconcile_runs_at_a_time():
    with alone(reconcile.LOCK):
        [(code, said)] = at_once(lambda: command("startup"))
    assert (code, "another process" in said) == (0, True)
    assert command("startup") == (0, "The geo index holds 0 open jobs.\n")


def test_only_old_resolved_rows_are_pruned():
    now = timezone.now()
    for job_id, days in ((1, 8), (2, 6)):
        resolved_at = now - timedelta(days=days)
        FailedGeoSync.objects.create(job_id=job_id, resolved=True, resolved_at=resolved_at)
    FailedGeoSync.objects.create(job_id=3, retry_count=5, created_at=now - timedelta(days=30))
    tasks.reconcile_geo_index()
    assert sorted(FailedGeoSync.objects.values_list("job_id", "resolved")) == [(2, True), (3, True)]
