import pytest

from aroundu.core import clock
from aroundu.core.errors import Conflict
from jobs.models import Job
from jobs.notifications import alerts
from jobs.posting import posts
from tests.jobs.hiring.steps import (
    AWAITING,
    OPEN,
    READY,
    WORKING,
    Deal,
    bid,
    feed_ids,
    heard,
    price,
    read,
    results,
)
from tests.support.api import error, ok
from tests.support.factories import StaffFactory
from tests.support.moderation import take_down

pytestmark = pytest.mark.usefixtures("db")


def test_a_job_goes_from_posted_to_completed_and_each_step_tells_the_other_party():
    deal = Deal()
    assert feed_ids(deal.stranger) == [deal.id]

    assert ok(deal.owner.post(f"{deal.bid_url}/accept"))["status"] == "SELECTED"
    assert (deal.status, deal.bid_statuses) == (AWAITING, ["SELECTED", "PENDING"])
    assert read(deal.owner, deal.job)["agreedPrice"] is None
    assert feed_ids(deal.stranger) == []

    confirmed = ok(deal.act(deal.worker, "confirm"))
    assert (confirmed["status"], confirmed["agreedPrice"]) == (READY, price("110.00"))
    assert (confirmed["bidCount"], deal.bid_statuses) == (1, ["SELECTED", "REJECTED"])

    assert ok(deal.act(deal.worker, "start"))["status"] == WORKING
    done = ok(deal.act(deal.owner, "complete"))
    assert (done["status"], done["allowedActions"]) == ("COMPLETED", [])
    assert [job["id"] for job in results(deal.worker, "/jobs")] == [deal.id]
    assert results(deal.rival, "/jobs") == []

    assert heard(deal.owner) == ["BID_PLACED", "BID_PLACED", "JOB_CONFIRMED", "JOB_STARTED"]
    assert heard(deal.worker) == ["BID_ACCEPTED", "JOB_COMPLETED"]
    assert heard(deal.rival) == ["BID_REJECTED"]


def test_allowed_actions_follow_the_state_and_the_caller():
    deal = Deal()
    assert read(deal.stranger, deal.job)["allowedActions"] == ["bid"]
    for status, owner, worker in [
        (OPEN, ["edit", "delete", "cancel"], []),
        (AWAITING, ["cancel"], ["confirm", "decline"]),
        (
            READY,
            ["cancel", "complete", "dispute", "change"],
            ["cancel", "start", "dispute", "change"],
        ),
        (
            WORKING,
            ["cancel", "complete", "dispute", "change"],
            ["cancel", "finish", "dispute", "change"],
        ),
        ("COMPLETED", [], []),
    ]:
        deal.advance_to(status)
        callers = deal.owner, deal.worker, deal.rival
        assert [read(each, deal.job)["allowedActions"] for each in callers] == [owner, worker, []]


@pytest.mark.parametrize(
    ("status", "action", "told", "rival_bid"),
    [
        (AWAITING, "decline", "JOB_DECLINED", "PENDING"),
        (READY, "cancel", "WORKER_LEFT", "REJECTED"),
        (WORKING, "cancel", "WORKER_LEFT", "REJECTED"),
    ],
)
def test_a_worker_who_backs_out_reopens_the_job_for_others(status, action, told, rival_bid):
    deal = Deal(status)
    alerts.ALERTS.deliver()
    search = {"latitude": 32.08, "longitude": 34.78, "radius": 1}
    ok(deal.stranger.post("/saved-searches", search), 201)

    assert ok(deal.act(deal.worker, action))["allowedActions"] == ["bid"]

    job = read(deal.owner, deal.job)
    assert (job["status"], job["worker"], job["agreedPrice"]) == (OPEN, None, None)
    assert deal.bid_statuses == ["WITHDRAWN", rival_bid]
    assert (heard(deal.owner)[-1], heard(deal.rival)[-1]) == (told, "JOB_REOPENED")
    assert feed_ids(deal.stranger) == [deal.id]
    alerts.ALERTS.deliver()
    assert heard(deal.stranger) == ["JOB_NEARBY"]
    assert error(deal.act(deal.worker, "start"), 409)["code"] == "wrong_state"

    ok(deal.owner.post(f"/bids/{bid(deal.stranger, deal.job, '90.00')['id']}/accept"))
    assert ok(deal.act(deal.stranger, "confirm"))["agreedPrice"] == price("90.00")


@pytest.mark.parametrize("status", [OPEN, AWAITING, READY, WORKING])
def test_the_client_can_cancel_until_the_job_is_complete(status):
    deal = Deal(status)
    job = ok(deal.act(deal.owner, "cancel"))
    assert (job["status"], job["bidCount"]) == ("CANCELLED", 0)
    assert deal.bid_statuses == ["REJECTED", "REJECTED"]
    assert heard(deal.worker)[-1] == "JOB_CANCELLED"
    assert "JOB_CANCELLED" not in heard(deal.owner)
    assert feed_ids(deal.stranger) == []
    assert error(deal.act(deal.owner, "cancel"), 409)["code"] == "wrong_state"


def test_refusals_tell_an_unknown_job_from_a_wrong_role_and_a_wrong_state():
    deal = Deal(AWAITING)
    error(deal.act(deal.stranger, "confirm"), 404)
    error(deal.act(deal.rival, "confirm"), 403)
    error(deal.act(deal.owner, "confirm"), 403)
    error(deal.act(deal.worker, "complete"), 403)
    assert AWAITING in error(deal.act(deal.worker, "start"), 409)["detail"]
    deal.advance_to("COMPLETED")
    error(deal.act(deal.owner, "cancel"), 409)
    error(deal.act(deal.worker, "cancel"), 409)


def test_a_job_that_someone_was_chosen_for_cannot_be_edited_or_deleted():
    deal = Deal()
    for status in (AWAITING, READY, WORKING, "COMPLETED"):
        deal.advance_to(status)
        error(deal.owner.patch(deal.url, {"price": price("1.00")}), 409)
        assert error(deal.owner.delete(deal.url), 409)["code"] == "job_has_a_worker"
    assert read(deal.owner, deal.job)["price"] == price("120.00")


def test_a_job_whose_hired_worker_left_can_be_edited_but_is_kept_for_their_history():
    deal = Deal(READY)
    ok(deal.act(deal.worker, "cancel"))
    ok(deal.owner.patch(deal.url, {"price": price("150.00")}))
    error(deal.owner.delete(deal.url), 409)
    events = results(deal.worker, f"{deal.url}/history")
    assert [each["price"] for each in events if each["action"] == "CONFIRMED"] == [price("110.00")]


def test_the_history_says_who_did_what_to_the_parties_and_staff_only():
    deal = Deal("COMPLETED")
    owner, worker, rival = (each.user.pk for each in (deal.owner, deal.worker, deal.rival))
    whole = [
        ("POSTED", owner),
        ("BID_PLACED", worker),
        ("BID_PLACED", rival),
        ("BID_ACCEPTED", owner),
        ("CONFIRMED", worker),
        ("BID_REJECTED", worker),
        ("STARTED", worker),
        ("COMPLETED", owner),
    ]

    def history(caller):
        events, link = [], f"{deal.url}/history?size=3"
        while link:
            page = ok(caller.get(link))
            events, link = events + page["results"], page["next"]
        return [(each["action"], each["actor"]["id"]) for each in events]

    assert history(deal.owner) == whole
    assert history(deal.worker) == [e for e in whole if e[1] != rival and e[0] != "BID_REJECTED"]
    error(deal.rival.get(f"{deal.url}/history"), 403)
    error(deal.stranger.get(f"{deal.url}/history"), 404)


def test_staff_edit_and_cancel_through_the_same_rules_and_stay_unnamed():
    deal, staff, now = Deal(), StaffFactory(), clock.now_in_milliseconds()
    posts.staff_edit(job_id=deal.id, staff=staff, changes={"title": "Tidied"}, now=now)
    assert read(deal.worker, deal.job)["title"] == "Tidied"
    deal.advance_to(READY)
    with pytest.raises(Conflict):
        posts.staff_edit(job_id=deal.id, staff=staff, changes={"title": "Late"}, now=now)

    take_down("JOB", deal.id, staff)

    assert heard(deal.owner)[-1] == heard(deal.worker)[-2] == "JOB_CANCELLED"
    last = results(deal.owner, f"{deal.url}/history")[-1]
    assert (last["action"], last["by"], last["actor"]) == ("CANCELLED", "STAFF", None)
    assert Job.objects.get().events.latest("pk").actor == staff
    with pytest.raises(Conflict):
        take_down("JOB", deal.id, staff)
