"""A client generated from release 0.2's schema does the walk-through.

The other party meanwhile takes every other step. The client raises on any answer that its schema
does not allow, so after each step it reads everything that it can.
"""

import json
from contextlib import suppress
from datetime import timedelta

import httpx2
import pytest
from aiopenapi3 import OpenAPI
from aiopenapi3.errors import HTTPClientError, ResponseSchemaError
from django.core.handlers.wsgi import WSGIHandler
from django.utils import timezone

from aroundu.core.api.json import JSONRenderer
from jobs.hiring import deadlines
from jobs.models import Notification
from jobs.trust.reviews import writing
from tests.admin.support import DISPUTES, Staff
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, WORKING, price
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, StaffFactory, WorkerFactory
from tests.upgrade.installation import HERE

pytestmark = pytest.mark.usefixtures("db")

ADDRESS, CLIENT_PHONE, WORKER_PHONE = "1 Sample Street", "+351 000 000 001", "+351 000 000 002"
JOB = {
    "title": "Fix a tap",
    "price": price("60.00", "EUR"),
    "skills": ["plumbing"],
    "location": {"latitude": 38.72, "longitude": -9.14, "address": ADDRESS, "city": "Lisbon"},
}
BID = {"price": price("55.00", "EUR"), "message": "I can come today."}


@pytest.fixture(scope="module")
def generated():
    site = httpx2.WSGITransport(WSGIHandler())

    # The library reads this annotation.
    def session(**options) -> httpx2.Client:
        return httpx2.Client(transport=site, trust_env=False, **options)

    return OpenAPI(
        "http://testserver/api/schema",
        # OpenAPI's default for `servers`, which the library does not supply.
        json.loads((HERE / "0.2" / "schema.json").read_text()) | {"servers": [{"url": "/"}]},
        session_factory=session,
        use_operation_tags=False,
    )


class OldProgram:
    def __init__(self, generated, name, role, phone):
        self.api = generated
        generated.authenticate(None)
        login = {"email": f"tour-{role.lower()}@example.com", "password": "a long sample phrase"}
        self.id = self(
            "auth_register_create", {**login, "name": name, "role": role, "phone": phone}
        ).id
        generated.authenticate(bearer=self("auth_token_create", login).access)

    def __call__(self, operation, body=None, **parameters):
        return self.api.createRequest(operation)(data=body, parameters=parameters)

    def reads_all(self, job_id):
        """Gives the job."""
        for operation in ("me_retrieve", "jobs_list", "bids_list"):
            self(operation)
        for bid in self("jobs_bids_list", id=job_id).results:
            self("bids_retrieve", id=bid.id)
        self.heard = [each.kind for each in self("notifications_list", size=100).results]
        self.history = None
        with suppress(HTTPClientError):  # A worker may read it only once they have been chosen.
            history = self("jobs_history_list", id=job_id, size=100).results
            self.history = [each.action for each in history]
        return self("jobs_retrieve", id=job_id)

    def refusal(self, operation, body=None, **parameters):
        with pytest.raises(HTTPClientError) as refused:
            self(operation, body, **parameters)
        return refused.value.status_code, refused.value.data.errors[0].code


class Meanwhile:
    """What the others do to a job. Each step gives the job as the old program then reads it."""

    def __init__(self, old, other, job_id):
        self.old, self.other, self.job_id = old, other, job_id
        self.staff = Staff(StaffFactory())

    def does(self, path, body=None, status=200):
        ok(self.other.post(path, body), status)
        return self.old.reads_all(self.job_id)

    def days_pass(self, days):
        deadlines.sweep(now=timezone.now() + timedelta(days=days))
        return self.old.reads_all(self.job_id)

    def staff_decide(self, verdict):
        self.staff.post(f"{DISPUTES}{self.job_id}/act/{verdict}/", {"confirmed": "1"})
        return self.old.reads_all(self.job_id)

    def reviews_reports_blocks_and_leaves(self):
        self.does(f"/jobs/{self.job_id}/reviews", {"rating": 5, "text": "Good"}, 201)
        writing.publish_due(now=timezone.now() + timedelta(days=30))
        self.does("/reports", {"userId": self.old.id, "reason": "Rude"}, 201)
        self.does("/me/blocks", {"userId": self.old.id}, 201)
        ok(self.other.delete("/me"), 204)
        return self.old.reads_all(self.job_id)


def test_an_old_client_hires_a_worker_who_takes_every_step(generated):
    old = OldProgram(generated, "Sample Client", "CLIENT", CLIENT_PHONE)
    job = old("jobs_retrieve", id=old("jobs_create", JOB).id)
    assert (job.status, job.allowedActions) == (OPEN, ["edit", "delete", "cancel"])
    worker = Meanwhile(old, Caller(WorkerFactory(phone=WORKER_PHONE)), job.id)
    url = f"/jobs/{job.id}"

    def hire():
        worker.does(f"{url}/bids", BID, 201)
        bid = old("jobs_bids_list", id=job.id).results[0]
        assert (bid.worker.name, bid.price.amount) == ("Sample Worker", "55.00")
        assert bid.allowedActions == ["accept", "reject"]
        worker.does(f"/bids/{bid.id}/messages", {"text": "Which floor?"}, 201)
        assert old("bids_accept_create", {}, id=bid.id).status == "SELECTED"
        assert old.reads_all(job.id).status == AWAITING
        assert worker.does(f"{url}/confirm").worker.root.phone == WORKER_PHONE

    hire()
    worker.days_pass(4)
    worker.days_pass(12)
    assert worker.does(f"{url}/cancel", {"reason": "I was ill"}).status == OPEN
    hire()
    worker.does(f"{url}/start")
    assert worker.does(f"{url}/finish").allowedActions == ["complete", "dispute", "change"]
    assert worker.does(f"{url}/dispute", {"reason": "Not paid"}).allowedActions == []
    assert old.refusal("jobs_complete_create", id=job.id) == (409, "job_disputed")
    assert worker.staff_decide("resume").status == WORKING
    assert old("jobs_complete_create", id=job.id).status == "COMPLETED"
    assert worker.reviews_reports_blocks_and_leaves().status == "COMPLETED"

    assert set(old.history) >= {"POSTED", "WORKER_LEFT", "FINISHED", "RESUMED", "COMPLETED"}
    assert set(old.heard) >= {"JOB_FINISHED", "JOB_DISPUTED", "JOB_REMINDER", "JOB_STALLED"}


def test_an_old_worker_is_hired_by_a_client_who_takes_every_step(generated):
    old = OldProgram(generated, "Sample Worker", "WORKER", WORKER_PHONE)
    profile = {"location": {"latitude": 38.71, "longitude": -9.14}, "skills": ["Plumbing"]}
    me = old("me_partial_update", profile)
    assert (me.role, me.skills) == ("WORKER", ["plumbing"])
    owner = Caller(ClientFactory(phone=CLIENT_PHONE))
    job_id = ok(owner.post("/jobs", JOB), 201)["id"]
    client, url = Meanwhile(old, owner, job_id), f"/jobs/{job_id}"

    [found] = old("worker_feed", radius=5).results
    assert (found.title, found.distanceKm) == ("Fix a tap", 1.11)
    job = old("jobs_retrieve", id=job_id)
    assert (job.location.address, job.client.root.phone, job.allowedActions) == (
        None,
        None,
        ["bid"],
    )

    def bids():
        bid = old("jobs_bids_create", BID, id=job_id)
        assert bid.status == "PENDING"
        return f"/bids/{bid.id}"

    def is_hired(bid_url):
        client.does(f"{bid_url}/accept")
        assert old("worker_feed", radius=5, fallback=False).count == 0
        assert old.heard[0] == "BID_ACCEPTED"
        job = old("jobs_confirm_create", {}, id=job_id)
        assert (job.status, job.agreedPrice.root.amount) == (READY, "55.00")
        assert (job.location.address, job.client.root.phone) == (ADDRESS, CLIENT_PHONE)

    assert client.does(f"{bids()}/reject").allowedActions == ["bid"]
    bid_url = bids()
    ok(owner.patch(url, {"description": "And the shower"}))
    client.does(f"{bid_url}/messages", {"text": "Third floor"}, 201)
    client.does(f"{bid_url}/accept", {"confirmWithinMinutes": 10})
    assert client.does(f"{bid_url}/unaccept").myBid.root.status == "PENDING"
    assert old.refusal("jobs_confirm_create", {}, id=job_id) == (409, "wrong_state")
    is_hired(bid_url)
    client.days_pass(4)
    client.days_pass(12)
    assert client.does(f"{url}/dispute", {"reason": "Nobody came"}).allowedActions == []
    assert client.staff_decide("reopen").status == OPEN
    is_hired(bids())
    started = old("jobs_start_create", id=job_id)
    assert started.allowedActions == ["cancel", "finish", "dispute", "change"]
    assert client.does(f"{url}/complete").status == "COMPLETED"
    client.reviews_reports_blocks_and_leaves()

    assert set(old.history) >= {"BID_REJECTED", "BID_UNACCEPTED", "DISPUTED", "REOPENED"}
    assert set(old.heard) >= {"BID_REJECTED", "BID_UNACCEPTED", "JOB_REOPENED", "JOB_COMPLETED"}


def test_the_client_takes_a_later_kind_but_would_raise_on_a_later_status(generated, monkeypatch):
    old = OldProgram(generated, "Sample Client", "CLIENT", CLIENT_PHONE)
    job = old("jobs_create", JOB)
    Notification.objects.create(
        user_id=old.id, job_id=job.id, kind="JOB_PRAISED", created_at=timezone.now()
    )
    assert old("notifications_list").results[0].kind == "JOB_PRAISED"

    render = JSONRenderer.render
    monkeypatch.setattr(
        JSONRenderer, "render", lambda *given: render(*given).replace(OPEN.encode(), b"PAUSED")
    )
    with pytest.raises(ResponseSchemaError, match="PAUSED"):
        old("jobs_retrieve", id=job.id)
