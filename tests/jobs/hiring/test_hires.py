"""A hire's own record, and the costs of reading one's bids."""

import pytest
from django.db import connection

from aroundu.accounts.models import User
from jobs.models import Bid, Hire, Job
from tests.jobs.hiring.steps import READY, WORKING, Deal, bid, results
from tests.support import buffers
from tests.support.api import Caller, ok
from tests.support.trust import profile, review, say

pytestmark = pytest.mark.usefixtures("db")


def test_a_second_hire_leaves_the_first_as_it_ended():
    deal = Deal(WORKING)
    ok(deal.act(deal.worker, "cancel"))
    ok(deal.owner.post(f"/bids/{bid(deal.rival, deal.job, '150.00')['id']}/accept"))
    ok(deal.act(deal.rival, "confirm"))

    first, second = Hire.objects.order_by("pk")
    assert (first.worker, first.agreed_amount) == (deal.worker.user, 110)
    assert (first.ending, first.ended_by) == ("WORKER_LEFT", "WORKER")
    assert first.accepted_at < first.confirmed_at < first.started_at < first.ended_at
    assert (second.worker, second.agreed_amount, second.ended_at) == (deal.rival.user, 150, None)
    assert Job.objects.get().hire == second


def test_a_hire_follows_a_job_that_is_closed_or_revived_by_sql():
    deal = Deal(READY)
    for status, ending, completed in [
        ("CANCELLED", "CANCELLED", 0),
        ("COMPLETED", "COMPLETED", 1),
        (READY, "", 0),
    ]:
        Job.objects.update(status=status)
        assert Hire.objects.get().ending == ending
        assert profile(deal.owner, deal.worker)["completedJobs"] == completed
    ok(deal.act(deal.worker, "start"))


def test_bids_and_hires_follow_a_job_that_is_given_to_another_client_by_sql(owner):
    deal = Deal(READY)
    Job.objects.update(client=owner.user)
    assert (len(results(owner, "/bids")), results(deal.owner, "/bids")) == (2, [])
    assert Hire.objects.get().client == owner.user


def test_a_list_of_bids_reads_only_its_page(fresh_tables):
    deal, other = Deal(), Deal()
    with connection.cursor() as cursor:
        # Others' pending bids too, or an index of the status alone would do.
        for each, status in ((deal, "REJECTED"), (other, "PENDING")):
            cursor.execute(
                """WITH closed AS (
                       INSERT INTO jobs (client_id, job_location_id, job_status, title, description,
                           urgency, price_amount, price_currency, created_at, updated_at)
                       SELECT client_id, job_location_id, 'EXPIRED', title, '', urgency, 1, 'ILS',
                              now(), now()
                       FROM jobs, generate_series(1, 5000) WHERE id = %s RETURNING id, client_id)
                   INSERT INTO bids (job_id, client_id, worker_id, price_amount, price_currency,
                                     message, status, created_at, updated_at)
                   SELECT id, client_id, %s, 1, 'ILS', '', %s, now(), now() FROM closed""",
                [each.id, each.worker.user.pk, status],
            )
        cursor.execute("ANALYZE jobs, bids")
    assert Bid.objects.count() == 10_004
    first = Bid.objects.earliest("pk").pk

    for caller, query, count in [
        (deal.owner, "status=PENDING", 2),
        (deal.owner, "status=PENDING,SELECTED", 2),
        (deal.worker, "status=PENDING", 1),
        (deal.owner, "size=2", 2),
        (deal.worker, "size=2", 2),
        (deal.owner, f"size=2&status=PENDING,REJECTED&cursor={first + 1}", 1),
    ]:
        with buffers.cost() as cost:
            assert len(results(caller, f"/bids?{query}")) == count
        assert 0 < cost.buffers < 100, "\n".join(cost.plans)


def test_a_side_belongs_to_the_job_and_not_to_the_account():
    deal = Deal(READY)
    for caller, role in ((deal.owner, "WORKER"), (deal.worker, "CLIENT")):
        User.objects.filter(pk=caller.user.pk).update(role=role)
        caller.user.refresh_from_db()
    owner, worker = Caller(deal.owner.user), Caller(deal.worker.user)

    assert len(results(owner, f"{deal.url}/bids")) == 2
    assert deal.act(owner, "start").status_code == 403
    assert "address" in ok(deal.act(worker, "start"))["location"]
    ok(deal.act(owner, "complete"))
    for caller, other in ((owner, worker), (worker, owner)):
        say(caller, deal.bid_url)
        assert review(caller, deal)["userId"] == other.user.pk
    assert ok(owner.get(deal.bid_url))["worker"]["completedJobs"] == 1
