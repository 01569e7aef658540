"""The loop's steps through the API, for tests to start from."""

from datetime import timedelta
from types import SimpleNamespace

from django.db.models import F

from jobs.models import Hire, Job
from tests.support.api import Caller, job_body, ok
from tests.support.factories import ClientFactory, WorkerFactory

OPEN, AWAITING = "OPEN_FOR_BIDS", "BID_SELECTED_AWAITING_HANDSHAKE"
READY, WORKING = "READY_TO_START", "IN_PROGRESS"
CLIENT_PHONE, WORKER_PHONE = "+972 50 000 0001", "+972 50 000 0002"
PLACE = {"placeId": "p_81", "name": "Olive Oven", "city": "Tel Aviv", "address": "1 Sample Street"}


def price(amount, currency="ILS"):
    return {"amount": amount, "currency": currency}


def post(owner, **changes):
    return ok(owner.post("/jobs", job_body(**changes)), 201)


def bid(worker, job, amount="110.00", **fields):
    return ok(worker.post(f"/jobs/{job['id']}/bids", {"price": price(amount), **fields}), 201)


def read(caller, job):
    return ok(caller.get(f"/jobs/{job['id']}"))


def let_a_day_pass(job_id):
    """Since its worker confirmed, so that a no-show is due."""
    Hire.objects.filter(job=job_id).update(confirmed_at=F("confirmed_at") - timedelta(days=1))
    Job.objects.filter(pk=job_id).update(revision=F("revision") + 1)


def results(caller, path):
    return ok(caller.get(path))["results"]


def feed(worker, query=""):
    return results(worker, f"/worker/feed?fallback=false&size=100&{query}")


def feed_ids(worker, query=""):
    return [job["id"] for job in feed(worker, query)]


def heard(caller):
    """The kinds of the caller's notifications, oldest first."""
    return [each["kind"] for each in reversed(results(caller, "/notifications?size=100"))]


class Deal(SimpleNamespace):
    """A job with bids from `worker` and `rival`, taken as far as `status` with the worker's."""

    def __init__(self, status=OPEN, *, owner=None, **terms):
        self.owner = owner or Caller(ClientFactory(phone=CLIENT_PHONE))
        self.worker = Caller(WorkerFactory(phone=WORKER_PHONE))
        self.rival, self.stranger = Caller(WorkerFactory()), Caller(WorkerFactory())
        self.job = post(self.owner, **terms)
        self.id, self.url = self.job["id"], f"/jobs/{self.job['id']}"
        self.bid_url = f"/bids/{bid(self.worker, self.job, message='Ring twice')['id']}"
        self.rival_url = f"/bids/{bid(self.rival, self.job, '130.00')['id']}"
        self.advance_to(status)

    def advance_to(self, status):
        while (now := self.status) != status:
            caller, path = {
                OPEN: (self.owner, f"{self.bid_url}/accept"),
                AWAITING: (self.worker, f"{self.url}/confirm"),
                READY: (self.worker, f"{self.url}/start"),
                WORKING: (self.owner, f"{self.url}/complete"),
            }[now]
            ok(caller.post(path))

    def act(self, caller, action, **body):
        return caller.post(f"{self.url}/{action}", body or None)

    @property
    def status(self):
        return read(self.owner, self.job)["status"]

    @property
    def bid_statuses(self):
        """Oldest first: the worker's, then the rival's."""
        return [each["status"] for each in reversed(results(self.owner, f"{self.url}/bids"))]

    @property
    def history(self):
        return [each["action"] for each in results(self.owner, f"{self.url}/history?size=100")]
