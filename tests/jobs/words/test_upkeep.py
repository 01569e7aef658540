"""Every way of writing a job keeps it findable, and the list of words stays small."""

import pytest

from aroundu.core.postgres import sql
from jobs import tasks
from jobs.models import FeedText, FeedWord, Job
from jobs.notifications import alerts, saved_searches
from jobs.words import pruning, wanted
from tests.jobs.feed.support import all_ids, away, plant
from tests.jobs.feed.test_growth import copy_job
from tests.support.buffers import cost
from tests.support.factories import TEL_AVIV, JobFactory, WorkerFactory

RETITLE = "UPDATE jobs SET title = %s WHERE id = %s"


def listed_words():
    return sorted(FeedWord.objects.values_list("word", flat=True))


@pytest.fixture
def writer(postgres_server):
    """Opens a transaction of its own, which fails if it has to wait."""
    opened = []

    def begin(isolation="READ COMMITTED"):
        opened.append(connection := postgres_server.connect())
        connection.autocommit = True
        connection.execute(f"SET lock_timeout = '500ms'; BEGIN ISOLATION LEVEL {isolation}")
        return connection

    yield begin
    for connection in opened:
        connection.close()


def test_raw_sql_is_found_at_once(worker):
    job = JobFactory(title="Sample", skills=["bonsai"])
    far = away(600)

    sql.planned(RETITLE, ["Gutters", job.pk])
    assert (all_ids(worker, search="guters"), all_ids(worker, search="sample")) == ([job.pk], [])
    sql.planned("UPDATE skills SET name = 'roofing'")
    assert (all_ids(worker, search="roof"), all_ids(worker, search="bonsai")) == ([job.pk], [])
    sql.planned("UPDATE addresses SET latitude = %s WHERE id = %s", [far[0], job.location_id])
    assert (all_ids(worker, far, search="roof"), all_ids(worker, search="roof")) == ([job.pk], [])
    sql.planned("TRUNCATE job_skills")
    assert all_ids(worker, far, search="roof") == []
    sql.planned("DELETE FROM jobs")
    assert not FeedText.objects.exists()


def test_a_hidden_job_is_searched_at_its_public_point(worker):
    shown = away(300)
    job = JobFactory(hide_exact_location=True, hidden_latitude=shown[0], hidden_longitude=shown[1])

    assert (all_ids(worker, shown, search="tap"), all_ids(worker, search="tap")) == ([job.pk], [])


def test_writers_of_the_same_new_words_do_not_wait_and_pruning_tidies_up(worker, writer):
    jobs = [JobFactory(title="Old").pk for _ in range(2)]
    first, second = writer(), writer()
    for titles in (["alpha", "omega"], ["alpha omega", "alpha omega"]):
        for connection, title, job_id in zip((first, second), titles, jobs, strict=True):
            connection.execute(RETITLE, [title, job_id])
    first.execute("COMMIT")
    second.execute("COMMIT")
    assert listed_words() == ["alpha", "alpha", "old", "omega", "omega"]

    tasks.prune_words()

    assert listed_words() == ["alpha", "omega"]
    assert all_ids(worker, search="alph omeg") == jobs


@pytest.mark.parametrize("isolation", ["READ COMMITTED", "REPEATABLE READ"])
@pytest.mark.parametrize("writes_first", [True, False])
def test_pruning_spares_a_word_that_is_coming_back(
    worker, writer, monkeypatch, isolation, writes_first
):
    monkeypatch.setattr(pruning, "PATIENCE", "50ms")
    job = JobFactory(title="Chimney")
    Job.objects.update(title="Other")
    returning = writer(isolation)
    returning.execute("SELECT")
    steps = [lambda: returning.execute(RETITLE, ["Chimney", job.pk]), pruning.prune]
    for step in steps if writes_first else reversed(steps):
        step()
    returning.execute("COMMIT")

    assert all_ids(worker, search="chimn") == [job.pk]


def test_a_writer_neither_waits_for_pruning_nor_relies_on_what_it_deletes(worker, writer):
    job = JobFactory(title="Chimney")
    Job.objects.update(title="Other")
    pruner, returning = writer(), writer()
    pruner.execute("SELECT pg_advisory_xact_lock(hashtext(%s), 0)", [pruning.LOCK])
    pruner.execute("DELETE FROM feed_words WHERE word = 'chimney'")
    returning.execute(RETITLE, ["Chimney", job.pk])
    returning.execute("COMMIT")
    pruner.execute("COMMIT")

    assert all_ids(worker, search="chimn") == [job.pk]


def test_other_towns_cost_a_search_nothing_even_with_a_flood_of_like_words(worker):
    job = JobFactory(title="Sample plumbing")
    copy_job(JobFactory(at=away(900)), 3000)
    sql.planned("UPDATE jobs SET description = 'plumbing' || id WHERE id > %s", [job.pk])
    sql.planned("VACUUM ANALYZE")
    assert FeedWord.objects.count() > 2 * wanted.MOST_LISTED

    for search in ("sample", "plumbing", "p"):
        with cost() as searching:
            assert all_ids(worker, search=search) == [job.pk]
        [plan] = [plan for plan in searching.plans if "feed_texts" in plan]
        assert "Index Scan on feed_texts_by_key" in plan
        assert "Rows Removed" not in plan


def test_an_alert_reads_no_words_of_other_towns_searches(db, monkeypatch):
    for at, search in ((TEL_AVIV, "near"), (away(100), "far")):
        saved_searches.save_search(
            worker=WorkerFactory(), latitude=at[0], longitude=at[1], radius=25, search=search
        )
    [job_id], read = plant({"at": TEL_AVIV}), []
    monkeypatch.setattr(alerts.rule, "surely_matches", lambda search, *_: read.append(search))

    assert (alerts.matches(job_id), read) == ([], ["near"])
