import asyncio
import json
import tracemalloc

import pytest
from django.db import connection
from django.test import AsyncClient

from aroundu.accounts import personal_data
from aroundu.accounts.models import KnownAddress, PendingEmail, User
from aroundu.accounts.services import emails
from jobs.models import Job, JobEvent
from jobs.reading import export as jobs_export
from tests.jobs.hiring.steps import AWAITING, CLIENT_PHONE, PLACE, READY, Deal, bid, post, read
from tests.support.api import ok
from tests.support.buffers import cost
from tests.support.factories import PASSWORD, JobFactory


def download(caller):
    response = caller.get("/me/export")
    assert (response.status_code, response["Cache-Control"]) == (200, "no-store")
    return b"".join(response.streaming_content).decode()


def export(caller):
    return json.loads(download(caller))


def test_a_client_gets_their_jobs_whole_with_the_bids_events_and_lookups(db):
    deal, other = Deal(READY, place=PLACE, hideExactLocation=True), Deal()
    deleted = post(deal.owner)
    ok(deal.owner.delete(f"/jobs/{deleted['id']}"), 204)
    data = export(deal.owner)

    assert data["profile"].items() >= ok(deal.owner.get("/me")).items()
    [job] = data["jobs"]
    assert job.items() <= read(deal.owner, deal.job).items()
    assert (job["location"]["address"], job["place"]) == ("1 Sample Street", PLACE)
    assert [each["price"]["amount"] for each in data["bids"]] == ["130.00", "110.00"]
    events = JobEvent.objects.exclude(job_id=other.id).values_list("pk", flat=True)
    assert sorted(each["id"] for each in data["events"]) == sorted(events)
    assert [each["results"][0]["name"] for each in data["linkRequests"]] == [PLACE["name"]]
    assert [each["address"] for each in data["lookups"]] == [PLACE["address"]]
    assert {each["jobId"] for each in data["notifications"]} == {deal.id}


def test_a_worker_gets_their_own_and_nothing_of_a_hidden_job_or_a_rival(db):
    deal = Deal(AWAITING, place=PLACE, hideExactLocation=True)
    ok(deal.worker.post("/saved-searches", {"latitude": 1, "longitude": 2, "radius": 3}), 201)
    text = download(deal.worker)
    data = json.loads(text)

    assert [each["message"] for each in data["bids"]] == ["Ring twice"]
    assert [each["radius"] for each in data["savedSearches"]] == [3]
    assert [each["action"] for each in data["events"]] == ["BID_PLACED", "BID_ACCEPTED"]
    assert "actorId" not in data["events"][1]
    assert data["jobs"][0]["client"] is None
    del data["profile"]["location"]
    for theirs in ("Sample Street", "Sample Client", CLIENT_PHONE, PLACE["name"], "130.00"):
        assert theirs not in json.dumps(data)


def test_it_holds_logins_and_addresses_but_no_secret(owner, log_in):
    pair = log_in(owner.user)
    ok(owner.post("/me/email", {"email": "new@example.com", "password": PASSWORD}), 204)
    text, user = download(owner), User.objects.get()
    data = json.loads(text)
    assert [len(data[name]) for name in ("logins", "knownAddresses", "pendingEmails")] == [1, 1, 1]
    login = user.outstandingtoken_set.get()
    secrets = [user.password, user.token_version, login.jti, login.token, *pair.values()]
    secrets += [KnownAddress.objects.get().digest, emails.token_for(PendingEmail.objects.get())]
    assert [secret for secret in secrets if str(secret) in text] == []


@pytest.mark.parametrize("count", [4, 5])
def test_batches_neither_drop_nor_repeat(owner, worker, monkeypatch, count):
    for number in range(count):
        bid(worker, post(owner, place=PLACE | {"placeId": f"p{number}"}))
    whole = export(owner)
    monkeypatch.setattr(personal_data, "BATCH_SIZE", 2)
    assert export(owner) | {"exportedAt": None} == whole | {"exportedAt": None}
    assert [len(whole[name]) for name in ("jobs", "bids", "events")] == [count, count, 2 * count]


def test_an_empty_accounts_export_does_not_read_others_events(fresh_tables, owner):
    job = JobFactory()
    event = {"job": job, "action": "EDITED", "party": "CLIENT", "status": job.status}
    JobEvent.objects.bulk_create(JobEvent(actor=job.client, **event) for _ in range(5000))
    connection.cursor().execute("ANALYZE job_events")
    with cost() as measured:
        assert list(jobs_export.events_of(owner.user)) == []
    assert 0 < measured.buffers < 20


def test_memory_does_not_grow_with_the_account(owner, monkeypatch):
    def peak_after_adding(count):
        terms = {
            "title": "A",
            "description": "a" * 4000,
            "price_amount": 1,
            "price_currency": "ILS",
        }
        terms |= {"client": owner.user, "location": location, "status": "CANCELLED"}
        Job.objects.bulk_create(Job(**terms) for _ in range(count))
        tracemalloc.start()
        size = sum(map(len, owner.get("/me/export").streaming_content))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size, peak

    location = JobFactory().location
    monkeypatch.setattr(personal_data, "BATCH_SIZE", 20)
    download(owner)
    (small, before), (large, after) = peak_after_adding(60), peak_after_adding(540)
    assert after - before < (large - small) / 2


def test_a_reader_that_pauses_holds_no_database_connection(owner):
    pieces = iter(owner.get("/me/export").streaming_content)
    assert b"profile" in next(pieces)
    assert connection.connection is None
    # Left unread, the test client would end the request from the garbage collector. That sets
    # context variables, which crashes Python 3.11 if it interrupts the setting of another.
    assert b"".join(pieces).endswith(b"}\n")


def test_under_asgi_it_is_read_only_as_it_is_sent(owner):
    async def with_a_job_posted_midway():
        headers = {"Authorization": f"Bearer {owner.token}"}
        response = await AsyncClient().get("/api/v1/me/export", headers=headers)
        pieces = aiter(response)
        first = await anext(pieces)
        await asyncio.to_thread(lambda: [JobFactory(client=owner.user), connection.close()])
        return first + b"".join([piece async for piece in pieces])

    assert len(json.loads(asyncio.run(with_a_job_posted_midway()))["jobs"]) == 1


def test_exports_are_limited(owner, settings):
    settings.AROUNDU_THROTTLE = True
    assert [owner.get("/me/export").status_code for _ in range(6)] == [200] * 5 + [429]
