"""Work must follow what is asked, and not the size of a table or a crowd."""

import pytest

from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from jobs.geo import backlog, sync
from jobs.search import planner
from jobs.search.areas import ANYWHERE, Circle
from jobs.search.orders import Sort
from jobs.search.plans import geo_index
from jobs.search.query import Query, Window
from tests.support.buffers import Cost, cost
from tests.support.factories import TEL_AVIV, JobFactory

HERE = Query(Circle(Point(*TEL_AVIV), 25), Point(*TEL_AVIV))


@pytest.fixture(autouse=True)
def fresh_tables(db):
    """Earlier tests leave empty pages behind, which would count as work."""
    sql.planned("VACUUM FULL jobs, feed_jobs, feed_skills, failed_geo_syncs")


def copy_job(job, times):
    sql.planned(
        """INSERT INTO jobs (client_id, job_location_id, title, description, job_status, urgency,
                             price_amount, price_currency, created_at, updated_at)
        SELECT %s, %s, 'Sample', '', 'OPEN_FOR_BIDS', 'NORMAL', 1, 'EUR', now(), now()
        FROM generate_series(1, %s)""",
        [job.client_id, job.location_id, times],
    )


def add_backlog(rows):
    sql.planned(
        """INSERT INTO failed_geo_syncs (job_id, operation)
        SELECT 1e9 + n, 'REMOVE' FROM generate_series(1, %s) n""",
        [rows],
    )


@pytest.mark.parametrize("descending", [False, True])
def test_a_crowd_at_one_address_is_read_once(descending):
    first = JobFactory()
    copy_job(first, 3000)
    sql.planned("VACUUM ANALYZE feed_jobs")
    query = HERE._replace(area=ANYWHERE, descending=True) if descending else HERE
    with cost() as page:
        cards = planner.find(query, Window(21)).cards
    assert [card.job.id for card in cards] == list(range(first.pk, first.pk + 21))
    assert (len(page.plans), page.temporary) == (2, 0)
    assert page.buffers < 800


def test_other_orders_and_scarce_filters_read_no_more_of_a_city_ten_times_as_full():
    first = JobFactory(price_amount=900, price_currency="EUR", bid_count=9)
    queries = [
        HERE._replace(sort=Sort.CREATED, descending=True),
        HERE._replace(sort=Sort.PRICE, descending=True),
        HERE._replace(sort=Sort.POPULARITY, descending=True),
        HERE._replace(sort=Sort.POPULARITY),
        HERE._replace(filters={"urgencies": ("URGENT",)}),
        HERE._replace(filters={"currency": "EUR", "min_price": 800}),
    ]

    def buffers(query):
        with cost() as page:
            planner.find(query, Window(21))
        return page.buffers

    costs = []
    for more in (1000, 9000):
        copy_job(first, more)
        sql.planned("VACUUM ANALYZE feed_jobs")
        costs.append([buffers(query) for query in queries])
    assert all(many < 1.6 * few for few, many in zip(*costs, strict=True)), costs


def test_draining_ten_times_the_backlog_reads_about_ten_times_as_much():
    sql.planned("VACUUM ANALYZE")
    for job_id in range(10):
        sync.sync_batch([job_id])

    def buffers_to_drain(rows):
        add_backlog(rows)
        with cost() as drain:
            sync.drain()
        return Cost([plan for plan in drain.plans if "previous_latitude" in plan]).buffers

    few, many = buffers_to_drain(1000), buffers_to_drain(10_000)
    assert 0 < many < 20 * few


def test_readers_do_not_read_all_of_a_backlog_that_was_empty_when_they_began():
    sql.planned("VACUUM ANALYZE")

    backlog.for_feed()
    add_backlog(10_000)
    with cost() as reading:
        assert backlog.for_feed() is None
    assert 0 < reading.buffers < 80


def test_a_check_of_candidates_reads_no_more_once_the_tables_have_grown():
    job = JobFactory()
    sql.planned("VACUUM ANALYZE")

    def check():
        return geo_index.check(HERE, str(job.pk), Window(21))

    assert [card.job.id for card in check().cards] == [job.pk]
    copy_job(job, 3000)
    with cost() as flooded:
        assert check() is None
    sync.drain()
    sql.planned("VACUUM ANALYZE")
    with cost() as calm:
        assert [card.job.id for card in check().cards] == [job.pk]
    assert all(0 < each.buffers < 40 for each in (flooded, calm))
