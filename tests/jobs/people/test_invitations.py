"""Private jobs, and invitations to any open job."""

from io import StringIO

import pytest
from django.core.management import call_command

from jobs import limits
from jobs.geo import index, reconcile
from jobs.integrations import exporting
from jobs.models import Invitation, Job
from jobs.notifications import alerts
from tests.admin.support import Staff
from tests.integrations.support import follow, types_of
from tests.jobs.hiring.steps import Deal, bid, feed_ids, heard, post, price, read, results
from tests.jobs.people.support import ids, invite, inviting, listed, with_both_roles
from tests.photos.pictures import photo_of
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import PASSWORD, ClientFactory, StaffFactory
from tests.support.trust import block, exported

pytestmark = pytest.mark.usefixtures("db")
INVITED = "/worker/invitations"


def test_an_invitation_opens_a_private_job_until_it_is_taken_back(owner):
    worker, job = listed(), post(owner, visibility="PRIVATE")
    url, client = f"/jobs/{job['id']}", f"/users/{owner.user.pk}"
    assert post(Caller(ClientFactory()))["visibility"] == "PUBLIC"
    assert error(worker.get(url), 404)
    assert error(worker.get(client), 404)

    sent = invite(owner, job, worker)
    assert invite(owner, job, worker) == sent
    assert results(owner, f"{url}/invitations") == [sent]
    assert error(worker.get(f"{url}/invitations"), 403)
    assert heard(worker) == ["JOB_INVITATION"]
    [shown] = results(worker, INVITED)
    assert shown == read(worker, job)
    assert shown["isInvited"]
    assert shown["allowedActions"] == ["bid"]
    assert "address" not in shown["location"]
    assert ok(worker.get(client))
    assert job["id"] not in feed_ids(worker)

    ok(owner.delete(f"{url}/invitations/{worker.user.pk}"), 204)
    assert error(owner.delete(f"{url}/invitations/{2**70}"), 404)
    assert error(worker.get(url), 404)
    assert not ids(worker, INVITED)
    assert types_of(follow(owner)) == ["job.posted", "job.invited", "job.uninvited"]


def test_hiring_again_needs_no_listing_and_an_ended_job_leaves_the_invitations():
    deal = Deal("COMPLETED")
    job = post(deal.owner, visibility="PRIVATE")
    assert error(inviting(deal.owner, job, deal.stranger), 404)
    assert error(inviting(deal.owner, deal.job, deal.worker), 409)["code"] == "wrong_state"
    invite(deal.owner, job, deal.worker)
    assert error(inviting(deal.worker, job, listed()), 403)
    ok(deal.owner.post(f"/bids/{bid(deal.worker, job)['id']}/accept"))
    assert not ids(deal.worker, INVITED)


def test_whom_one_cannot_invite(owner, monkeypatch):
    job, client = post(with_both_roles(owner)), Caller(ClientFactory())
    post(client)
    assert error(inviting(owner, job, owner), 400)["attr"] == "workerId"
    assert error(inviting(owner, job, client), 400)["code"] == "not_a_worker"
    blocker, blocked = listed(), listed()
    block(blocker, owner)
    block(owner, blocked)
    for worker in (blocker, blocked):
        assert error(inviting(owner, job, worker), 403)["code"] == "blocked"
        assert not heard(worker)

    monkeypatch.setattr(limits, "INVITATIONS_PER_JOB", 1)
    invite(owner, job, listed())
    assert error(inviting(owner, job, listed()), 409)["code"] == "too_many_invitations"


def test_an_invitation_to_a_hidden_job_names_nobody_and_a_block_does_not_either(owner):
    worker, hidden = listed(), post(owner, visibility="PRIVATE", hideExactLocation=True)
    invite(owner, hidden, worker)
    assert read(worker, hidden)["client"] is None
    assert error(worker.get(f"/users/{owner.user.pk}"), 404)
    assert "clientId" not in exported(worker)["invitations"][0]

    invite(owner, post(owner), worker)
    block(worker, owner)
    assert ids(worker, INVITED) == [hidden["id"]]
    ok(worker.post("/me/blocks", {"jobId": hidden["id"]}), 201)
    assert not ids(worker, INVITED)


def test_a_job_that_turns_private_leaves_the_index_and_alerts_when_it_is_published(owner, worker):
    reconcile.reconcile(reason="Test")
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 5}), 201)
    deal = Deal(owner=owner, visibility="PUBLIC")
    ok(owner.patch(deal.url, {"visibility": "PRIVATE"}))
    alerts.ALERTS.deliver()
    assert index.positions([deal.id]) == [None]
    assert not feed_ids(worker)
    assert not heard(worker)
    assert error(worker.get(deal.url), 404)
    call_command("geo_index", "check", stdout=StringIO())
    assert reconcile.reconcile(reason="Test").missing == 0

    # A bid stands, and its worker still reads the job. A new one needs an invitation.
    ok(deal.worker.post(f"{deal.bid_url}/withdraw"))
    assert read(deal.worker, deal.job)["allowedActions"] == []
    assert error(deal.worker.post(f"{deal.url}/bids", {"price": price("5")}), 403)

    ok(owner.patch(deal.url, {"visibility": "PUBLIC"}))
    alerts.ALERTS.deliver()
    assert index.positions([deal.id]) != [None]
    assert feed_ids(worker) == [deal.id]
    assert heard(worker) == ["JOB_NEARBY"]


def test_a_bidder_who_was_turned_away_reads_nothing_that_is_added_in_private(owner):
    deal = Deal(owner=owner)
    ok(owner.post(f"{deal.bid_url}/reject"))
    secrets = {
        "description": "The key is under the mat.",
        "photoIds": [photo_of(owner)],
        "destination": {"latitude": 32.09, "longitude": 34.79},
        "place": {"placeId": "p_1", "name": "Sample Shop", "city": "Tel Aviv"},
    }
    ok(owner.patch(deal.url, {"visibility": "PRIVATE", **secrets}))

    def parts_shown():
        [own] = results(deal.worker, "/bids?withJob=true")
        jobs = read(deal.worker, deal.job), own["job"]
        names = "description", "photos", "destination", "tripKm", "place"
        return {bool(job[name]) for job in jobs for name in names}

    assert parts_shown() == {False}
    invite(owner, deal.job, deal.worker)
    assert parts_shown() == {True}


def test_a_review_on_a_profile_does_not_point_at_a_private_job(owner):
    deal = Deal("COMPLETED", owner=owner)
    Job.objects.filter(pk=deal.id).update(visibility="PRIVATE")
    for party in (owner, deal.worker):
        ok(party.post(f"{deal.url}/reviews", {"rating": 5}), 201)
    [review] = results(owner, f"/users/{deal.worker.user.pk}/reviews")
    assert (review["jobId"], review["hireId"]) == (None, None)


def test_a_forgotten_or_misspelt_field_makes_no_job_public(owner):
    path = "/jobs/external/order-1"
    ok(owner.put(path, job_body(visibility="PRIVATE")), 201)
    assert ok(owner.put(path, job_body(title="Other")))["visibility"] == "PRIVATE"
    assert ok(owner.put(path, job_body(visibility="PUBLIC")))["visibility"] == "PUBLIC"
    for slip in ({"private": True}, {"visiblity": "PRIVATE"}, {"visibility": None}):
        assert error(owner.post("/jobs", job_body(**slip)), 400)["attr"] in slip


def test_a_file_keeps_a_job_private_unless_it_says_otherwise(owner, tmp_path):
    def imported(heading="", cell=""):
        (file := tmp_path / "jobs.csv").write_text(
            f"external_id,title,latitude,longitude,price,currency,skills{heading}\n"
            f"a,Tap{heading and ' '}{cell.strip(',')},32.08,34.78,10,ILS,plumbing{cell}\n"
        )
        call_command("import_jobs", str(file), client=owner.user.email, stdout=StringIO())
        return Job.objects.get().visibility

    assert imported(",visibility", ",private") == "PRIVATE"
    assert imported(",visibility", ",") == "PRIVATE"
    assert imported() == "PRIVATE"
    assert [job["visibility"] for job in exporting.jobs(None)] == ["PRIVATE"]
    assert imported(",visibility", ",PUBLIC") == "PUBLIC"
    assert types_of(follow(owner)).count("job.published") == 1


def test_staff_see_invitations_and_erasure_removes_them(owner):
    leaver, stayer, job = listed(bio="Taps"), listed(), post(owner, visibility="PRIVATE")
    for worker in (leaver, stayer):
        invite(owner, job, worker)
    page = Staff(StaffFactory()).get(f"/admin/jobs/job/{job['id']}/change/").content.decode()
    assert "Private" in page
    assert leaver.user.email in page
    assert len(exported(owner)["invitations"]) == 2

    ok(leaver.delete("/me", {"password": PASSWORD}), 204)
    leaver.user.refresh_from_db()
    assert (leaver.user.bio, leaver.user.listed) == ("", False)
    assert Invitation.objects.get().worker == stayer.user
    ok(owner.delete("/me", {"password": PASSWORD}), 204)
    assert not Invitation.objects.exists()
