"""What a takedown or a hold does to the thing and to those who deal with it, and its undoing."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection, transaction
from django.utils import timezone

from aroundu.core.errors import Refusal
from aroundu.core.postgres import sql
from aroundu.photos.models import Photo
from jobs.geo import reconcile
from jobs.hiring import contests
from jobs.models import Decision, Hire, Job, Review
from jobs.moderation import decisions, holds
from jobs.notifications import alerts
from jobs.payments.staff import split
from tests.admin.support import DISPUTES, JOBS, USERS, Staff, staff_who_may
from tests.jobs.hiring.steps import (
    OPEN,
    READY,
    WORKING,
    Deal,
    bid,
    feed_ids,
    heard,
    post,
    price,
    read,
    results,
)
from tests.jobs.people.support import invite, listed
from tests.photos.pictures import fetch, photo_of
from tests.support.api import error, job_body, ok
from tests.support.factories import StaffFactory, payment_for
from tests.support.moderation import SENTENCE, take_down, undo
from tests.support.stack import wait_until
from tests.support.trust import profile, review, say

pytestmark = pytest.mark.usefixtures("db")
OWN_WORDS = ("title", "description", "skills", "visibility", "location", "price")


def words(job):
    return {name: job[name] for name in OWN_WORDS}, [photo["id"] for photo in job["photos"]]


@transaction.atomic
def hold(job):
    holds.hold(Job.objects.select_for_update().get(pk=job["id"]), "passport", timezone.now())


def made_staff(caller):
    caller.user.is_staff = caller.user.is_superuser = True
    caller.user.save()
    return Staff(caller.user)


def test_a_job_is_cancelled_and_comes_back_whole(owner):
    reconcile.reconcile(reason="Test")
    deal = Deal(owner=owner, description="Send a passport", photoIds=[photo_of(owner)])
    say(owner, deal.bid_url, "Now, please")
    before = words(read(deal.worker, deal.job))

    decision = take_down("JOB", deal.id)

    own = read(owner, deal.job)
    assert (own["moderation"], own["status"], own["allowedActions"]) == ("REMOVED", "CANCELLED", [])
    assert words(own) == words(deal.job)
    assert (own["isOutline"], read(deal.worker, deal.job)["isOutline"]) == (False, True)
    assert fetch(own["photos"][0]["url"]).status_code == 200
    assert deal.bid_statuses == ["REJECTED", "REJECTED"]
    assert heard(deal.rival) == ["JOB_CANCELLED", "JOB_REMOVED"]
    assert read(deal.worker, deal.job)["title"] == "Removed job"
    assert ok(deal.worker.get(deal.bid_url))["canMessage"] is False
    assert feed_ids(deal.stranger) == []

    undo(decision)

    assert words(read(deal.worker, deal.job)) == before
    assert (deal.status, deal.bid_statuses) == (OPEN, ["PENDING", "PENDING"])
    assert read(owner, deal.job)["moderation"] is None
    assert feed_ids(deal.stranger) == [deal.id]
    assert ok(deal.worker.get(deal.bid_url))["unreadMessages"] == 1
    assert heard(deal.rival)[-1] == "JOB_REOPENED"
    assert Photo.objects.get().uses == 1


@pytest.mark.parametrize("state", ["HELD", "REMOVED"])
def test_nobody_brings_a_moderated_job_to_life(owner, state):
    deal = Deal(owner=owner, externalId="a-1")
    guest = listed()
    invite(owner, deal.job, guest)
    hold(deal.job) if state == "HELD" else take_down("JOB", deal.id)

    attempts = [
        owner.patch(deal.url, {"title": "Again", "visibility": "PUBLIC"}),
        owner.put("/jobs/external/a-1", job_body(title="Again")),
        owner.post(f"{deal.bid_url}/accept"),
        owner.post(f"{deal.url}/invitations", {"workerId": deal.worker.user.pk}),
        deal.worker.post(f"{deal.url}/bids", {"price": price("90.00")}),
    ]
    if state == "REMOVED":
        attempts += [owner.delete(deal.url), owner.post(f"{deal.bid_url}/messages", {"text": "Hi"})]

    assert {error(each, 409)["code"] for each in attempts} == {"job_moderated"}
    ok(guest.get(deal.url), 404)
    assert results(guest, "/worker/invitations") == []
    assert read(owner, deal.job)["moderation"] == state


def test_a_held_job_alerts_nobody_until_it_is_released(owner, worker):
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 5}), 201)
    job = post(owner)
    hold(job)
    alerts.ALERTS.deliver()
    assert (heard(worker), feed_ids(worker), results(owner, "/me/decisions")) == ([], [], [])

    decisions.release(job_id=job["id"], staff=StaffFactory(), now=timezone.now())
    alerts.ALERTS.deliver()

    assert (heard(worker), feed_ids(worker)) == (["JOB_NEARBY"], [job["id"]])
    assert heard(owner) == ["JOB_RELEASED"]
    assert not Decision.objects.exists()


def test_a_held_job_is_refused_or_deleted(owner):
    refused, deleted = post(owner), post(owner, photoIds=[photo_of(owner)])
    hold(refused)
    hold(deleted)

    assert Staff(StaffFactory()).act(JOBS, "cancel", Job(pk=refused["id"])) == ["Took down 1 job."]
    ok(owner.delete(f"/jobs/{deleted['id']}"), 204)

    [told] = results(owner, "/me/decisions")
    assert (told["text"], told["sentence"]) == ("Fix a tap", SENTENCE)
    assert read(owner, refused)["moderation"] == "REMOVED"
    titles = {each["kind"]: each["jobTitle"] for each in results(owner, "/notifications")}
    assert titles["JOB_CANCELLED"] == "Removed job"
    assert (Decision.objects.count(), Photo.objects.count()) == (1, 0)


def test_a_hire_that_has_not_begun_ends_and_its_bid_comes_back():
    deal = Deal(READY)

    decision = take_down("JOB", deal.id)
    assert deal.status == "CANCELLED"
    undo(decision)

    assert (deal.status, deal.bid_statuses) == (OPEN, ["PENDING", "REJECTED"])
    assert profile(deal.owner, deal.worker)["completionRate"] is None
    deal.advance_to("COMPLETED")


def test_work_that_has_begun_waits_for_a_verdict():
    deal, staff = Deal(WORKING), Staff(StaffFactory())

    take_down("JOB", deal.id)

    seen = read(deal.worker, deal.job)
    assert (seen["status"], seen["disputedBy"], seen["title"]) == (WORKING, "SYSTEM", "Removed job")
    assert seen["agreedPrice"] == price("110.00")
    assert staff.act(DISPUTES, "reopen", Job(pk=deal.id)) == ["Reopened 1 disputed or stalled job."]
    assert feed_ids(deal.stranger) == []


def test_deleting_a_job_first_saves_neither_its_title_nor_its_messages():
    deal = Deal()
    say(deal.owner, deal.bid_url)
    ok(deal.owner.delete(deal.url), 204)

    def left():
        title = results(deal.worker, "/notifications")[-1]["jobTitle"]
        messages = deal.worker.get(f"{deal.bid_url}/messages")
        return ok(deal.worker.get(deal.bid_url))["deletedJobTitle"], title, messages.status_code

    decision = take_down("JOB", deal.id)
    assert left() == ("Removed job", None, 404)
    undo(decision)
    assert left() == ("Fix a tap", "Fix a tap", 200)


def test_ratings_follow_a_review():
    deal = Deal("COMPLETED")
    unfair = review(deal.owner, deal, 1)
    review(deal.worker, deal)

    decision = take_down("REVIEW", unfair["id"])
    assert profile(deal.owner, deal.worker)["rating"] == {"average": None, "count": 0}
    undo(decision)
    assert profile(deal.owner, deal.worker)["rating"] == {"average": 1, "count": 1}


def test_a_photo_stays_where_something_else_shows_it(owner, worker):
    logo = photo_of(owner)
    scam, fair = post(owner, photoIds=[logo]), post(owner, photoIds=[logo])

    take_down("JOB", scam["id"])

    assert fetch(read(worker, fair)["photos"][0]["url"]).status_code == 200


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_photo_and_its_job_are_undone_in_either_order(owner, worker, order):
    ids = [photo_of(owner), photo_of(owner)]
    job = post(owner, photoIds=ids)
    made = [take_down("JOB", job["id"]), take_down("PHOTO", ids[0])]
    assert error(owner.patch("/me", {"photoId": ids[0]}), 400)["code"] == "unknown_photo"

    undo(made[order[0]])
    assert Photo.objects.get(pk=ids[0]).is_taken_down
    undo(made[order[1]])

    photos = read(worker, job)["photos"]
    assert [(it["id"], fetch(it["url"]).status_code) for it in photos] == [(pk, 200) for pk in ids]


def test_a_profile_keeps_what_was_written_since():
    worker = listed(name="Sample Name", bio="Sample bio", skills=["juggling"])
    decision = take_down("PROFILE", worker.user.pk)
    ok(worker.patch("/me", {"name": "Better Name"}))

    undo(decision)

    me = ok(worker.get("/me"))
    assert (me["name"], me["bio"], me["listed"]) == ("Better Name", "Sample bio", True)
    assert me["skills"] == ["juggling"]
    assert [each["jobId"] for each in results(worker, "/notifications")] == [0, 0]


def test_a_profile_is_named_in_the_sites_language_and_comes_back_in_any(settings):
    worker = listed(name="Sample Name")
    settings.OFFERED_LANGUAGES = ["de", "en"]
    decision = take_down("PROFILE", worker.user.pk)
    assert ok(worker.get("/me"))["name"] == f"Nutzer {worker.user.pk}"
    settings.OFFERED_LANGUAGES = ["en"]

    undo(decision)

    assert ok(worker.get("/me"))["name"] == "Sample Name"


def test_a_job_that_turned_private_is_an_outline_to_whoever_left_it():
    deal = Deal()
    ok(deal.rival.post(f"{deal.rival_url}/withdraw"))
    secret = {"title": "Secret", "price": price("777.00"), "visibility": "PRIVATE"}
    ok(deal.owner.patch(deal.url, job_body(at=(32.0123, 34.7123), **secret)))

    seen = read(deal.rival, deal.job)

    assert (seen["title"], seen["price"], seen["skills"]) == ("Private job", price("0.00"), [])
    assert seen["location"] == {"latitude": 32.0, "longitude": 34.7, "city": ""}
    assert read(deal.worker, deal.job)["title"] == "Secret"
    ok(deal.owner.delete(deal.url), 204)
    assert ok(deal.rival.get(deal.rival_url))["deletedJobTitle"] == "Private job"


def test_a_title_that_is_stored_in_place_of_another_is_in_the_sites_language(settings):
    settings.OFFERED_LANGUAGES = ["de", "en"]
    deal = Deal()
    ok(deal.rival.post(f"{deal.rival_url}/withdraw"))
    ok(deal.owner.patch(deal.url, {"visibility": "PRIVATE"}))
    ok(deal.owner.delete(deal.url), 204)
    assert ok(deal.rival.get(deal.rival_url))["deletedJobTitle"] == "Privater Auftrag"

    take_down("JOB", deal.id)

    assert ok(deal.worker.get(deal.bid_url))["deletedJobTitle"] == "Entfernter Auftrag"


def test_a_reopening_does_not_bring_a_private_title_to_whoever_lost():
    deal = Deal()
    ok(deal.owner.patch(deal.url, {"visibility": "PRIVATE"}))
    deal.advance_to(READY)

    ok(deal.act(deal.worker, "cancel"))

    last = results(deal.rival, "/notifications")[0]
    assert (last["kind"], last["jobTitle"]) == ("JOB_REOPENED", None)


@pytest.mark.parametrize("missing", ["ground", "sentence"])
def test_the_admin_asks_for_a_ground_and_a_sentence(missing):
    deal, staff = Deal("COMPLETED"), Staff(StaffFactory())
    review(deal.owner, deal)
    photo = Photo(pk=photo_of(deal.owner))
    asked = [
        (JOBS, "cancel", Job(pk=deal.id)),
        (USERS, "take_down", deal.worker.user),
        ("/admin/jobs/review/", "take_down", Review.objects.get()),
        ("/admin/photos/photo/", "take_down", photo),
        (USERS, "suspend", deal.rival.user),
    ]
    for page in asked:
        assert staff.act(*page, **{missing: " "}) == []
    assert not Decision.objects.exists()

    for page in asked:
        staff.act(*page)
    assert Decision.objects.in_force().count() == 5
    assert "Fix a tap" in staff.get(f"{JOBS}{deal.id}/change/").text
    for url, action, row in asked:
        staff.act(url, "reinstate" if action == "suspend" else "restore", row)
    assert not Decision.objects.in_force().exists()


def test_staff_need_the_permission_of_the_thing(owner):
    job = post(owner)
    with pytest.raises(Refusal, match="may not decide"):
        take_down("JOB", job["id"], staff_who_may("change_review").user)


@pytest.mark.parametrize("party", ["owner", "worker"])
def test_staff_decide_nothing_of_their_own(party):
    deal = Deal(WORKING)
    message = say(deal.owner, deal.bid_url)
    ok(deal.act(deal.worker, "dispute", reason="Sample reason"))
    staff = made_staff(getattr(deal, party))
    hire, now = Hire.objects.get(), timezone.now()
    own = {"staff": staff.user, "reason": "", "now": now}
    with pytest.raises(Refusal, match="Ask a colleague"):
        contests.decide(case=hire.dispute, verdict="EXCUSED", **own)
    with pytest.raises(Refusal, match="Ask a colleague"):
        split(payment=payment_for(hire), price=0, **own)

    [refusal] = staff.act(DISPUTES, "complete", Job(pk=deal.id))
    assert "Ask a colleague" in refusal
    for kind, pk in [("MESSAGE", message["id"]), ("JOB", deal.id), ("PROFILE", staff.user.pk)]:
        with pytest.raises(Refusal, match="Ask a colleague"):
            take_down(kind, pk, staff.user)
        decision = take_down(kind, pk)
        with pytest.raises(Refusal, match="Ask a colleague"):
            undo(decision, staff.user)


def test_a_bid_after_the_undoing_is_as_any_other(owner, worker):
    job = post(owner)
    undo(take_down("JOB", job["id"]))

    assert bid(worker, job)["status"] == "PENDING"
    assert take_down("JOB", job["id"]).quote == "Fix a tap"


def test_an_alert_that_races_a_takedown_copies_no_title(owner, worker):
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 5}), 201)
    job = post(owner)
    is_waiting = "SELECT FROM pg_locks WHERE NOT granted"

    def alert():
        with closing(connection):
            alerts.ALERTS.deliver()

    with ThreadPoolExecutor() as pool, transaction.atomic():
        take_down("JOB", job["id"])
        sent = pool.submit(alert)
        wait_until(lambda: sent.done() or sql.planned(is_waiting))

    sent.result()
    assert [each["jobTitle"] for each in results(worker, "/notifications")] == [None]
