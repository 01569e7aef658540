"""People with both roles, listed workers and invitations, through the API."""

from tests.support.api import Caller, ok
from tests.support.factories import TEL_AVIV, WorkerFactory

BOTH = ["CLIENT", "WORKER"]


def with_both_roles(caller):
    ok(caller.patch("/me", {"roles": BOTH}))
    return caller


def listed(at=TEL_AVIV, **profile):
    worker = Caller(WorkerFactory(location__latitude=at[0], location__longitude=at[1]))
    ok(worker.patch("/me", {"listed": True, **profile}))
    return worker


def inviting(owner, job, worker):
    return owner.post(f"/jobs/{job['id']}/invitations", {"workerId": worker.user.pk})


def invite(owner, job, worker):
    return ok(inviting(owner, job, worker), 201)


def ids(caller, path):
    return [each["id"] for each in ok(caller.get(path))["results"]]
