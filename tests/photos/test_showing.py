"""Photos on jobs, messages and profiles, and who can get at them."""

import json
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from jobs.models import Job, JobStatus
from jobs.trust.messages import conversations, delivery
from tests.admin.support import Staff
from tests.jobs.hiring.steps import Deal, post, price
from tests.jobs.people.support import invite, listed
from tests.photos.pictures import fetch, has_files, photo_of, remove_files
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import StaffFactory, WorkerFactory


def ids(thing):
    return [photo["id"] for photo in thing["photos"]]


def works(photo):
    statuses = {fetch(photo[name]).status_code for name in ("url", "thumbnailUrl")}
    assert statuses in ({200}, {404})
    return statuses == {200}


def card(worker):
    [job] = ok(worker.get("/worker/feed"))["results"]
    return job


def bid_on(job, worker):
    return ok(worker.post(f"/jobs/{job['id']}/bids", {"price": price(90)}), 201)["id"]


def test_a_job_shows_them_in_order_and_the_feed_asks_nothing_more(owner, worker):
    one, two, three = (photo_of(owner) for _ in range(3))
    job = post(owner)
    path = f"/jobs/{job['id']}"
    assert job["photos"] == card(worker)["photos"] == []
    with CaptureQueriesContext(connection) as without:
        card(worker)
    trips = len(without)

    edited = ok(owner.patch(path, {"photoIds": [two, one, two]}))
    assert ids(edited) == ids(ok(worker.get(path))) == ids(card(worker)) == [two, one]
    assert edited["revision"] > job["revision"]
    with CaptureQueriesContext(connection) as with_photos:
        card(worker)
    assert len(with_photos) == trips

    assert ids(ok(owner.patch(path, {"title": "Fix two taps"}))) == [two, one]
    ok(owner.patch(path, {"photoIds": [one, three]}))
    assert [*map(works, edited["photos"])] == [False, True]
    assert ids(card(worker)) == ids(ok(owner.get("/jobs"))["results"][0]) == [one, three]


def test_a_put_that_names_none_keeps_them(owner):
    chosen = [photo_of(owner)]
    first = ok(owner.put("/jobs/external/a", job_body(photoIds=chosen)), 201)
    assert ids(first) == chosen
    for same in (job_body(), job_body(photoIds=chosen)):
        assert ok(owner.put("/jobs/external/a", same)) == first
    assert ok(owner.put("/jobs/external/a", job_body(photoIds=[])))["photos"] == []


def test_only_ones_own_can_be_used_and_only_six(owner, worker):
    anothers, bid = photo_of(worker), bid_on(post(owner), worker)
    for refused in (
        owner.post("/jobs", job_body(photoIds=[anothers])),
        owner.post(f"/bids/{bid}/messages", {"photoIds": [anothers]}),
        owner.patch("/me", {"photoId": anothers}),
    ):
        assert error(refused, 400)["code"] == "unknown_photo"
    seven = [photo_of(owner) for _ in range(7)]
    assert error(owner.post("/jobs", job_body(photoIds=seven)), 400)["code"] == "max_length"
    assert error(owner.post(f"/bids/{bid}/messages", {"photoIds": []}), 400)["attr"] == "text"


def test_an_onlookers_links_end_when_the_job_leaves_the_feed(owner, worker):
    job, onlooker = post(owner, photoIds=[photo_of(owner)]), Caller(WorkerFactory())
    bid, path = bid_on(job, worker), f"/jobs/{job['id']}"
    seen = [job, ok(worker.get(path)), ok(onlooker.get(path)), card(onlooker)]
    assert [works(each["photos"][0]) for each in seen] == [True] * 4
    ok(owner.post(f"/bids/{bid}/accept"))
    assert [works(each["photos"][0]) for each in seen] == [True, True, False, False]


def test_an_invited_workers_links_end_with_the_invitation_or_the_job(owner):
    job = post(owner, visibility="PRIVATE", photoIds=[photo_of(owner)])
    guests, path = [listed(), listed()], f"/jobs/{job['id']}"
    for guest in guests:
        invite(owner, job, guest)
    seen = [ok(guest.get(path))["photos"][0] for guest in guests]
    assert [*map(works, seen)] == [True, True]
    ok(owner.delete(f"{path}/invitations/{guests[0].user.pk}"), 204)
    assert [*map(works, seen)] == [False, True]
    ok(owner.post(f"{path}/cancel"))
    assert [*map(works, seen)] == [False, False]


def test_a_link_is_for_one_photo_and_two_days_at_most(owner, time_machine):
    mine, other = post(owner, photoIds=[photo_of(owner), photo_of(owner)])["photos"]
    path, token = mine["url"].split("?token=")
    until, rest = token.split(".", 1)
    for altered in (
        path,
        f"{path}?token=é.é",
        f"{path}?token={int(until) + 1}.{rest}",
        mine["url"].replace(str(mine["id"]), str(other["id"])),
    ):
        assert error(fetch(altered), 404)["code"] == "not_found"
    now = timezone.now()
    time_machine.move_to(now + timedelta(hours=23, minutes=59))
    assert works(mine)
    time_machine.move_to(now + timedelta(hours=48))
    assert not works(mine)


def test_a_photo_goes_with_its_last_use_however_that_ends(owner, worker):
    photo_id = photo_of(owner)
    first, second = (post(owner, photoIds=[photo_id]) for _ in range(2))
    ok(owner.post(f"/bids/{bid_on(first, worker)}/messages", {"photoIds": [photo_id]}), 201)
    ok(owner.patch("/me", {"photoId": photo_id}))
    for end_one_use in (
        lambda: ok(owner.delete(f"/jobs/{first['id']}"), 204),
        lambda: Job.objects.filter(pk=second["id"]).update(photos=None),
        lambda: ok(owner.patch("/me", {"photoId": None})),
        lambda: conversations.prune(now=timezone.now() + timedelta(days=91)),
    ):
        assert works(first["photos"][0])
        end_one_use()
    assert not works(first["photos"][0])
    remove_files()
    assert not has_files(photo_id)


def test_a_message_and_a_profile_show_theirs_until_erased(owner, worker, time_machine):
    job, since = post(owner, photoIds=[photo_of(owner)]), timezone.now()
    face = ok(worker.patch("/me", {"photoId": photo_of(worker)}))["photo"]
    bid = bid_on(job, worker)
    assert ok(owner.get(f"/bids/{bid}"))["worker"]["photo"] == face
    assert ok(owner.get(f"/users/{worker.user.pk}"))["photo"] == face
    sent = ok(owner.post(f"/bids/{bid}/messages", {"photoIds": [photo_of(owner)]}), 201)
    assert (sent["text"], works(sent["photos"][0])) == ("", True)
    assert ok(worker.get(f"/bids/{bid}/messages"))["results"] == [sent]
    [exported] = json.loads(worker.get("/me/export").getvalue())["messages"]
    assert exported["photos"] == sent["photos"]

    # A socket drops a repeat only if it is equal, after midnight too.
    time_machine.move_to(since + timedelta(days=1))
    [(_, _, frame)] = delivery.catch_up([worker.user.pk], since)
    assert frame["message"] == sent
    time_machine.move_to(since)

    ok(owner.delete("/me"), 204)
    assert not any(map(works, sent["photos"] + job["photos"]))
    assert ok(worker.get(f"/jobs/{job['id']}"))["photos"] == []


def test_staff_see_them_where_they_are_used(db):
    deal = Deal(JobStatus.READY_TO_START)
    owner, photo_id = deal.owner, photo_of(deal.owner)
    Job.objects.update(photos=[[photo_id, 120, 80]])
    ok(owner.patch("/me", {"photoId": photo_id}))
    ok(owner.post(f"{deal.bid_url}/messages", {"photoIds": [photo_id]}), 201)
    ok(deal.act(owner, "dispute", reason="Nobody came"))
    staff = Staff(StaffFactory())
    unsent = photo_of(owner)
    listed = staff.get(f"/admin/photos/photo/?q={owner.user.email}").text
    assert f'<img src="/api/v1/photos/{unsent}?' in listed
    for shown in (listed, staff.get(f"/admin/photos/photo/{photo_id}/change/").text):
        assert f"/api/v1/photos/{photo_id}?" not in shown
        assert f"Sent in a message of job {deal.id}" in shown
    for page in (
        f"accounts/user/{owner.user.pk}/change/",
        f"jobs/job/{deal.id}/change/",
        f"jobs/dispute/{deal.id}/change/",
    ):
        shown = staff.get(f"/admin/{page}").text
        assert f'<img src="/api/v1/photos/{photo_id}?' in shown, page
