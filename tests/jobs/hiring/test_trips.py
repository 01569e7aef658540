"""The round trips of writes that do more than those on the tour of `tests/api/test_round_trips`."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from aroundu.core.models import OutboxItem
from jobs.integrations.models import Delivery, Webhook
from tests.jobs.hiring.steps import PLACE, Deal, bid, post
from tests.support.api import Caller, job_body, ok
from tests.support.factories import WorkerFactory

pytestmark = pytest.mark.usefixtures("db")

KEY = {"Idempotency-Key": "sample"}


@contextmanager
def at_most(trips):
    with CaptureQueriesContext(connection) as queries:
        yield
    assert len(queries) <= trips


def listen_to(owner):
    Webhook.objects.create(client=owner.user, url="https://receiver.example/hooks", secret="x")


@pytest.mark.parametrize(
    ("terms", "trips"),
    [
        ({"hideExactLocation": True, "destination": {"latitude": 3, "longitude": 4}}, 16),
        ({"skills": ["new", "newer"]}, 17),
        ({"place": PLACE}, 26),
        ({"place": PLACE, "hideExactLocation": True}, 27),
    ],
)
def test_posting_with_a_key_and_a_webhook(owner, settings, terms, trips):
    settings.AROUNDU_THROTTLE = True
    post(owner)
    listen_to(owner)
    with at_most(trips):
        ok(owner.post("/jobs", job_body(**terms), headers=KEY), 201)
    assert Delivery.objects.count() == 1


def test_a_hidden_job_with_a_place_a_webhook_and_many_bidders():
    deal = Deal(hideExactLocation=True, place=PLACE)
    listen_to(deal.owner)
    for _ in range(3):
        bid(Caller(WorkerFactory()), deal.job)
    offer = {"price": deal.job["price"]}
    for write in [
        lambda: deal.stranger.post(f"{deal.url}/bids", offer, headers=KEY),
        lambda: deal.worker.post(f"{deal.bid_url}/messages", {"text": "Sample"}, headers=KEY),
        lambda: deal.owner.patch(deal.url, {"title": "Fix two taps"}),
        lambda: deal.owner.post(f"{deal.bid_url}/accept"),
        lambda: deal.owner.post(f"{deal.bid_url}/unaccept"),
        lambda: deal.owner.post(f"{deal.bid_url}/accept"),
        lambda: deal.act(deal.worker, "confirm"),
        lambda: deal.act(deal.worker, "cancel"),
        lambda: deal.act(deal.owner, "cancel"),
    ]:
        with at_most(15):
            assert write().status_code in (200, 201)


def test_moving_a_job_that_has_bids():
    deal = Deal()
    with at_most(16):
        ok(
            deal.owner.patch(
                deal.url, {"title": "Moved", "location": {"latitude": 3, "longitude": 4}}
            )
        )


def test_moving_a_job_and_sending_its_skills_again():
    deal = Deal()
    terms = {"skills": job_body()["skills"], "location": {"latitude": 3, "longitude": 4}}
    with at_most(16):
        ok(deal.owner.patch(deal.url, terms))


def test_the_first_read_of_a_job_with_a_place(owner):
    job = post(owner, place=PLACE)
    with at_most(4):
        assert ok(owner.get(f"/jobs/{job['id']}"))["providers"]["wolt"]["status"] == "PENDING"


def test_a_posting_that_nobody_waits_for_leaves_no_work(owner):
    post(owner)
    assert not OutboxItem.objects.exists()
