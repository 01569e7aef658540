from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone
from django.utils.html import escape

from jobs.hiring import deadlines
from jobs.models import Case, Job
from tests.admin.support import DISPUTES, JOBS, said, staff_who_may
from tests.jobs.hiring.steps import OPEN, READY, WORKING, Deal, feed_ids, heard, read
from tests.support.api import ok
from tests.support.trust import profile


def disputed(status=WORKING):
    deal = Deal(status)
    if status == WORKING:
        ok(deal.act(deal.worker, "finish"))
    ok(deal.act(deal.owner, "dispute", reason="It <b>still</b> drips"))
    deal.row = Job.objects.get(pk=deal.id)
    return deal


def test_the_queue_holds_disputed_and_stalled_jobs_and_a_page_tells_the_story(staff):
    stalled = Deal(READY)
    for days in (4, 12):
        deadlines.sweep(now=timezone.now() + timedelta(days=days))
    deal, _going_well = disputed(), Deal(WORKING)

    for caller, url, text in [
        (deal.owner, deal.bid_url, "Which <i>floor</i>?"),
        (deal.worker, deal.bid_url, "The third"),
        (deal.rival, deal.rival_url, "From a rival"),
    ]:
        ok(caller.post(f"{url}/messages", {"text": text}), 201)

    assert [job.pk for job in staff.listed(DISPUTES)] == [stalled.id, deal.id]
    page = staff.get(f"{DISPUTES}{deal.id}/change/").text
    for part in ("Disputed by the client", "It &lt;b&gt;still", "110.00\xa0ILS", "Bid accepted"):
        assert part in page
    assert page.index("The third") < page.index("Which &lt;i&gt;floor") < page.index("Ring twice")
    assert "From a rival" not in page
    assert "Stalled after a reminder" in staff.get(f"{DISPUTES}{stalled.id}/change/").text
    assert f"{DISPUTES}{deal.id}/change/" in staff.get(f"{JOBS}{deal.id}/change/").text


@pytest.mark.parametrize(
    ("verdict", "before", "after", "kind", "bid_ends"),
    [
        ("complete", READY, "COMPLETED", "JOB_COMPLETED", None),
        ("cancel", WORKING, "CANCELLED", "JOB_CANCELLED", "JOB_CANCELLED"),
        ("reopen", WORKING, OPEN, "JOB_REOPENED", "REOPENED_BY_STAFF"),
        ("resume", WORKING, WORKING, "JOB_RESUMED", None),
    ],
)
def test_a_verdict_asks_first_and_both_parties_hear(staff, verdict, before, after, kind, bid_ends):
    deal = disputed(before)
    url = f"{DISPUTES}{deal.id}/act/{verdict}/"
    assert "Both parties are notified" in staff.post(url).text
    assert staff.listed(DISPUTES) == [deal.row]

    [message] = said(staff.post(url, {"confirmed": "1", "reason": "No proof"}, follow=True))

    assert message.endswith(" 1 disputed or stalled job.")
    job = read(deal.owner, deal.job)
    assert (job["status"], staff.listed(DISPUTES)) == (after, [])
    assert bool(job["disputedAt"]) == (verdict in ("complete", "cancel"))
    assert bool(job["autoCompleteAt"]) == (verdict == "resume")
    assert feed_ids(deal.stranger) == ([deal.id] if verdict == "reopen" else [])
    assert heard(deal.owner)[-1] == heard(deal.worker)[-1] == kind
    bid = ok(deal.worker.get(deal.bid_url))
    assert bid["endedBecause"] == bid_ends
    assert bid["cancelReason"] == ("No proof" if verdict == "cancel" else None)


@pytest.mark.parametrize(
    ("verdict", "record", "reviewing"),
    [("complete", (1, 1), 201), ("cancel", (0, 1), 409), ("reopen", (0, None), 409)],
)
def test_no_verdict_is_a_walk_out_and_only_completing_opens_reviews(
    staff, verdict, record, reviewing
):
    deal = disputed(READY)
    assert deal.act(deal.owner, "reviews", rating=1).status_code == 409
    staff.act(DISPUTES, verdict, deal.row)

    for party in (deal.owner, deal.worker):
        shown = profile(deal.owner, party)
        assert (shown["completedJobs"], shown["completionRate"]) == record
    assert deal.act(deal.owner, "reviews", rating=1).status_code == reviewing


def test_a_second_verdict_from_a_stale_page_changes_nothing_and_says_why(staff):
    deal = disputed()
    staff.act(DISPUTES, "resume", deal.row)
    late = staff.post(f"{DISPUTES}{deal.id}/act/cancel/", {"confirmed": "1"}, follow=True)
    assert said(late) == [f"Job {deal.id} no longer waits for staff."]
    assert said(staff.get(f"{DISPUTES}{deal.id}/change/", follow=True)) == said(late)
    assert deal.status == WORKING


def test_a_closed_account_s_job_can_be_ended_but_cannot_go_on_with_them(staff):
    of_client, of_worker = disputed(), disputed()
    ok(of_client.owner.delete("/me"), 204)
    ok(of_worker.worker.delete("/me"), 204)

    for deal, verdict in [(of_client, "reopen"), (of_client, "resume"), (of_worker, "resume")]:
        assert "account is closed" in staff.act(DISPUTES, verdict, deal.row)[0]
    staff.act(DISPUTES, "complete", of_client.row)
    staff.act(DISPUTES, "reopen", of_worker.row)

    assert read(of_client.worker, of_client.job)["status"] == "COMPLETED"
    assert of_worker.status == OPEN
    ok(of_worker.owner.delete("/me"), 204)
    assert LogEntry.objects.get(object_id=of_worker.id).object_repr.startswith("Deleted")


def test_the_queue_has_permissions_of_its_own(db):
    deal = disputed()
    page, verdict = f"{DISPUTES}{deal.id}/change/", f"{DISPUTES}{deal.id}/act/complete/"
    assert staff_who_may("view_job", "change_job").get(page).status_code == 403

    reader = staff_who_may("view_dispute")
    assert "Complete job" not in reader.get(page).text
    assert reader.post(verdict, {"confirmed": "1"}).status_code == 403
    staff_who_may("change_dispute").post(verdict, {"confirmed": "1"})
    assert deal.status == "COMPLETED"


def test_the_jobs_page_cannot_end_a_dispute(db):
    deal = disputed()
    editor = staff_who_may("view_job", "change_job")
    page = editor.get(f"{JOBS}{deal.id}/change/").text
    assert "drips" not in page
    assert editor.act(JOBS, "cancel", deal.row) == ["Took down 1 job."]
    assert (deal.status, Case.objects.get().verdict) == (WORKING, "")


def test_every_verdict_stays_on_the_jobs_page_until_its_party_is_erased(staff):
    deal = disputed()
    staff.act(DISPUTES, "resume", deal.row, reason="A new <i>washer</i> is promised")
    ok(deal.act(deal.worker, "dispute", reason="Nobody opens"))
    staff.act(DISPUTES, "reopen", deal.row, reason="They cannot agree")

    page = staff.get(f"{JOBS}{deal.id}/change/").text
    assert f"Resumed</a> by {escape(staff.user)}" in page
    for words in ("still&lt;/b&gt; drips", "&lt;i&gt;washer", "Nobody opens", "They cannot agree"):
        assert words in page
    assert "Nobody opens" not in str(read(deal.owner, deal.job))

    ok(deal.worker.delete("/me"), 204)
    assert list(Case.objects.order_by("pk").values_list("reason", "verdict_reason")) == [
        ("It <b>still</b> drips", ""),
        ("", ""),
    ]
