"""Each race is run with either call ahead, and must end as one of its two serial orders does."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.hiring import deadlines, transitions
from jobs.models import LIVE_BID, Bid, Job
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, WORKING, Deal, price
from tests.support.api import job_body, ok

CALLS = {
    "accept": lambda deal: deal.owner.post(f"{deal.bid_url}/accept"),
    "accept_rival": lambda deal: deal.owner.post(f"{deal.rival_url}/accept"),
    "bid": lambda deal: deal.stranger.post(f"{deal.url}/bids", {"price": price("5.00")}),
    "cancel": lambda deal: deal.act(deal.owner, "cancel"),
    "delete": lambda deal: deal.owner.delete(deal.url),
    "post": lambda deal: deal.owner.post("/jobs", job_body()),
    "delete_owner": lambda deal: deal.owner.delete("/me"),
    "delete_worker": lambda deal: deal.worker.delete("/me"),
    "suspend_owner": lambda deal: users.suspend(user=deal.owner.user, now=timezone.now()),
    "suspend_worker": lambda deal: users.suspend(user=deal.worker.user, now=timezone.now()),
    "suspend_bidder": lambda deal: users.suspend(user=deal.stranger.user, now=timezone.now()),
}
# Two calls, then how each serial order ends: the answers, every job's status, and the bids'
# statuses by initial (the worker's, the rival's, then any new one).
RACES = [
    ("accept", "accept_rival", (200, 409, AWAITING, "SP"), (409, 200, AWAITING, "PS")),
    ("bid", "cancel", (201, 200, "CANCELLED", "RRR"), (404, 200, "CANCELLED", "RR")),
    ("bid", "bid", (201, 409, OPEN, "PPP"), (409, 201, OPEN, "PPP")),
    ("accept", "delete", (200, 409, AWAITING, "SP"), (404, 204, "", "")),
    ("accept", "suspend_worker", (200, None, OPEN, "WP"), (409, None, OPEN, "WP")),
    ("bid", "suspend_bidder", (201, None, OPEN, "PPW"), (401, None, OPEN, "PP")),
    ("post", "suspend_owner", (201, None, "CANCELLED" * 2, "RR"), (401, None, "CANCELLED", "RR")),
    ("accept", "delete_owner", (200, 204, "CANCELLED", "RR"), (401, 204, "CANCELLED", "RR")),
    ("delete_owner", "delete_worker", (204, 204, "CANCELLED", "RR"), (204, 204, "CANCELLED", "WR")),
]


def outcome(deal, answers):
    jobs = Job.objects.filter(client=deal.owner.user)
    for job in jobs:
        assert job.bid_count == job.bids.filter(status__in=LIVE_BID).count()
    return (
        *(getattr(answer, "status_code", None) for answer in answers),
        "".join(job.status for job in jobs),
        "".join(each.status[0] for each in Bid.objects.filter(job_id=deal.id).order_by("pk")),
    )


@pytest.mark.parametrize(("first", "second", "one_way", "other_way"), RACES)
def test_a_race_ends_as_some_serial_order_does(postgres_server, first, second, one_way, other_way):
    for order in (1, -1):
        deal = Deal()
        calls = [lambda name=name, deal=deal: CALLS[name](deal) for name in (first, second)]
        # This stops each write to a job; or a posting half done, while its rival could go on.
        table = "job_skills" if first == "post" else "jobs"
        answers = race(postgres_server, f"LOCK {table} IN EXCLUSIVE MODE", *calls[::order])
        assert outcome(deal, answers[::order]) in (one_way, other_way)


@pytest.mark.parametrize("sweep_is_ahead", [False, True])
def test_a_confirm_against_the_timeout_hires_or_reopens_but_never_both(
    postgres_server, sweep_is_ahead
):
    deal = Deal(AWAITING)
    late = timezone.now() + timedelta(days=1, seconds=1)

    def confirm():
        return deal.act(deal.worker, "confirm")

    def sweep():
        deadlines.sweep(now=late)

    # Whichever is ahead stops here with the job's row locked, and the other arrives meanwhile.
    calls = (sweep, confirm) if sweep_is_ahead else (confirm, sweep)
    [answer] = filter(None, race(postgres_server, "LOCK job_events", *calls))
    sweep()

    assert (*outcome(deal, [answer]), deal.history[4:]) == (
        (409, OPEN, "RP", ["HANDSHAKE_TIMED_OUT"])
        if sweep_is_ahead
        else (200, READY, "SR", ["CONFIRMED", "BID_REJECTED"])
    )


@pytest.mark.parametrize("client_is_ahead", [False, True])
def test_an_unaccept_against_a_confirm_reopens_or_hires_but_never_both(
    postgres_server, client_is_ahead
):
    deal = Deal(AWAITING)
    calls = [
        lambda: deal.owner.post(f"{deal.bid_url}/unaccept"),
        lambda: deal.act(deal.worker, "confirm"),
    ]
    order = 1 if client_is_ahead else -1
    answers = race(postgres_server, "LOCK job_events", *calls[::order])[::order]

    assert (*outcome(deal, answers), deal.history[4:]) == (
        (200, 409, OPEN, "PP", ["BID_UNACCEPTED"])
        if client_is_ahead
        else (409, 200, READY, "SR", ["CONFIRMED", "BID_REJECTED"])
    )


@pytest.mark.parametrize("sweep_is_ahead", [False, True])
def test_a_dispute_against_automatic_completion_holds_or_completes_but_never_both(
    postgres_server, sweep_is_ahead
):
    deal = Deal(WORKING)
    ok(deal.act(deal.worker, "finish"))
    late = timezone.now() + timedelta(hours=72, seconds=1)

    def dispute():
        return deal.act(deal.owner, "dispute", reason="It still drips.")

    def sweep():
        deadlines.sweep(now=late)

    calls = (sweep, dispute) if sweep_is_ahead else (dispute, sweep)
    [answer] = filter(None, race(postgres_server, "LOCK job_events", *calls))
    sweep()

    assert (*outcome(deal, [answer]), deal.history[-2:]) == (
        (409, "COMPLETED", "SR", ["FINISHED", "COMPLETED"])
        if sweep_is_ahead
        else (200, WORKING, "SR", ["FINISHED", "DISPUTED"])
    )


def test_two_sweeps_at_once_expire_a_job_once(postgres_server, monkeypatch):
    monkeypatch.setattr(transitions, "JOBS_PER_STEP", 1)
    deals = [Deal(), Deal()]
    late = timezone.now() + timedelta(days=31)
    race(postgres_server, "LOCK job_events", *[lambda: deadlines.sweep(now=late)] * 2)
    assert [deal.history[3:] for deal in deals] == [["EXPIRED", *["BID_REJECTED"] * 2]] * 2
