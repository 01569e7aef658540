from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.postgres import sql
from jobs.models import Bid, ProfileFigure
from jobs.reading import profiles
from tests.jobs.hiring.steps import AWAITING, READY, Deal, bid, post, results
from tests.support import buffers
from tests.support.api import error, ok
from tests.support.trust import onlooker, profile, review

pytestmark = pytest.mark.usefixtures("db")


def record_of(deal, caller):
    shown = profile(onlooker(), caller)
    return shown["completedJobs"], shown["completionRate"]


def bid_again(deal):
    deal.bid_url = f"/bids/{bid(deal.worker, deal.job)['id']}"


def test_a_profile_holds_nothing_private_and_stands_beside_each_bid(anonymous):
    deal = Deal()
    shown = profile(onlooker(), deal.worker)
    assert shown == {
        "id": deal.worker.user.pk,
        "name": "Sample Worker",
        "photo": None,
        "role": "WORKER",
        "bio": "",
        "skills": [],
        "memberSince": ok(deal.worker.get("/me"))["createdAt"],
        "rating": {"average": None, "count": 0},
        "completedJobs": 0,
        "completionRate": None,
    }
    assert ok(deal.owner.get(deal.bid_url))["worker"] == shown
    error(anonymous.get(f"/users/{shown['id']}"), 401)
    ok(deal.worker.delete("/me"), 204)
    for path in (shown["id"], f"{shown['id']}/reviews", 2**70):
        error(deal.owner.get(f"/users/{path}"), 404)


def test_a_worker_who_walks_out_of_one_job_three_times_does_not_look_spotless():
    deal = Deal()
    for _ in range(3):
        deal.advance_to(READY)
        ok(deal.act(deal.worker, "cancel"))
        bid_again(deal)
    assert ok(deal.owner.get(deal.bid_url))["worker"]["completionRate"] == 0
    deal.advance_to("COMPLETED")
    assert (record_of(deal, deal.worker), record_of(deal, deal.owner)) == ((1, 0.25), (1, 1))


@pytest.mark.parametrize(
    ("status", "ending", "workers_rate", "clients_rate"),
    [
        (AWAITING, "worker declines", None, None),
        (AWAITING, "owner cancels", None, None),
        (READY, "owner cancels", 1, 0),
        (READY, "worker is suspended", None, None),
        (READY, "owner is suspended", 1, 1),
    ],
)
def test_only_ending_a_confirmed_job_oneself_is_walking_out(
    status, ending, workers_rate, clients_rate
):
    deal = Deal(status)
    who, *_, verb = ending.split()
    if verb == "suspended":
        users.suspend(user=getattr(deal, who).user, now=timezone.now())
    else:
        ok(deal.act(getattr(deal, who), verb.removesuffix("s")))
    assert record_of(deal, deal.worker) == (0, workers_rate)
    assert record_of(deal, deal.owner) == (0, clients_rate)


def test_a_rating_is_the_mean_of_its_reviews_which_come_in_pages():
    deal = Deal()
    for rating in (5, 5, 4):
        deal.advance_to("COMPLETED")
        review(deal.owner, deal, rating)
        review(deal.worker, deal)
        deal.job = post(deal.owner)
        deal.url = f"/jobs/{deal.job['id']}"
        bid_again(deal)
    assert profile(onlooker(), deal.worker)["rating"] == {"average": 4.67, "count": 3}
    first = ok(onlooker().get(f"/users/{deal.worker.user.pk}/reviews?size=2"))
    rest = results(onlooker(), first["next"])
    assert [each["rating"] for each in first["results"] + rest] == [4, 5, 5]


def test_a_list_of_100_bids_takes_as_many_queries_as_a_list_of_one(owner):
    past = Deal("COMPLETED")
    review(past.owner, past, 4)
    review(past.worker, past)
    others = User.objects.bulk_create(
        User(email=f"bidder{n}@example.com", role="WORKER") for n in range(99)
    )

    def queries(bidders):
        job = post(owner)
        Bid.objects.bulk_create(
            Bid(job_id=job["id"], worker=each, price_amount=5, price_currency="ILS")
            for each in bidders
        )
        counts = []
        for path in (f"/jobs/{job['id']}/bids", "/bids"):
            with CaptureQueriesContext(connection) as captured:
                shown = results(owner, f"{path}?size=100")
            averages = Counter(each["worker"]["rating"]["average"] for each in shown)
            assert averages == Counter([4, *[None] * (len(bidders) - 1)])
            counts.append(len(captured))
        return counts

    assert queries([past.worker.user]) == queries([past.worker.user, *others])


def reviewed_deal(**terms):
    deal = Deal("COMPLETED", **terms)
    for author in (deal.owner, deal.worker):
        ok(author.post(f"{deal.url}/reviews", {"rating": 4}), 201)
    return deal


def test_the_figures_follow_sql_by_hand():
    deal = reviewed_deal()
    hide = "hide_exact_location = true, hidden_latitude = 1, hidden_longitude = 1"
    for statement, as_worker, as_client, stars in [
        ("UPDATE reviews SET rating = 2", (1, 1), (1, 1), 2),
        (f"UPDATE jobs SET {hide}", (1, 1), (0, None), 2),
        ("UPDATE hires SET job_is_hidden = false", (1, 1), (0, None), 2),
        ("UPDATE jobs SET hide_exact_location = false", (1, 1), (1, 1), 2),
        ("UPDATE jobs SET job_status = 'CANCELLED'", (0, 1), (0, 1), 2),
        ("UPDATE reviews SET is_published = false", (0, 1), (0, 1), None),
        ("UPDATE reviews SET publish_by = now() - interval '1 s'", (0, 1), (0, 1), 2),
        ("UPDATE reviews SET is_published = true", (0, 1), (0, 1), 2),
        ("TRUNCATE reviews", (0, 1), (0, 1), None),
        ("UPDATE jobs SET hire_id = NULL; DELETE FROM hires", (0, None), (0, None), None),
    ]:
        sql.planned(statement)
        assert record_of(deal, deal.worker) == as_worker, statement
        assert record_of(deal, deal.owner) == as_client, statement
        assert profile(onlooker(), deal.worker)["rating"]["average"] == stars, statement
    assert not ProfileFigure.objects.exists()


def test_writers_to_one_figure_do_not_wait_for_each_other(postgres_server):
    deal = reviewed_deal()
    user_id = deal.worker.user.pk
    add = f"SELECT add_to_figure({user_id}, 'WORKER', 'completed', 1)"
    with postgres_server.connect() as other, other.transaction():
        other.execute(add)
        sql.planned(f"SET LOCAL lock_timeout = '1s'; {add}")
    sql.planned(add)
    assert record_of(deal, deal.worker)[0] == 4
    assert ProfileFigure.objects.filter(user_id=user_id, figure="completed").count() == 1


def test_a_profile_costs_the_same_after_ten_thousand_hires_and_reviews():
    deal, viewer = reviewed_deal(), onlooker().user

    def buffers_read():
        with buffers.cost() as cost:
            shown = profiles.profile_for(viewer, deal.worker.user.pk, now=timezone.now())
        return cost.buffers, shown["completedJobs"], shown["rating"]["count"]

    few, *_ = buffers_read()
    sql.planned("""
        WITH added AS (
            INSERT INTO hires (job_id, client_id, worker_id, amount, currency, accepted_at,
                               confirmed_at, last_step_at, ended_at, ending)
            SELECT job_id, client_id, worker_id, amount, currency,
                   now(), now(), now(), now(), ending
            FROM hires, generate_series(1, 10000) RETURNING *)
        INSERT INTO reviews (hire_id, job_id, author_id, subject_id, by_client, job_was_hidden,
                             rating, text, publish_by, is_published, is_taken_down, created_at)
        SELECT id, job_id, client_id, worker_id, true, false, 5, '', now(), true, false, now()
        FROM added; ANALYZE hires, reviews""")
    buffers_read()
    many, *counts = buffers_read()
    assert counts == [10_001, 10_001]
    assert 0 < many <= 1.5 * few
