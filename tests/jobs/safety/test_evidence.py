"""Deleting a job or an account undoes no report or block."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.models import User
from jobs.models import Message, Report
from jobs.trust.messages import conversations
from jobs.trust.safety import erasure, outcomes
from tests.jobs.hiring.steps import Deal, price, results
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, StaffFactory
from tests.support.staff import log_in_staff
from tests.support.trust import block, exported, report, say

pytestmark = pytest.mark.usefixtures("db")


def in_days(days):
    return timezone.now() + timedelta(days=days)


def register(email):
    body = {"email": email, "password": PASSWORD, "name": "Sample", "role": "WORKER"}
    return Caller(User.objects.get(pk=ok(Caller().post("/auth/register", body), 201)["id"]))


def bidding(worker, deal):
    return worker.post(f"{deal.url}/bids", {"price": price("5.00")}).status_code


def test_a_report_outlives_both_accounts_until_90_days_after_it_is_settled(client):
    deal, other = Deal(), Deal()
    made = report(deal.owner, messageId=say(deal.worker, deal.bid_url, "Sample threat")["id"])
    unrelated = report(other.worker, jobId=other.id)
    for caller in (deal.worker, deal.owner):
        ok(caller.delete("/me"), 204)
    erasure.prune(now=in_days(1000))
    log_in_staff(client, StaffFactory())
    assert "Sample threat" in client.get(f"/admin/jobs/report/{made['id']}/change/").text

    outcomes.close(Report.objects.all(), outcome="ACTED", staff=StaffFactory(), now=timezone.now())
    erasure.prune(now=in_days(89))
    assert Report.objects.count() == 2
    erasure.prune(now=in_days(91))
    assert Report.objects.get().pk == unrelated["id"]


def test_a_block_holds_for_the_inbox_until_it_is_lifted():
    deal = Deal()
    first, spare = register("sam@example.com"), register("sam+spare@example.com")
    assert bidding(first, deal) == 201
    block(deal.owner, first)
    ok(first.delete("/me"), 204)
    erasure.prune(now=in_days(1000))
    assert "sam@" not in str(User.objects.filter(pk=first.user.pk).values().get())

    again = [spare, register("sam@example.com"), register("SAM+2@Example.com")]
    assert [bidding(each, deal) for each in again] == [403] * 3
    assert bidding(register("samuel@example.com"), deal) == 201
    [listed] = exported(deal.owner)["blocks"]
    assert (listed["userId"], listed["name"]) == (first.user.pk, "Deleted user")

    ok(deal.owner.delete(f"/me/blocks/{first.user.pk}"), 204)
    assert [bidding(each, deal) for each in again] == [201] * 3
    erasure.prune(now=timezone.now())
    ok(spare.delete("/me"), 204)
    assert {user.inbox_digest for user in User.objects.exclude(deleted_at=None)} == {""}


def test_a_deleted_jobs_conversation_is_read_reported_and_exported_for_90_days():
    deal, other = Deal(hideExactLocation=True), Deal()
    say(deal.owner, deal.bid_url, "Sample threat")
    kept = say(other.owner, other.bid_url)
    url = f"{deal.bid_url}/messages"
    [threat] = results(deal.worker, url)
    ok(deal.owner.delete(deal.url), 204)

    conversations.prune(now=in_days(89))
    assert results(deal.worker, url) == [threat]
    assert exported(deal.worker)["messages"][0]["text"] == "Sample threat"
    report(deal.worker, messageId=threat["id"])
    error(deal.rival.get(url), 404)
    assert error(deal.owner.post(url, {"text": "More"}), 409)["code"] == "conversation_closed"

    conversations.prune(now=in_days(91))
    assert Message.objects.get().pk == kept["id"]
    assert Report.objects.get().quote == "Sample threat"
