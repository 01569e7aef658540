from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import quote

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from jobs.models import Job, JobEvent
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import AWAITING, PLACE, Deal, bid, post, price, read, results
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import ClientFactory


def put(caller, external_id="A-1", **changes):
    return caller.put(f"/jobs/external/{quote(external_id, safe='')}", job_body(**changes))


def found(caller, query):
    return [job["id"] for job in results(caller, f"/jobs?{query}")]


def test_an_id_is_its_owners_alone_to_see_and_to_use_once(owner, worker):
    job, plain = post(owner, externalId=1042), post(owner, externalId=None)
    assert (job["externalId"], plain["externalId"]) == ("1042", None)
    assert "externalId" not in read(worker, job)
    refusal = error(owner.post("/jobs", job_body(externalId="1042")), 409)
    assert (refusal["code"], refusal["attr"]) == ("external_id_taken", "externalId")
    post(Caller(ClientFactory()), externalId="1042")

    assert found(owner, "") == [plain["id"], job["id"]]
    assert found(owner, "externalId=1042") == [job["id"]]
    assert found(owner, "externalId=1042&status=COMPLETED") == found(owner, "externalId=1") == []
    assert ok(owner.patch(f"/jobs/{job['id']}", {"externalId": "B"}))["externalId"] == "1042"


def test_a_worker_cannot_find_out_an_id_by_filtering(db):
    deal = Deal(AWAITING, externalId="A-1")
    assert (found(deal.worker, ""), found(deal.worker, "externalId=A-1")) == ([deal.id], [])


def test_an_idempotency_key_replays_a_posting_with_an_id_and_tells_ids_apart(owner):
    def send(external_id):
        body = job_body(externalId=external_id)
        return owner.post("/jobs", body, headers={"Idempotency-Key": "k"})

    assert ok(send("A"), 201)["id"] == ok(send("A"), 201)["id"]
    assert error(send("B"), 409)["code"] == "idempotency_key_reused"


def test_the_same_put_again_changes_nothing_and_another_replaces_the_terms(owner, worker):
    tomorrow = (timezone.now() + timedelta(days=1)).isoformat()
    extras = {"description": "Drips", "urgency": "URGENT", "startsAt": tomorrow, "place": PLACE}
    extras |= {"hideExactLocation": True, "skills": ["Plumbing", "tiling"], "price": price("120")}
    first = put(owner, **extras)
    job = ok(first, 201)
    assert first["Location"] == f"/api/v1/jobs/{job['id']}"
    assert ok(put(owner, **extras)) == job
    assert JobEvent.objects.count() == 1

    bid(worker, job)
    replaced = ok(put(owner, location={"latitude": 1, "longitude": 2}, hideExactLocation=False))
    like_new = post(owner, location={"latitude": 1, "longitude": 2})
    assert (replaced["id"], replaced["bidCount"]) == (job["id"], 1)
    for term in (*extras, "location"):
        assert replaced[term] == like_new[term], term


def test_a_job_that_is_not_open_refuses_a_put_and_a_deleted_one_frees_its_id(owner):
    deal = Deal(AWAITING, externalId="A-1")
    assert error(put(deal.owner), 409)["code"] == "wrong_state"
    error(put(deal.worker), 403)

    job = ok(put(owner), 201)
    ok(owner.delete(f"/jobs/{job['id']}"), 204)
    assert ok(put(owner), 201)["id"] != job["id"]
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert "EXPIRED" in error(put(Caller(owner.user)), 409)["detail"]


def test_a_put_without_the_flag_leaves_a_job_hidden(owner, worker):
    job = ok(put(owner, hideExactLocation=True), 201)
    shown = read(worker, job)["location"]
    assert ok(put(owner, title="Another"))["hideExactLocation"]
    assert read(worker, job)["location"] == shown != job["location"]


def test_a_field_that_seems_meant_to_hide_a_job_is_refused(owner):
    job = post(owner, branchId=7, searchId=8, locationId=9, notes="Other unknown fields pass")
    for name in [
        *("hide_exact_location", "HideExactLocation", "hideexactlocation", "hidExcatLocation"),
        *("hide-location", "hideAddress", "hidden", "is_private", "HIDE_EXACT_LOCATION"),
    ]:
        for answer in (
            put(owner, **{name: True}),
            owner.post("/jobs", job_body(**{name: True})),
            owner.patch(f"/jobs/{job['id']}", {name: True}),
        ):
            assert error(answer, 400)["attr"] == name
    misplaced = job_body()["location"] | {"hideExactLocation": True}
    assert error(put(owner, location=misplaced), 400)["attr"] == "location.hideExactLocation"
    assert error(put(owner, hideExactLocation=None), 400)["attr"] == "hideExactLocation"
    assert ok(put(owner, **job | {"skills": ["tiling"]}), 201), "An answer can be sent back."


def test_a_put_does_not_wait_for_one_with_another_id(owner):
    def put_another():
        try:
            return put(Caller(owner.user), "B")
        finally:
            connection.close()

    post(owner)  # So that the skills exist.
    with ThreadPoolExecutor() as pool, transaction.atomic():
        ok(put(owner, "A"), 201)
        ok(pool.submit(put_another).result(timeout=10), 201)


def test_puts_at_once_make_one_job(owner, postgres_server):
    calls = [lambda: put(Caller(owner.user))] * 3
    answers = race(postgres_server, "LOCK job_events", *calls)
    assert sorted(answer.status_code for answer in answers) == [200, 200, 201]
    assert Job.objects.count() == 1


@pytest.mark.parametrize("external_id", ["shop/7 #2?", "cafe\u0301", "50%", "7/bids"])
def test_an_id_means_the_same_job_as_in_an_imported_file(owner, tmp_path, external_id):
    file = tmp_path / "jobs.csv"
    file.write_text(
        f"title,lat,lng,skills,price,currency,external_id\nDig,1,2,a,5,ILS,{external_id}\n"
    )
    call_command("import_jobs", file, client=owner.user.email, verbosity=0)
    job = ok(put(owner, external_id))
    assert found(owner, f"externalId={quote(external_id)}") == [job["id"]]


def test_a_bad_id_or_time_is_named(owner):
    answers = [put(owner, bad) for bad in ("a" * 101, "a\0", " ")]
    answers += [put(owner, externalId="B"), owner.get("/jobs?externalId=%00")]
    answers += [owner.post("/jobs", job_body(externalId=bad)) for bad in (1.5, True, [])]
    assert {error(answer, 400)["attr"] for answer in answers} == {"externalId"}
    for time in ("yesterday", "0001-01-01T00:00:00%2B14:00"):
        assert error(owner.get(f"/jobs?updatedSince={time}"), 400)["attr"] == "updatedSince"
    assert not Job.objects.exists()


def test_a_misspelt_filter_is_refused_and_other_parameters_are_ignored(owner):
    for typed, meant in [
        ("external_id", "externalId"),
        ("EXTERNALID", "externalId"),
        ("updated_since", "updatedSince"),
        ("Status", "status"),
    ]:
        assert meant in error(owner.get(f"/jobs?{typed}=1"), 400)["detail"]
    ok(owner.get("/jobs?size=5&as=CLIENT&_=1"))


def test_updated_since_includes_its_own_time_and_follows_every_change(owner):
    old, edited, cancelled = post(owner), post(owner), post(owner)
    since = ok(owner.patch(f"/jobs/{edited['id']}", {"title": "Another"}))["updatedAt"]
    assert found(owner, f"updatedSince={since}") == [edited["id"]]
    ok(owner.post(f"/jobs/{cancelled['id']}/cancel"))
    # An offset's plus, typed into an address, arrives as a space.
    page = ok(owner.get(f"/jobs?size=1&updatedSince={since.replace('Z', '+00:00')}"))
    rest = ok(owner.get(page["next"]))
    assert [job["id"] for job in page["results"] + rest["results"]] == [
        cancelled["id"],
        edited["id"],
    ]
    assert rest["next"] is None
    assert found(owner, "updatedSince=2020-01-01")[-1] == old["id"]
