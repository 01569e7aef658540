"""One account that both hires and works."""

import pytest
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.errors import Forbidden, NotFound
from jobs.hiring import bids
from jobs.models import Job
from jobs.notifications import alerts
from jobs.posting import posts
from tests.integrations.support import with_key
from tests.jobs.hiring.steps import OPEN, READY, Deal, bid, post, price, read, results
from tests.jobs.people.support import BOTH, ids, with_both_roles
from tests.support.api import error, job_body, ok
from tests.support.trust import exported, review, say

pytestmark = pytest.mark.usefixtures("db")
NEAR = {"latitude": 32.08, "longitude": 34.78, "radius": 5}


def test_a_worker_who_adds_a_role_has_two_sides(worker, owner):
    assert ok(worker.get("/me"))["roles"] == ["WORKER"]
    assert error(worker.post("/jobs", job_body()), 403)
    me = ok(worker.patch("/me", {"roles": ["WORKER", "CLIENT"]}))
    assert (me["role"], me["roles"]) == ("WORKER", BOTH)

    own, other = post(worker), post(owner)
    made, received = bid(worker, other), bid(with_both_roles(owner), own)
    assert [read(worker, job)["myParty"] for job in (own, other)] == ["CLIENT", None]
    ok(owner.post(f"/bids/{made['id']}/accept"))
    assert read(worker, other)["myParty"] == "WORKER"

    assert ids(worker, "/jobs") == ids(worker, "/jobs?as=WORKER") == [other["id"]]
    assert ids(worker, "/jobs?as=CLIENT") == [own["id"]]
    assert ids(worker, "/bids") == ids(owner, "/bids") == [made["id"]]
    assert ids(worker, "/bids?as=CLIENT") == ids(owner, "/bids?as=WORKER") == [received["id"]]
    assert error(worker.get("/jobs?as=STAFF"), 400)["attr"] == "as"
    theirs = exported(worker)
    assert [job["id"] for job in theirs["jobs"]] == [own["id"], other["id"]]
    assert [each["id"] for each in theirs["bids"]] == [received["id"], made["id"]]


@pytest.mark.parametrize("roles", [[], ["STAFF"], "CLIENT", None, [*BOTH, "CLIENT"]])
def test_roles_are_one_or_both_of_the_two(worker, roles):
    assert error(worker.patch("/me", {"roles": roles}), 400)["attr"].startswith("roles")


def test_nobody_bids_on_their_own_job_or_is_alerted_to_it(owner, worker):
    for each in (with_both_roles(owner), worker):
        ok(each.post("/saved-searches", NEAR), 201)
    job = post(owner)
    assert "bid" not in job["allowedActions"]
    refusal = error(owner.post(f"/jobs/{job['id']}/bids", {"price": price("5")}), 403)
    assert refusal["detail"] == "You cannot bid on your own job."
    assert alerts.matches(job["id"]) == [worker.user.pk]

    theirs = post(with_both_roles(worker))
    assert alerts.matches(theirs["id"]) == [owner.user.pk]
    ok(worker.patch("/me", {"roles": ["CLIENT"]}))
    assert alerts.matches(job["id"]) == []


def test_each_side_has_its_own_rating():
    deal = Deal("COMPLETED")
    review(deal.owner, deal, 5)
    review(deal.worker, deal, 4)
    back = Deal("COMPLETED", owner=with_both_roles(deal.worker))
    review(back.owner, back)
    review(back.worker, back, 2)

    def seen(query):
        path = f"/users/{deal.worker.user.pk}"
        stars = [each["rating"] for each in results(deal.owner, f"{path}/reviews{query}")]
        return ok(deal.owner.get(path + query))["rating"]["average"], stars

    assert seen("") == seen("?as=WORKER") == (5, [5])
    assert seen("?as=CLIENT") == (2, [2])


def test_a_role_is_kept_while_it_has_work_and_its_history_stays():
    deal = Deal(READY)
    for caller, other in ((deal.owner, "WORKER"), (deal.worker, "CLIENT")):
        refusal = error(caller.patch("/me", {"roles": [other], "name": "New"}), 409)
        assert (refusal["code"], refusal["attr"]) == ("role_in_use", "roles")
        assert ok(caller.get("/me"))["name"] != "New"

    deal.advance_to("COMPLETED")
    ok(deal.owner.patch("/me", {"roles": ["WORKER"], "skills": ["tiling"]}))
    ok(deal.worker.patch("/me", {"listed": True}))
    assert not ok(deal.worker.patch("/me", {"roles": ["CLIENT"]}))["listed"]
    assert error(deal.owner.post("/jobs", job_body()), 403)
    assert error(deal.worker.get("/worker/feed"), 403)
    for caller in (deal.owner, deal.worker):
        assert ids(caller, "/jobs") == [deal.id]
        review(caller, deal)


def test_a_request_that_signed_in_before_the_role_went_is_refused(owner, worker):
    job = post(owner)
    signed_in = User.objects.get(pk=worker.user.pk)
    User.objects.filter(pk=signed_in.pk).update(chosen_roles=["CLIENT"])
    with pytest.raises(NotFound):
        bids.place_bid(worker=signed_in, job_id=job["id"], price=price(5), now=timezone.now())
    signed_in = User.objects.get(pk=owner.user.pk)
    User.objects.filter(pk=signed_in.pk).update(chosen_roles=["WORKER"])
    with pytest.raises(Forbidden):
        posts.post_job(client=signed_in, terms={}, now=timezone.now())


def test_a_key_has_the_clients_side_alone():
    deal, deleted = Deal(READY), Deal()
    gone = f"/bids/{bid(deal.worker, deleted.job)['id']}"
    say(deal.worker, gone)
    ok(deleted.owner.delete(deleted.url), 204)
    own, strangers = post(with_both_roles(deal.worker)), post(deal.owner)
    offer = bid(deal.rival, own)
    key = with_key(deal.worker.user)

    assert ids(key, "/jobs") == [own["id"]]
    assert ids(key, "/bids") == [offer["id"]]
    assert ok(key.get(f"/bids/{offer['id']}"))
    assert read(key, own)
    assert error(key.get("/jobs?as=WORKER"), 403)["code"] == "not_for_keys"
    for path in (deal.url, deal.bid_url, f"/jobs/{strangers['id']}", f"{gone}/messages"):
        ok(deal.worker.get(path))
        assert error(key.get(path), 404)
    assert error(key.post(f"{deal.url}/cancel"), 404)
    assert error(key.get(f"/jobs/{2**70}"), 404)

    ok(key.delete(f"/jobs/{own['id']}"), 204)
    ok(deal.worker.patch("/me", {"roles": ["WORKER"]}))
    assert error(key.get("/jobs"), 401)


def test_a_suspension_ends_both_sides():
    deal = Deal(READY)
    own = post(with_both_roles(deal.worker))
    users.suspend(user=deal.worker.user, now=timezone.now())
    assert deal.status == OPEN
    assert Job.objects.get(pk=own["id"]).status == "CANCELLED"
