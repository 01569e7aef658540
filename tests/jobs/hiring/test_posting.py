from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.models import Address
from enrichment.catalog import records
from enrichment.lookups import runner
from enrichment.models import CatalogVenue, LinkRequest
from jobs import tasks
from jobs.models import Bid, IdempotencyKey, Job
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import (
    PLACE,
    Deal,
    bid,
    feed,
    feed_ids,
    heard,
    post,
    price,
    read,
    results,
)
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import ClientFactory, JobFactory


def test_a_posted_job_comes_back_tidied_and_is_in_the_feed(owner, worker):
    body = job_body(
        title="  <b>Fix</b> a tap'; -- ",
        skills=["Plumbing", " plumbing ", "Tiling"],
        price=price(99.5, "eur"),
        startsAt="2090-01-01T12:00:00.123456+02:00",
    )
    response = owner.post("/jobs", body)
    job = ok(response, 201)

    assert response["Location"] == f"/api/v1/jobs/{job['id']}"
    assert job == read(owner, job) == results(owner, "/jobs")[0]
    assert (job["title"], job["price"]) == ("<b>Fix</b> a tap'; --", price("99.50", "EUR"))
    assert [skill["name"] for skill in job["skills"]] == ["plumbing", "tiling"]
    assert (job["startsAt"], job["location"]) == ("2090-01-01T10:00:00.123Z", body["location"])
    assert (job["urgency"], job["hideExactLocation"], job["providers"]) == ("NORMAL", False, {})
    [in_feed] = feed(worker)
    shared = in_feed.keys() - {"distanceKm", "popularityScore"}
    seen = read(worker, job)
    assert {key: seen[key] for key in shared} == {key: in_feed[key] for key in shared}


def test_only_a_client_posts_and_only_the_owner_changes_a_job(owner, worker, anonymous):
    error(anonymous.post("/jobs", job_body()), 401)
    error(worker.post("/jobs", {}), 403)
    url = f"/jobs/{post(owner)['id']}"
    other = Caller(ClientFactory())
    for caller, status in ((anonymous, 401), (other, 404), (worker, 403)):
        error(caller.patch(url, {"title": "Mine"}), status)
        error(caller.post(f"{url}/cancel"), status)
        error(caller.delete(url), status)
    error(other.get(url), 404)
    assert results(other, "/jobs") == []
    ok(owner.post(f"{url}/cancel"))
    error(worker.get(url), 404)
    error(owner.patch(url, {"title": "Too late"}), 409)
    ok(owner.delete(url), 204)


def test_an_edit_changes_what_it_names_and_moves_the_job_in_the_feed(owner, worker):
    job = post(owner, description="Drips")
    url, haifa = f"/jobs/{job['id']}", {"latitude": 32.79, "longitude": 34.99}
    addresses = Address.objects.count()

    edited = ok(owner.patch(url, {"location": haifa, "urgency": "URGENT", "bidCount": 9}))

    moved = {**haifa, "address": "", "city": ""}
    assert edited.pop("updatedAt") > job.pop("updatedAt")
    assert edited == {**job, "location": moved, "urgency": "URGENT", "revision": 2}
    assert feed_ids(worker) == []
    assert feed_ids(worker, "latitude=32.79&longitude=34.99&radius=1") == [job["id"]]
    assert Address.objects.count() == addresses
    assert error(owner.patch(url, {"location": {"city": "Haifa"}}), 400)["code"] == "required"
    assert error(owner.patch(url, {"status": "COMPLETED"}), 400)["attr"] == "status"


def test_deleting_a_job_removes_its_address_and_bids_and_tells_the_bidders(owner, worker):
    job = post(owner)
    bid(worker, job)
    ok(owner.delete(f"/jobs/{job['id']}"), 204)
    error(owner.get(f"/jobs/{job['id']}"), 404)
    assert (feed_ids(worker), heard(worker)) == ([], ["JOB_CANCELLED"])
    assert (Bid.objects.count(), list(Address.objects.all())) == (0, [worker.user.location])


def test_the_list_is_newest_first_filters_by_status_and_pages_without_repeats(owner):
    ids = [JobFactory(client=owner.user).pk for _ in range(4)]
    ok(owner.post(f"/jobs/{ids[1]}/cancel"))
    first = ok(owner.get("/jobs?status=OPEN_FOR_BIDS,expired&size=2"))
    post(owner)
    second = ok(owner.get(first["next"]))
    assert [job["id"] for job in first["results"] + second["results"]] == [ids[3], ids[2], ids[0]]
    assert second["next"] is None
    assert [job["id"] for job in results(owner, "/jobs?status=CANCELLED")] == [ids[1]]


def test_posting_is_rate_limited_and_reading_is_not_charged_to_it(owner, settings):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "posting": 1}
    post(owner)
    error(owner.post("/jobs", job_body()), 429)
    assert len(results(owner, "/jobs")) == 1


def test_a_places_link_fills_in_later_and_is_released_with_the_place(owner, worker):
    link = "https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven"
    records.save_venues([CatalogVenue(url=link, name="Olive Oven", city="Tel Aviv")])
    place = {"placeId": "p_81", "name": "Olive Oven", "city": "Tel Aviv"}
    job = post(owner, place=place)
    url = f"/jobs/{job['id']}"
    assert (job["place"], job["providers"]) == (place, {"wolt": {"status": "PENDING", "url": None}})
    ok(owner.get(f"/search/{job['requestId']}"))

    assert runner.run_next()
    seen = read(worker, job)
    assert (seen["providers"]["wolt"]["url"], "requestId" in seen) == (link, False)

    def kept():
        return list(LinkRequest.objects.filter(kept=True).values_list("pk", flat=True))

    assert kept() == [ok(owner.patch(url, {"place": place}))["requestId"]] == [job["requestId"]]
    replaced = ok(owner.patch(url, {"place": PLACE}))["requestId"]
    assert kept() == [replaced] != [job["requestId"]]
    assert (ok(owner.patch(url, {"place": None}))["providers"], kept()) == ({}, [])
    ok(owner.patch(url, {"place": place}))
    ok(owner.delete(url), 204)
    assert kept() == []


def post_with_key(caller, key="key-1", **changes):
    return caller.post("/jobs", job_body(**changes), HTTP_IDEMPOTENCY_KEY=key)


def test_an_idempotency_key_gives_one_job_for_one_user_and_one_body(owner):
    error(post_with_key(owner, startsAt="2001-01-01T00:00:00Z"), 400)
    first, again = post_with_key(owner), post_with_key(owner, price=price(120))
    assert ok(first, 201) == ok(again, 201)
    assert ("Idempotent-Replayed" in first, again["Idempotent-Replayed"]) == (False, "true")
    assert error(post_with_key(owner, title="Other"), 409)["code"] == "idempotency_key_reused"
    assert ok(post_with_key(Caller(ClientFactory())), 201)["id"] != first.json()["id"]

    ok(owner.delete(f"/jobs/{first.json()['id']}"), 204)
    assert error(post_with_key(owner), 409)["code"] == "job_deleted"


def test_duplicates_sent_at_once_make_one_job(owner, postgres_server):
    answers = race(postgres_server, "LOCK jobs", *[lambda: post_with_key(owner)] * 3)
    assert {ok(answer, 201)["id"] for answer in answers} == {Job.objects.get().pk}


@pytest.mark.parametrize(("hours", "jobs"), [(23, 1), (25, 2)])
def test_a_key_is_forgotten_after_a_day(owner, hours, jobs):
    ok(post_with_key(owner), 201)
    IdempotencyKey.objects.update(created_at=timezone.now() - timedelta(hours=hours))
    tasks.prune_idempotency_keys()
    ok(post_with_key(owner), 201)
    assert Job.objects.count() == jobs


def test_edits_that_a_bidder_has_not_read_make_one_notification(db):
    deal = Deal()
    for title in ("One", "Two"):
        ok(deal.owner.patch(deal.url, {"title": title}))
        ok(deal.worker.patch(deal.bid_url, {"message": title}))
    assert heard(deal.worker) == heard(deal.rival) == ["JOB_CHANGED"]
    assert heard(deal.owner).count("BID_UPDATED") == 1

    deal.worker.user.notifications.update(read=True)
    ok(deal.owner.patch(deal.url, {"title": "Three"}))
    assert heard(deal.worker) == ["JOB_CHANGED"] * 2

    for action in ("accept", "unaccept") * 2:
        ok(deal.owner.post(f"{deal.bid_url}/{action}"))
    assert heard(deal.rival) == ["JOB_CHANGED", "JOB_REOPENED"]


def test_edits_have_a_limit_of_their_own(owner, settings):
    url = f"/jobs/{post(owner)['id']}"
    settings.AROUNDU_THROTTLE = True
    assert [owner.patch(url, {}).status_code for _ in range(61)] == [200] * 60 + [429]
    ok(owner.get(url))
