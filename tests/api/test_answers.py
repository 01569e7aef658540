"""Real answers have just the fields that the OpenAPI file describes, and are cheap to read."""

import re
from urllib.parse import urlencode

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from jobs.geo import sync
from tests.api.conformance import misfits
from tests.jobs.hiring.steps import AWAITING, OPEN, PLACE, WORKING, Deal, bid, post
from tests.photos.pictures import photo_of
from tests.support.api import ok

pytestmark = pytest.mark.usefixtures("db")


def sample_query(operation):
    """The first example of each parameter that has one."""
    samples = {
        each["name"]: next(iter(each["examples"].values()))["value"]
        for each in operation.get("parameters", [])
        if each["in"] == "query" and "examples" in each
    }
    if operation["operationId"].endswith("bids_list"):
        samples["withJob"] = "true"
    lists = {name: ",".join(map(str, each)) for name, each in samples.items() if type(each) is list}
    return urlencode(samples | lists)


def test_every_route_that_reads_gives_what_is_described(openapi):
    deal = Deal(place=PLACE, externalId="order-1")
    hidden = post(deal.owner, hideExactLocation=True)
    ok(deal.stranger.post("/me/blocks", {"jobId": hidden["id"]}), 201)
    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Which floor?"}), 201)
    ok(deal.owner.patch(deal.url, {"photoIds": [photo_of(deal.owner)]}))
    ok(deal.worker.patch("/me", {"photoId": photo_of(deal.worker)}))
    ok(deal.worker.post("/saved-searches", {"latitude": 0, "longitude": 0, "radius": 5}), 201)
    webhook = ok(deal.owner.post("/webhooks", {"url": "https://a.example", "active": False}), 201)
    ids = {
        "jobs": deal.id,
        "bids": deal.bid_url.rpartition("/")[2],
        "users": deal.worker.user.pk,
        "webhooks": webhook["id"],
        "search": deal.job["requestId"],
    }
    reads = {path: each["get"] for path, each in openapi["paths"].items() if "get" in each}
    answered, problems = set(), []

    def read_everything():
        for path, operation in reads.items():
            url = re.sub(r"{\w+}", str(ids.get(path.split("/")[3])), path.removeprefix("/api/v1"))
            for caller in (deal.owner, deal.worker, deal.stranger):
                answer = caller.get(f"{url}?{sample_query(operation)}")
                body = operation["responses"][str(answer.status_code)]["content"]
                found = misfits(answer.json(), body["application/json"]["schema"], openapi)
                problems.extend(f"{path}: {each}" for each in found)
                answered.update([path] if answer.status_code == 200 else [])

    del reads["/api/v1/photos/{id}"]  # It is a picture.
    del reads["/api/v1/me/export"]  # Its lists are not described one by one.
    for status in (OPEN, AWAITING, WORKING, "COMPLETED"):
        deal.advance_to(status)
        if status == "COMPLETED":
            for party in (deal.owner, deal.worker):
                ok(party.post(f"{deal.url}/reviews", {"rating": 5}), 201)
        read_everything()
    assert not problems, "\n".join(problems)
    assert answered == set(reads)


@pytest.mark.parametrize(
    "answer", [{"id": 3}, {"id": "3", "name": ""}, {"id": 3, "name": "", "x": 1}]
)
def test_a_missing_mistyped_or_undescribed_field_would_be_noticed(openapi, answer):
    assert misfits(answer, {"$ref": "#/components/schemas/Skill"}, openapi)


def test_reading_jobs_bids_and_what_hangs_on_them_takes_four_round_trips_at_most():
    deal = Deal("COMPLETED")
    for _ in range(3):
        bid(deal.worker, post(deal.owner))
        ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": "Thanks"}), 201)
    for party in (deal.owner, deal.worker):
        ok(party.post(f"{deal.url}/reviews", {"rating": 5}), 201)
    sync.drain()
    user_url = f"/users/{deal.worker.user.pk}"
    paths = [
        *("/jobs", deal.url, f"{deal.url}/history", f"{deal.url}/bids", f"{deal.url}/reviews"),
        *(
            "/bids",
            "/bids?withJob=true",
            deal.bid_url,
            f"{deal.bid_url}/messages",
            "/notifications",
        ),
        *(user_url, f"{user_url}/reviews", f"{deal.url}/bids?status=WITHDRAWN"),
    ]
    trips = {}
    for path in paths:
        for caller in (deal.owner, deal.worker):
            cache.clear()
            for state in ("cold", "warm"):
                with CaptureQueriesContext(connection) as queries:
                    ok(caller.get(path))
                trips[path, caller.user.role, state] = len(queries)
    assert {asked: count for asked, count in trips.items() if not 2 <= count <= 4} == {}
