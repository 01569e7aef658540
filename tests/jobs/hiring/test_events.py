"""Every path that changes a job or bid leaves its line in the one log."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.hiring import deadlines
from jobs.models import Bid, Job, JobEvent
from jobs.posting import posts
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, Deal, heard, price
from tests.support.api import ok
from tests.support.factories import StaffFactory
from tests.support.moderation import take_down

REJECTED = "BID_REJECTED"
NOW = timezone.now
# All but `job_changed`, which only repeats an edit of the job.
OF_A_BID = [field.name for field in Bid._meta.fields if field.name != "job_changed"]

# From this status, this change gives these actions, by this party.
PATHS = {
    "edit": (OPEN, lambda deal: deal.owner.patch(deal.url, {"title": "New"}), "CLIENT", ["EDITED"]),
    "delete": (OPEN, lambda deal: deal.owner.delete(deal.url), "CLIENT", ["DELETED"]),
    "new price": (
        OPEN,
        lambda deal: deal.worker.patch(deal.bid_url, {"price": price("9.00")}),
        "WORKER",
        ["BID_UPDATED"],
    ),
    "confirm": (
        AWAITING,
        lambda deal: deal.act(deal.worker, "confirm"),
        "WORKER",
        ["CONFIRMED", REJECTED],
    ),
    "staff edit": (
        OPEN,
        lambda deal: posts.staff_edit(
            job_id=deal.id, staff=StaffFactory(), changes={"title": "New"}, now=NOW()
        ),
        "STAFF",
        ["EDITED"],
    ),
    "staff cancel": (
        OPEN,
        lambda deal: take_down("JOB", deal.id),
        "STAFF",
        ["TAKEN_DOWN", "CANCELLED", REJECTED, REJECTED],
    ),
    "deadline": (
        OPEN,
        lambda deal: deadlines.sweep(now=NOW() + timedelta(days=31)),
        "SYSTEM",
        ["EXPIRED", REJECTED, REJECTED],
    ),
    "worker suspended": (
        OPEN,
        lambda deal: users.suspend(user=deal.worker.user, now=NOW()),
        "SYSTEM",
        ["BID_WITHDRAWN"],
    ),
    "worker deleted": (
        READY,
        lambda deal: deal.worker.delete("/me"),
        "SYSTEM",
        ["WORKER_LEFT", "ERASED"],
    ),
    "client deleted": ("COMPLETED", lambda deal: deal.owner.delete("/me"), "SYSTEM", ["ERASED"]),
}


@pytest.mark.parametrize("path", PATHS)
def test_a_change_is_recorded_and_names_each_bid_that_it_touches(db, path):
    status, change, party, actions = PATHS[path]
    deal = Deal(status)
    last, bids_before = JobEvent.objects.latest("pk"), set(Bid.objects.values_list(*OF_A_BID))

    change(deal)

    events = JobEvent.objects.filter(pk__gt=last.pk).order_by("pk")
    assert [(each.job_id, each.party, each.action) for each in events] == [
        (deal.id, party, action) for action in actions
    ]
    changed_bids = {row[0] for row in set(Bid.objects.values_list(*OF_A_BID)) - bids_before}
    assert changed_bids <= {each.bid_id for each in events}


def test_the_log_outlives_a_deleted_job_whose_bidders_are_told(db):
    deal = Deal()
    ok(deal.owner.delete(deal.url), 204)
    assert not Job.objects.exists()
    actions = JobEvent.objects.order_by("pk").values_list("action", flat=True)
    assert list(actions) == ["POSTED", "BID_PLACED", "BID_PLACED", "DELETED"]
    assert heard(deal.worker) == heard(deal.rival) == ["JOB_CANCELLED"]
    assert deal.owner.get(f"{deal.url}/history").status_code == 404
