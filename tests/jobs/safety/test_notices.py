"""Notices with no login, and the receipt and outcome that every reporter gets."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.models import User
from jobs.models import Report
from jobs.trust.safety import erasure, outcomes
from tests.jobs.hiring.steps import heard, post, read, results
from tests.photos.pictures import photo_of
from tests.support.api import Caller, error, ok
from tests.support.factories import StaffFactory
from tests.support.trust import NOTICE, exported, notice, report

pytestmark = pytest.mark.usefixtures("db")


def close(outcome):
    outcomes.close(Report.objects.all(), outcome=outcome, staff=StaffFactory(), now=timezone.now())


def mailed(smtp):
    """The mails since the last call."""
    outcomes.MAILS.deliver()
    sent, smtp.messages = smtp.messages, []
    return sent


def text_of(mail):
    return mail.get_body("plain").get_content()


def verify(caller):
    User.objects.filter(pk=caller.user.pk).update(email_verified_at=timezone.now())


def test_a_link_is_understood_however_it_was_copied(anonymous, owner, settings):
    settings.SITE_URL = site = "https://jobs.example.com"
    photo_id = photo_of(owner)
    job = post(owner, photoIds=[photo_id], description="Send your passport")
    pk, photo = job["id"], job["photos"][0]
    names = {
        ("job", pk): [
            *(f"{site}/jobs/{pk}", f"{site}/jobs/{pk}/?utm_source=chat", f"{site}/#/jobs/{pk}"),
            *(f"{site}/?fbclid=1#/jobs/{pk}/edit", f"{site}/%23/jobs/{pk}", f"#/jobs/{pk}"),
            *(f" <{site}/jobs/{pk}>\n", f"\u200eJOBS.example.com/jobs/{pk}.", f"/api/v1/jobs/{pk}"),
            *(f"http://localhost:8000/#/jobs/{pk}", f"{site}/jobs/999#/jobs/{pk}"),
        ],
        ("user", owner.user.pk): [f"{site}/#/users/{owner.user.pk}"],
        ("photo", photo_id): [site + photo["url"], photo["thumbnailUrl"]],
    }
    for thing, links in names.items():
        for link in links:
            made = Report.objects.get(pk=notice(link)["id"])
            assert (made.kind, made.target_id, made.accused) == (*thing, owner.user), link
    first = Report.objects.earliest("pk")
    assert first.quote == "Fix a tap\n\nSend your passport\n\nSkills: plumbing"
    assert first.photo_ids == [photo_id]
    # However many there are, the job is as it was.
    assert read(owner, job)["moderation"] is None

    for link, code in [
        (f"https://other.example/jobs/{pk}", "other_site"),
        (f"https://jobs.example.com@other.example/jobs/{pk}", "other_site"),
        ("http://[", "other_site"),
        (f"{site}/#/bids/1", "unknown_link"),
        (f"{site}/jobs/{'9' * 19}", "unknown_link"),
        (site, "unknown_link"),
        ("x" * 2001, "max_length"),
    ]:
        refusal = error(anonymous.post("/notices", NOTICE | {"url": link}), 400)
        assert (refusal["attr"], refusal["code"]) == ("url", code), link


def test_a_private_job_and_one_that_does_not_exist_are_answered_alike(owner, smtp):
    private = post(owner, visibility="PRIVATE")["id"]
    answers = [notice(f"/jobs/{pk}") for pk in (private, private + 1)]
    assert [each.keys() for each in answers] == [{"id", "createdAt"}] * 2
    assert Report.objects.filter(closed_at=None).count() == 2
    receipts = mailed(smtp)
    close("DISMISSED")
    for mails in (receipts, mailed(smtp)):
        one, other = (
            text_of(mail).replace(f"report {answer['id']}", "report N")
            for mail, answer in zip(mails, answers, strict=True)
        )
        assert one == other


def test_neither_mail_holds_anything_that_the_sender_chose(smtp):
    made = notice("/jobs/80055501234?zebra", reason="Buy zebra pills", name="Zebra Shop")
    [receipt] = mailed(smtp)
    close("ACTED")
    [outcome] = mailed(smtp)
    assert f"report {made['id']}" in text_of(receipt)
    assert "have taken action" in text_of(outcome)
    for mail in (receipt, outcome):
        assert mail["To"] == NOTICE["email"]
        whole = str(mail.items()) + text_of(mail) + mail.get_body("html").get_content()
        assert "zebra" not in whole.lower()
        assert "80055501234" not in whole


def test_notices_are_limited_by_address_and_their_mail_by_inbox_and_for_the_site(smtp, settings):
    settings.AROUNDU_THROTTLE = True
    for number in range(10):
        notice("/jobs/1", email=f"stranger+{number}@example.com")
    refusal = error(Caller().post("/notices", NOTICE | {"url": "/jobs/1"}), 429)
    assert "10" in refusal["detail"]
    assert len(mailed(smtp)) == 5
    close("DISMISSED")
    assert len(mailed(smtp)) == 5

    # Beyond the site's limit notices are still taken, so that a flood silences nobody.
    assert settings.RATE_LIMITS["receipts"] == 300
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"receipts": 6}
    for name in ("one", "two"):
        notice("/jobs/1", Caller(REMOTE_ADDR="192.0.2.7"), email=f"{name}@example.com")
    assert [mail["To"] for mail in mailed(smtp)] == ["one@example.com"]
    settings.RATE_LIMITS["receipts"] = 7
    close("DISMISSED")
    assert [mail["To"] for mail in mailed(smtp)] == ["one@example.com", "two@example.com"]


def test_a_user_gets_a_receipt_and_the_outcome(owner, worker, smtp, settings):
    settings.AROUNDU_THROTTLE = True
    job = post(owner)
    for _ in range(6):
        report(worker, jobId=job["id"])
    # Anyone can register with a stranger's address.
    assert len(mailed(smtp)) == 5
    verify(worker)
    assert report(worker, jobId=job["id"])["outcome"] is None
    assert len(mailed(smtp)) == 1

    close("DISMISSED")
    assert {each["outcome"] for each in results(worker, "/me/reports")} == {"DISMISSED"}
    assert ["taken no action" in text_of(mail) for mail in mailed(smtp)] == [True] * 7
    assert heard(worker) == ["REPORT_DECIDED"]
    assert (results(owner, "/me/reports"), heard(owner)) == ([], [])


def test_a_notice_is_its_verified_senders_to_export_and_erase_and_goes_in_90_days(worker, smtp):
    notice("/jobs/1", email=worker.user.email.upper())
    notice("/jobs/1")
    assert exported(worker)["reports"] == results(worker, "/me/reports") == []
    verify(worker)
    assert [each["name"] for each in exported(worker)["reports"]] == [NOTICE["name"]]
    # Anyone can type their address, and would then be writing on their screen.
    assert results(worker, "/me/reports") == []

    ok(worker.delete("/me"), 204)
    assert list(Report.objects.order_by("pk").values_list("name", "email")) == [
        ("", ""),
        (NOTICE["name"], NOTICE["email"]),
    ]
    close("DISMISSED")
    assert {mail["To"] for mail in mailed(smtp)} == {NOTICE["email"]}
    erasure.prune(now=timezone.now() + timedelta(days=89))
    assert Report.objects.count() == 2
    erasure.prune(now=timezone.now() + timedelta(days=91))
    assert not Report.objects.exists()
