"""The moderation queue, and the list of decisions."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from aroundu.accounts.models import User
from jobs.models import Decision, Report
from jobs.trust.queue import listing
from jobs.trust.safety import erasure
from tests.admin.support import Staff, staff_who_may
from tests.jobs.hiring.steps import Deal, feed_ids, post, read, results
from tests.photos.pictures import JPEG, fetch, has_files, photo_of, remove_files
from tests.support.api import ok
from tests.support.buffers import cost
from tests.support.factories import StaffFactory
from tests.support.moderation import hold
from tests.support.trust import notice, report, review, say

QUEUE, DECISIONS = "/admin/jobs/report/", "/admin/jobs/decision/"
MARKUP = "<script>alert(1)</script>"
WHY = {"ground": "SCAM", "sentence": "Sample sentence"}
MEANWHILE = "Nothing was done: someone else decided on this meanwhile."


class Page:
    """A thing's page, as one member of staff has it open."""

    def __init__(self, staff, kind, target_id):
        self.staff, self.url = staff, f"{QUEUE}{kind}/{target_id}/"
        self.text = staff.get(self.url).text
        self.forms = {}
        for form in re.findall(r"<form .*?</form>", self.text, re.DOTALL):
            hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
            for step, label in re.findall(r'name="step" value="(\w+)">([^<]+)', form):
                self.forms[label] = hidden | {"step": step}

    def press(self, label, **typed):
        self.answer = self.staff.post(self.url, self.forms[label] | typed, follow=True)
        # From the HTML, as Django's test client mixes the contexts of two threads' answers.
        [message] = re.findall(r'<li class="(?:success|error)">([^<]+)', self.answer.text)
        return message


def queued(staff, **query):
    return [(each.kind, each.target_id) for each in staff.get(QUEUE, query).context["entries"]]


def outcomes_of(caller):
    return [each["outcome"] for each in results(caller, "/me/reports")]


def appeal(caller, text="Sample appeal"):
    newest = results(caller, "/me/decisions")[0]
    ok(caller.post(f"/decisions/{newest['id']}/appeal", {"text": text}), 201)


def test_one_queue_has_each_thing_once_and_the_most_reported_first(staff, owner, worker):
    held, appealed, nagged, popular = (post(owner, title=f"{MARKUP} {n}") for n in range(4))
    hold(held)
    notice(f"/jobs/{appealed['id']}")
    Page(staff, "job", appealed["id"]).press("Take down", **WHY)
    appeal(owner, f"Appeal {MARKUP}")
    for _ in range(3):
        report(worker, jobId=nagged["id"])
    report(worker, jobId=popular["id"])
    notice(f"/jobs/{popular['id']}", name=MARKUP, reason=MARKUP)

    assert queued(staff) == [("job", job["id"]) for job in (popular, nagged, held, appealed)]
    assert queued(staff, show="held") == [("job", held["id"])]
    assert queued(staff, show="appealed", p="9") == [("job", appealed["id"])]
    assert listing.counts() == (4, 2, 1, 1)
    pages = [Page(staff, "job", job["id"]).text for job in (held, appealed, popular)]
    assert ("passport*" in pages[0], "Appeal &lt;" in pages[1]) == (True, True)
    assert "Sample sentence" in pages[2]  # Its author's past.
    for text in [*pages, *(staff.get(url).text for url in (QUEUE, f"{QUEUE}?state=all"))]:
        assert html.escape(MARKUP) in text
        assert MARKUP not in text


def test_staff_see_in_which_language_to_write_to_the_author(staff, owner):
    job = post(owner)
    hold(job)
    assert "Their mail is in English." in Page(staff, "job", job["id"]).text
    ok(owner.patch("/me", {"language": "ru"}))
    assert "Their mail is in Russian." in Page(staff, "job", job["id"]).text


def test_each_kind_of_thing_is_taken_down_in_one_step_and_its_reporter_hears(staff):
    deal = Deal("COMPLETED")
    say(deal.owner, deal.bid_url, "Earlier words")
    photo_id = photo_of(deal.owner)
    ok(deal.owner.patch("/me", {"photoId": photo_id}))
    things = {
        "message": say(deal.owner, deal.bid_url)["id"],
        "review": review(deal.owner, deal)["id"],
        "photo": photo_id,
        "user": deal.owner.user.pk,
        "job": deal.id,
    }
    review(deal.worker, deal)
    for kind, pk in things.items():
        report(deal.worker, **{f"{kind}Id": pk})
    assert "Earlier words" in Page(staff, "message", things["message"]).text

    for kind, pk in things.items():
        assert Page(staff, kind, pk).press("Take down", **WHY).endswith("was taken down."), kind
    decided = [each["kind"] for each in results(deal.owner, "/me/decisions")]
    assert decided == ["JOB", "PROFILE", "PHOTO", "REVIEW", "MESSAGE"]
    assert (outcomes_of(deal.worker), queued(staff)) == (["ACTED"] * 5, [])


def test_a_job_that_was_deleted_after_its_report_is_still_taken_down(staff):
    deal = Deal()
    say(deal.owner, deal.bid_url, "Send your passport")
    report(deal.worker, jobId=deal.id)
    ok(deal.owner.delete(deal.url), 204)
    assert "passport" in deal.worker.get(f"{deal.bid_url}/messages").text
    Page(staff, "job", deal.id).press("Take down", **WHY)
    assert "passport" not in deal.worker.get(f"{deal.bid_url}/messages").text


def test_a_takedown_with_a_suspension_is_whole_or_not_at_all(staff, owner, worker):
    job = post(owner)
    report(worker, jobId=job["id"])
    page = Page(staff, "job", job["id"])
    both = "Take down and suspend its author"
    assert "required" in page.press(both, sentence="Half typed")
    assert "Half typed" in page.answer.text

    User.objects.filter(pk=owner.user.pk).update(is_staff=True)
    junior = staff_who_may("change_report", "change_job", "change_user")
    assert "Only a superuser" in Page(junior, "job", job["id"]).press(both, **WHY)
    assert (Decision.objects.count(), outcomes_of(worker)) == (0, [None])

    page.press(both, **WHY)
    assert {each.kind for each in Decision.objects.all()} == {"JOB", "ACCOUNT"}
    assert (owner.get("/me").status_code, outcomes_of(worker)) == (401, ["ACTED"])


def test_held_jobs_are_released_or_refused_and_appeals_answered(staff, owner, worker):
    good, bad, worse = (post(owner) for _ in range(3))
    for job in (good, bad, worse):
        hold(job)
    Page(staff, "job", good["id"]).press("Release")
    assert feed_ids(worker) == [good["id"]]
    for job, answer, left in [(bad, "Uphold", None), (worse, "Reject", "REMOVED")]:
        Page(staff, "job", job["id"]).press("Refuse", **WHY)
        appeal(owner)
        Page(staff, "job", job["id"]).press(f"{answer} the appeal", sentence="Sample answer")
        assert read(owner, job)["moderation"] == left
        assert results(owner, "/me/decisions")[0]["appeal"]["answer"] == "Sample answer"
    Page(staff, "job", worse["id"]).press("Undo")
    assert (read(owner, worse)["moderation"], queued(staff)) == (None, [])


def test_staff_act_only_on_what_they_saw(staff, owner, worker):
    job, colleague = post(owner), Staff(StaffFactory())
    report(worker, jobId=job["id"])
    mine, theirs = (Page(each, "job", job["id"]) for each in (staff, colleague))
    report(worker, jobId=job["id"], reason="Unseen")
    mine.press("Dismiss the reports")
    assert outcomes_of(worker) == [None, "DISMISSED"]
    assert theirs.press("Take down", **WHY).startswith(MEANWHILE)
    assert not Decision.objects.exists()


def test_of_two_who_decide_at_once_one_does(staff, owner, worker):
    def press(page, label):
        try:
            return page.press(label, **WHY)
        finally:
            connection.close()

    job = post(owner)
    report(worker, jobId=job["id"])
    pages = [Page(each, "job", job["id"]) for each in (staff, Staff(StaffFactory()))]
    with ThreadPoolExecutor() as pool:
        took_down, dismissed = pool.map(press, pages, ["Take down", "Dismiss the reports"])
    assert took_down.startswith(MEANWHILE) != dismissed.startswith(MEANWHILE)
    assert outcomes_of(worker) == ["ACTED" if Decision.objects.exists() else "DISMISSED"]


def test_each_step_needs_its_permission_and_only_what_was_reported_can_be_read(staff):
    deal = Deal()
    private = say(deal.owner, deal.bid_url, "Private words")
    report(deal.worker, jobId=deal.id)
    everything = Page(staff, "job", deal.id)
    for codenames, buttons in [
        (["view_report"], []),
        (["change_report"], ["Dismiss the reports"]),
        (["view_report", "change_job"], ["Take down"]),
    ]:
        member = staff_who_may(*codenames)
        page = Page(member, "job", deal.id)
        assert list(page.forms) == buttons
        for label in everything.forms.keys() - buttons:
            page.forms[label] = everything.forms[label]
            assert "you cannot" in page.press(label, **WHY)
    assert (Decision.objects.count(), outcomes_of(deal.worker)) == (0, [None])

    outsider = staff_who_may("change_job")
    for url in (QUEUE, everything.url, f"{QUEUE}copy/1/", DECISIONS):
        assert outsider.get(url).status_code == 403, url
    assert "Private words" not in staff.get(f"{QUEUE}message/{private['id']}/", follow=True).text
    assert staff.post(everything.url, {"step": "undo", "decision": "x"}).status_code == 200


def test_a_reports_copy_and_its_photos_outlast_an_edit_and_an_erasure(staff, owner, worker):
    photo_id = photo_of(owner)
    job = post(owner, description="Send your passport", photoIds=[photo_id])
    report(worker, jobId=job["id"])
    ok(owner.patch(f"/jobs/{job['id']}", {"description": "Quite harmless", "photoIds": []}))
    text = Page(staff, "job", job["id"]).text
    assert re.search("As it is now.*Quite harmless.*reported.*Send your passport", text, re.DOTALL)

    ok(owner.delete("/me"), 204)
    remove_files()
    page = Page(staff, "job", job["id"])
    [picture] = re.findall(r'<img src="([^"]+)" alt="Photo', page.text)
    assert staff.get(picture).content == JPEG
    assert (fetch(picture).status_code, fetch(job["photos"][0]["url"]).status_code) == (302, 404)
    assert staff.get(picture.replace(str(photo_id), "1")).status_code == 404

    page.press("Close the reports as dealt with")
    for days, is_kept in [(89, True), (91, False)]:
        erasure.prune(now=timezone.now() + timedelta(days=days))
        remove_files()
        assert has_files(photo_id) == is_kept


def test_decisions_are_found_and_undone(staff, owner, worker):
    job, other = post(owner), post(owner)
    report(worker, jobId=job["id"])
    Page(staff, "job", job["id"]).press("Take down", **WHY)
    hold(other)
    [made] = staff.listed(DECISIONS)
    for term in (job["id"], owner.user.email.upper(), staff.user.email):
        assert staff.listed(DECISIONS, q=term) == [made]
    assert staff.listed(DECISIONS, q=worker.user.email) == []
    assert "may not" in staff_who_may("view_decision").act(DECISIONS, "undo", made)[0]
    assert staff.act(DECISIONS, "undo", made) == ["Undid 1 decision."]
    assert read(owner, job)["moderation"] is None


def test_the_queue_costs_the_same_after_a_long_history(staff, owner, worker, fresh_tables):
    job = post(owner)
    report(worker, jobId=job["id"])
    now, past = timezone.now(), range(10**6, 10**6 + 5000)
    text = "Sample " * 50
    Report.objects.bulk_create(
        Report(kind="job", target_id=pk, reason=text, closed_at=now) for pk in past
    )
    Decision.objects.bulk_create(
        Decision(kind="JOB", target_id=pk, subject=worker.user, sentence=text) for pk in past
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE reports, decisions")
    with cost() as measured:
        assert queued(staff) == [("job", job["id"])]
        Page(staff, "job", job["id"])
    ours = [plan for plan in measured.plans if re.search("reports|decisions", plan)]
    assert len(ours) > 5
    assert not re.search("Seq Scan on (reports|decisions)", "".join(ours))
    assert measured.buffers < 200


def test_a_reported_job_is_read_and_taken_down_in_few_round_trips(staff, owner, worker):
    job = post(owner)
    report(worker, jobId=job["id"])
    with CaptureQueriesContext(connection) as reading:
        page = Page(staff, "job", job["id"])
    assert len(reading) <= 15
    with CaptureQueriesContext(connection) as deciding:
        staff.post(page.url, page.forms["Take down"] | WHY)
    assert len(deciding) <= 53
    assert read(owner, job)["moderation"]
