from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone

from aroundu.accounts.models import Address, Skill
from aroundu.core import redis
from aroundu.core.geometry import Point
from aroundu.core.models import OutboxItem
from aroundu.core.postgres import sql
from jobs.geo import backlog, index, sync
from jobs.hiring.privacy import hidden_point
from jobs.importing import matching, writing
from jobs.models import FailedGeoSync, FeedJob, FeedSkill, Job, JobStatus
from jobs.moderation import holds
from jobs.overview.models import Snapshot
from tests.jobs.geo.support import at_once
from tests.support.api import job_body, ok
from tests.support.factories import ClientFactory, JobFactory, WorkerFactory
from tests.support.stack import wait_until

TAP = {
    "external_id": "a1",
    "title": "Fix a tap",
    "latitude": "32.08",
    "longitude": "34.78",
    "skills": "plumbing",
    "price": "120",
    "currency": "ILS",
}
DETAILS = {"description": "Drips", "address": "1 Sample St", "city": "Haifa", "urgency": "URGENT"}

ROWS_READ = """
    SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables
    WHERE relname IN ('jobs', 'addresses', 'feed_jobs')
"""
BACKLOG_READ = """
    SELECT sum(pg_stat_get_xact_numscans(oid)) FROM pg_class
    WHERE relname ~ '^(failed_geo_syncs|geo_syncs_)'
"""


def file_of(*changes):
    rows = [TAP | change for change in changes]
    return "".join(",".join(line) + "\n" for line in [rows[0], *(row.values() for row in rows)])


def stored(job):
    """A job in the file's terms."""
    return {
        "external_id": job.external_id,
        "title": job.title,
        "latitude": str(job.location.latitude),
        "longitude": str(job.location.longitude),
        "skills": "|".join(sorted(skill.name for skill in job.skills.all())),
        "price": f"{job.price_amount.normalize():f}",
        "currency": job.price_currency,
        "description": job.description,
        "address": job.location.address,
        "city": job.location.city,
        "urgency": job.urgency,
    }


def counts(created=0, updated=0, unchanged=0, skipped=0):
    return f"{created} created, {updated} updated, {unchanged} unchanged, {skipped} skipped"


def in_thread(pool, function, *arguments):
    def work():
        try:
            return function(*arguments)
        finally:
            connection.close()

    return pool.submit(work)


def waiting_for_locks():
    return sql.planned("SELECT count(*) FROM pg_locks WHERE NOT granted")[0][0]


@pytest.fixture
def load(run, owner):
    def load(content, *arguments):
        return run("import_jobs", content, "--client", owner.user.email.upper(), *arguments)

    return load


def test_a_spreadsheets_file_becomes_open_jobs_in_the_feed_and_the_index(load, owner, worker):
    printed = load(
        "Jobs for May\r\n\r\n"
        "Title;Lat;Lng;Skills;Price;Currency;Urgency;Description;Notes\r\n"
        'Tür;32,081;34,78; A  B |ẞ|a b|;1.250,50;eur;super urgent;"a\r\n\\N";x\r\n'
        "Pole;90;−180;ice;0,01;NOK;;;\r\n".encode("utf-16")
    )
    assert counts(created=2) in printed
    assert "Ignored columns: 'Notes'" in printed
    near, pole = Job.objects.filter(client=owner.user).order_by("id")
    assert (near.description, near.created_at.microsecond % 1000) == ("a\n\\N", 0)
    assert (pole.urgency, pole.location.point) == ("NORMAL", (90, -180))

    [shown] = worker.get("/worker/feed").json()["results"]
    assert (shown["id"], shown["title"], shown["urgency"]) == (near.pk, "Tür", "SUPER_URGENT")
    assert shown["price"] == {"amount": "1250.50", "currency": "EUR"}
    assert [skill["name"] for skill in shown["skills"]] == ["a b", "ß"]
    assert index.status().size == 2
    assert not FailedGeoSync.objects.exists()


def test_a_large_file_is_written_in_batches_and_analysed(load, monkeypatch):
    monkeypatch.setattr(writing, "BATCH_SIZE", 4)
    monkeypatch.setattr(writing, "LARGE_IMPORT", 10)
    rows = [DETAILS | {"external_id": f"n{n}", "skills": f"all|own{n}"} for n in range(11)]
    load(file_of(*rows[:3]))
    rows[1] |= {"latitude": "1.5"}
    assert counts(created=8, updated=1, unchanged=2) in load(file_of(*rows))
    rows = [row | {"title": "Again"} for row in rows]
    assert counts(updated=11) in load(file_of(*rows))

    assert [stored(job) for job in Job.objects.order_by("id")] == [TAP | row for row in rows]
    assert (FeedSkill.objects.count(), index.status().size) == (22, 11)
    assert sql.planned("SELECT reltuples FROM pg_class WHERE relname = 'feed_jobs'") == [(11,)]


def test_a_large_import_counts_the_home_page_s_figures(load, monkeypatch):
    monkeypatch.setattr(writing, "LARGE_IMPORT", 2)
    load(file_of(*[DETAILS | {"external_id": name} for name in "ab"]))
    assert sum(Snapshot.objects.get().figures["posted"]) == 2


def test_readers_do_not_step_over_a_large_imports_uncommitted_backlog(
    load, owner, worker, monkeypatch
):
    load(file_of({"external_id": "earlier"}))
    monkeypatch.setattr(writing, "BATCH_SIZE", 10)
    monkeypatch.setattr(writing, "LARGE_IMPORT", 10)
    write, seen = writing.write, []

    def read():
        with transaction.atomic():
            [(before,)] = sql.planned(BACKLOG_READ)
            feed, own = worker.get("/worker/feed"), owner.get("/jobs")
            [(after,)] = sql.planned(BACKLOG_READ)
        return len(ok(feed)["results"]), len(ok(own)["results"]), after - before

    def watched(**arguments):
        write(**arguments)
        seen.extend(at_once(read))

    monkeypatch.setattr(writing, "write", watched)
    load(file_of(*({"external_id": f"n{n}"} for n in range(15))))
    assert seen == [(1, 1, 0)]
    assert ok(worker.get("/worker/feed"))["count"] == 16
    assert backlog.for_feed() is not None


def test_a_small_import_does_not_read_other_clients_jobs(load, monkeypatch):
    load(file_of(*({"external_id": f"n{n}"} for n in range(1000))))
    Job.objects.exclude(external_id__in=["n998", "n999"]).update(client=ClientFactory())
    sql.planned("ANALYZE jobs, addresses")
    match, rows_read = matching.match, []

    def counted(**arguments):
        rows_read.extend(sql.planned(ROWS_READ)[0])
        known = match(**arguments)
        rows_read.extend(sql.planned(ROWS_READ)[0])
        return known

    monkeypatch.setattr(matching, "match", counted)
    changed = file_of({"external_id": "n998"}, {"external_id": "n999", "price": "130"})
    assert counts(updated=1, unchanged=1) in load(changed)
    assert rows_read[1] - rows_read[0] < 50


def test_an_interrupted_import_leaves_nothing_and_the_next_is_still_linear(load, monkeypatch):
    """The dead rows make the planner take the tables for empty, however much they then grow."""
    monkeypatch.setattr(writing, "BATCH_SIZE", 50)
    content = file_of(*({"external_id": f"n{n}"} for n in range(600)))
    write, rows_read = writing.write, []

    def interrupted(**arguments):
        write(**arguments)
        raise KeyboardInterrupt

    def counted(**arguments):
        rows_read.extend(sql.planned(ROWS_READ)[0])
        write(**arguments)
        rows_read.extend(sql.planned(ROWS_READ)[0])

    monkeypatch.setattr(writing, "write", interrupted)
    with pytest.raises(KeyboardInterrupt):
        load(file_of({}))
    assert not any(model.objects.exists() for model in (Job, Address, Skill, FailedGeoSync))

    sql.planned("VACUUM (ANALYZE, TRUNCATE false) jobs, addresses, feed_jobs")
    monkeypatch.setattr(writing, "write", counted)
    assert counts(created=600) in load(content)
    assert rows_read[1] - rows_read[0] < 600 * 50


def test_a_bad_file_changes_nothing_and_names_every_problem(load):
    load(file_of({}))
    bad_cells = [
        ("title", "x" * 201),
        ("title", "\u3164"),
        ("skills", "\u3164|\u3164"),
        ("latitude", "90.1"),
        ("longitude", "nan"),
        ("skills", "|".join("abcdefghijk")),
        ("skills", "ß" * 51),
        ("price", "0"),
        ("price", "10000000000"),
        ("currency", "€"),
        ("external_id", "a1"),
    ]
    rows = [{"external_id": f"b{n}", name: cell} for n, (name, cell) in enumerate(bad_cells)]
    with pytest.raises(CommandError) as error:
        load(file_of({"title": "New", "skills": "new"}, *rows))

    _, *problems = str(error.value).splitlines()
    assert [problem.partition(":")[0] for problem in problems] == [
        f"Row {row}, column {name}" for row, (name, _) in enumerate(bad_cells, 3)
    ]
    assert "'a1' is also in row 2" in problems[-1]
    assert Job.objects.get().title == "Fix a tap"
    assert Skill.objects.get().name == "plumbing"


def test_a_dry_run_counts_what_the_real_run_then_does(load):
    load(file_of({}, {"external_id": "edited"}, {"external_id": "closed"}))
    Job.objects.filter(external_id="closed").update(status=JobStatus.CANCELLED)
    before = [stored(job) for job in Job.objects.order_by("id")]
    edits = [{"external_id": name, "skills": "new"} for name in ("edited", "closed", "", "")]
    content = file_of({}, *edits)

    assert f"would be: {counts(2, 1, 1, 1)}" in load(content, "--dry-run")
    assert [stored(job) for job in Job.objects.order_by("id")] == before
    assert Skill.objects.count() == 1
    assert counts(2, 1, 1, 1) in load(content)
    assert stored(Job.objects.get(external_id="closed")) == before[2]


@pytest.mark.parametrize(
    "change",
    [
        {"title": "Fix two taps", "price": "99.5"},
        {"currency": "EUR"},
        {"latitude": "-5.5", "longitude": "7.25"},
        {"skills": "handyman|tiling"},
        {"description": ""},
        {"address": "2 Sample St"},
        {"city": "Acre"},
        {"urgency": "MEDIUM"},
    ],
    ids="+".join,
)
def test_a_known_external_id_updates_its_job_and_absent_columns_are_kept(load, change):
    load(file_of(DETAILS))
    original = Job.objects.get()
    assert counts(updated=1) in load(file_of(change))

    job = Job.objects.get(pk=original.pk, created_at=original.created_at)
    assert stored(job) == TAP | DETAILS | change
    assert job.revision == original.revision + 1
    assert index.positions([job.pk])[0] == pytest.approx(job.location.point, abs=1e-4)
    assert FeedJob.objects.get().skill_ids == sorted(skill.pk for skill in job.skills.all())
    assert Address.objects.get() == job.location
    history = job.events.order_by("id").values_list("action", "price_amount")
    assert list(history) == [("POSTED", 120), ("EDITED", job.price_amount)]


def test_the_same_file_again_touches_no_row(load):
    content = file_of(DETAILS | {"skills": "ñ|Z|a b|שלום"})
    load(content)
    versions = sql.planned("SELECT ctid::text, xmin::text FROM jobs")
    assert counts(unchanged=1) in load(content)
    assert sql.planned("SELECT ctid::text, xmin::text FROM jobs") == versions


def test_another_clients_job_and_a_job_at_the_same_address_are_left_alone(load, owner):
    theirs = JobFactory(external_id="a1")
    JobFactory(client=owner.user, external_id="a1", location=theirs.location)
    assert counts(updated=1) in load(file_of({"latitude": "5", "title": "Moved"}))
    theirs = Job.objects.get(pk=theirs.pk)
    assert (theirs.title, theirs.location.latitude) == ("Fix a tap", 32.08)


def test_a_hidden_job_that_moves_gets_the_hidden_point_of_its_new_address(load, owner):
    hidden = {"hide_exact_location": True, "hidden_latitude": 32.082, "hidden_longitude": 34.78}
    JobFactory(client=owner.user, external_id="a1", **hidden)
    shown = FeedJob.objects.values_list("latitude", "longitude")
    load(file_of({"title": "Same place"}))
    assert shown.get() == (32.082, 34.78)
    load(file_of({"latitude": "48.1", "longitude": "11.5"}))
    assert shown.get() == hidden_point(client_id=owner.user.pk, true_point=Point(48.1, 11.5))


def test_only_an_explicit_false_unhides_a_job(load, owner):
    load(file_of({}))
    shown = FeedJob.objects.values_list("latitude", "longitude")
    hidden = hidden_point(client_id=owner.user.pk, true_point=Point(32.08, 34.78))
    for n, change in enumerate([{"hideExactLocation": "TRUE"}, {}, {"hideExactLocation": ""}]):
        assert counts(updated=1) in load(file_of(change | {"title": f"Edit {n}"}))
        assert shown.get() == hidden
    with pytest.raises(CommandError, match="'maybe' is not one of true"):
        load(file_of({"hide_exact_location": "maybe"}))
    load(file_of({"hide_exact_location": "false"}))
    assert (shown.get(), Job.objects.get().hidden_latitude) == ((32.08, 34.78), None)


def test_hiding_a_job_makes_its_place_private(load, owner):
    body = job_body(externalId="a1", place={"placeId": "p1", "name": "Otter", "city": "Riga"})
    ok(owner.post("/jobs", body), 201)
    assert sql.planned("SELECT private FROM link_requests") == [(False,)]
    load(file_of({"hide_exact_location": "yes"}))
    assert sql.planned("SELECT private FROM link_requests") == [(True,)]


def test_a_start_needs_a_time_zone_and_must_be_ahead(load):
    for start, cause in [
        ("2090-07-01 12:00", "has no time zone"),
        ("01/07/2090 12:00", "is not a time such as"),
        ("2001-07-01T12:00Z", "in the future"),
        ("2100-07-01T12:00Z", "up to the year 2099"),
    ]:
        with pytest.raises(CommandError, match=f"Row 2, column starts_at: .*{cause}"):
            load(file_of({"starts_at": start}))
    load(file_of({"starts_at": "2090-07-01 12:00"}), "--timezone=Asia/Tokyo")
    load(file_of({"title": "Keeps its start"}))
    assert Job.objects.get().starts_at.isoformat() == "2090-07-01T03:00:00+00:00"


def test_a_start_that_has_passed_may_be_kept_or_cleared(load):
    load(file_of({}))
    Job.objects.update(starts_at="2001-07-01T12:00:00.000456Z", created_at="2001-06-01T00:00Z")
    assert counts(unchanged=1) in load(file_of({"starts_at": "2001-07-01T12:00:00.000Z"}))
    load(file_of({"starts_at": ""}))
    assert Job.objects.get().starts_at is None
    assert Job.objects.get().deadline > timezone.now()


def test_a_row_that_is_not_open_is_skipped_unread(load):
    assert counts(skipped=1) in load(file_of({"status": "cancelled", "skills": ""}))
    with pytest.raises(CommandError, match="'done' is not one of OPEN_FOR_BIDS"):
        load(file_of({"status": "done"}))
    assert not Job.objects.exists()


def test_a_job_with_live_bids_keeps_its_currency(load, owner, worker):
    job = JobFactory(client=owner.user, external_id="a1")
    ok(worker.post(f"/jobs/{job.pk}/bids", {"price": job_body()["price"]}), 201)
    with pytest.raises(CommandError, match="Row 2, column currency: 'EUR' cannot replace ILS"):
        load(file_of({"currency": "EUR"}))
    load(file_of({"price": "130"}))
    assert Job.objects.values_list("price_amount", "price_currency").get() == (Decimal(130), "ILS")


def test_a_job_that_closes_during_the_import_is_skipped(load):
    load(file_of({}))
    with ThreadPoolExecutor() as pool, transaction.atomic():
        Job.objects.update(status=JobStatus.CANCELLED)
        printed = in_thread(pool, load, file_of({"title": "Too late"}))
        wait_until(waiting_for_locks)
    assert counts(skipped=1) in printed.result()
    assert Job.objects.get().title == "Fix a tap"


def test_two_imports_of_one_file_at_once_make_each_job_once(load):
    with ThreadPoolExecutor() as pool, transaction.atomic():
        sql.planned("LOCK TABLE skills IN SHARE MODE")
        first = in_thread(pool, load, file_of({}))
        wait_until(waiting_for_locks)
        second = in_thread(pool, load, file_of({}))
        wait_until(lambda: waiting_for_locks() == 2)
    assert counts(created=1) in first.result()
    assert counts(unchanged=1) in second.result()


def test_only_new_jobs_in_reach_of_a_search_are_due_for_alerts_and_only_on_request(load, worker):
    load(file_of({"external_id": "first"}), "--notify")
    here = Job.objects.get().location.point
    ok(worker.post("/saved-searches", {**here._asdict(), "radius": 1}), 201)
    load(file_of({}))
    load(file_of({"title": "Edited"}, {"external_id": "new"}), "--notify")
    new = Job.objects.get(external_id="new")
    assert [item.payload for item in OutboxItem.objects.all()] == [{"job_ids": [new.pk]}]


def test_with_redis_down_the_import_succeeds_and_says_so(load, worker, redis_server):
    redis_server.kill()
    printed = load(file_of({}))
    assert counts(created=1) in printed
    assert "geo index in Redis was not updated" in printed
    assert worker.get("/worker/feed").json()["count"] == 1

    redis_server.start()
    redis.reset()
    sync.drain()
    assert index.status().size == 1


def test_the_owner_must_be_an_active_client(run):
    for email, cause in [
        ("nobody@example.com", "No account"),
        (WorkerFactory().email, "is a worker"),
        (ClientFactory(is_active=False).email, "is suspended"),
    ]:
        with pytest.raises(CommandError, match=cause):
            run("import_jobs", file_of({}), "--client", email)


def test_the_options_settle_an_ambiguous_file(load):
    content = file_of({"title": "Kuća", "price": "1.250"}).replace(",", ":").encode("cp1250")
    load(content, "--encoding", "cp1250", "--delimiter", ":", "--decimal", "comma")
    assert Job.objects.values_list("title", "price_amount").get() == ("Kuća", 1250)


def test_a_price_has_the_decimals_of_its_currency(load):
    rows = {"price": "12.345", "currency": "kwd"}, {"external_id": "a2", "price": "0.125"}
    with pytest.raises(CommandError, match="more than 2 decimal places"):
        load(file_of(*rows), "--decimal", "point")
    load(file_of(rows[0]), "--decimal", "point")
    assert str(Job.objects.get().price_amount) == "12.345"


def test_currencies_limits_new_jobs_in_files_and_in_the_api_alike(load, owner, worker, settings):
    load(file_of({}))
    path = f"/jobs/{Job.objects.get().pk}"
    settings.CURRENCIES = ["EUR", "USD"]

    assert counts(created=1, updated=1) in load(
        file_of({"price": "130"}, {"external_id": "a2", "currency": "eur"})
    )
    for change in ({"currency": "GBP"}, {"external_id": "a3"}):
        with pytest.raises(CommandError, match="is not one of this site's: EUR, USD"):
            load(file_of(change))
    mixed = file_of(
        {"currency": "GBP"}, {"external_id": "a3"}, {"external_id": "a4", "currency": "USD"}
    )
    assert counts(created=1) in load(mixed, "--skip-bad-rows")
    assert sorted(Job.objects.values_list("price_currency", flat=True)) == ["EUR", "ILS", "USD"]

    def price(currency):
        return {"price": {"amount": "90.00", "currency": currency}}

    for answer in (owner.post("/jobs", job_body()), owner.patch(path, price("GBP"))):
        [refusal] = ok(answer, 400)["errors"]
        assert (refusal["attr"], "EUR, USD" in refusal["detail"]) == ("price.currency", True)
    ok(owner.post("/jobs", job_body(**price("usd"))), 201)
    ok(owner.patch(path, price("ILS")))
    ok(worker.post(f"{path}/bids", price("ILS")), 201)


def test_an_import_brings_no_held_job_back(run, owner):
    run("import_jobs", file_of({}), "--client", owner.user.email)
    with transaction.atomic():
        holds.hold(Job.objects.get(), "tap", timezone.now())

    run("import_jobs", file_of({"title": "Again"}), "--client", owner.user.email)

    assert (Job.objects.get().title, FeedJob.objects.count()) == ("Job under review", 0)
