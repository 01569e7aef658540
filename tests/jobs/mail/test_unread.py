import re

import pytest
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from config.schedules import INTERVALS
from jobs import tasks
from jobs.models import MailPace, NotificationKind
from jobs.notifications import wording
from jobs.notifications.mail import digest
from jobs.notifications.mail.unread import UNREAD_MAILS
from tests.jobs.hiring.steps import AWAITING, CLIENT_PHONE, PLACE, Deal, results
from tests.jobs.mail.support import notify, reader, texts, verify
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, JobFactory


def test_what_stays_unread_is_mailed_once_with_a_link_and_nothing_hidden(wait, smtp, settings):
    deal = Deal(place=PLACE, hideExactLocation=True)
    verify(deal.worker)
    deal.advance_to(AWAITING)
    for text in ("I am at 1 Sample Street", "Second floor"):
        ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": text}), 201)
    wait(4)
    assert smtp.messages == []
    wait(2)
    wait(60)

    [message] = smtp.messages
    assert texts(smtp, deal.worker.user)[0].splitlines()[:4] == [
        'Job: "Fix a tap"',
        "- Your bid was accepted",
        "- You have a new message (2 times)",
        f"{settings.SITE_URL}/#/jobs/{deal.id}",
    ]
    for hidden in ("Sample Street", "Sample Client", CLIENT_PHONE, PLACE["name"], "32.08"):
        assert hidden not in message.as_string()
    assert not MailPace.objects.exists()
    assert not UNREAD_MAILS.waiting().exists()
    assert tasks.mail_unread.name in [task for task, *_ in INTERVALS.values()]


def test_a_message_alone_is_mailed_and_what_was_read_is_not(wait, smtp):
    deal = Deal()
    verify(deal.owner, deal.worker)
    ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": "Tomorrow?"}), 201)
    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Which floor?"}), 201)
    notify(deal.owner.user)
    ok(deal.owner.post(f"{deal.bid_url}/messages/read"), 204)
    ids = [each["id"] for each in results(deal.owner, "/notifications")]
    ok(deal.owner.post("/notifications/read", {"ids": ids}), 204)
    wait(6)
    assert [(each["To"], each["Subject"]) for each in smtp.messages] == [
        (deal.worker.user.email, "AroundU: You have a new message")
    ]


def test_a_busy_hour_is_a_few_mails_that_tell_each_thing_once(wait, smtp):
    user, jobs = reader(), []
    for _ in range(30):
        jobs.append(notify(user).pk)
        wait(2)
    assert len(smtp.messages) == 3
    wait(30)
    assert re.findall(r"#/jobs/(\d+)", "".join(texts(smtp, user))) == [*map(str, jobs)]


CHANGES = {
    "reading": lambda user: user.notifications.update(read=True),
    "turning off": lambda user: Caller(user).patch("/me", {"emailNotifications": False}),
    "another address": lambda user: User.objects.filter(pk=user.pk).update(email="a@example.com"),
    "suspension": lambda user: users.suspend(user=user, now=timezone.now()),
    "deletion": lambda user: Caller(user).delete("/me"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_mail_that_waits_its_turn_is_called_off(wait, smtp, change):
    user = reader()
    for _ in range(2):
        notify(user)
        wait(6)
    assert UNREAD_MAILS.waiting().count() == 1
    CHANGES[change](user)
    wait(20)
    wait(1)
    assert len(smtp.messages) == 1
    assert not MailPace.objects.exists()
    assert not UNREAD_MAILS.waiting().exists()


def test_nothing_from_before_verifying_or_subscribing_or_a_day_ago_is_mailed(wait, smtp):
    late, back, away = ClientFactory(), reader(), reader()
    ok(Caller(back).patch("/me", {"emailNotifications": False}))
    notify(late), notify(back)
    wait(6)
    notify(late)
    wait(1)
    verify(Caller(late))
    ok(Caller(back).patch("/me", {"emailNotifications": True}))
    wait(6)
    notify(away)
    wait(25 * 60)
    assert smtp.messages == []

    job = JobFactory()
    for user in (late, back, away):
        notify(user, job)
    wait(6)
    assert [each["Subject"] for each in smtp.messages] == ["AroundU: New bid on your job"] * 3


def test_a_long_list_is_cut_and_own_dealings_come_before_alerts(wait, smtp, monkeypatch):
    monkeypatch.setattr(digest, "MOST_JOBS", 2)
    user = reader()
    alerts = [notify(user, kind="JOB_NEARBY").pk for _ in range(4)]
    own = notify(user, kind="JOB_CANCELLED").pk
    wait(6)
    [text] = texts(smtp, user)
    assert re.findall(r"#/jobs/(\d+)", text) == [str(own), str(alerts[0])]
    assert "And 3 more:" in text
    assert smtp.messages[0]["Subject"] == "AroundU: The job was cancelled (and 4 more)"


def test_a_title_stays_text_on_one_line_and_out_of_the_headers(wait, smtp):
    user = reader()
    notify(user, JobFactory(title="<b>ברז</b> {0}\r\n.\r\nBcc: a@example.com\u2028\u202e=?a?q?b?="))
    wait(6)
    [message] = smtp.messages
    assert texts(smtp, user)[0].startswith(
        'Job: "\u2068<b>ברז</b> {0} . Bcc: a@example.com =?a?q?b?=\u2069"\n'
    )
    assert "&lt;b&gt;ברז&lt;/b&gt;" in message.get_body("html").get_content()
    assert not [value for value in message.values() if "a@example" in value or "ברז" in value]


def test_a_deleted_job_is_mailed_by_its_title(wait, smtp):
    deal = Deal()
    verify(deal.worker)
    ok(deal.owner.delete(deal.url), 204)
    wait(6)
    [text] = texts(smtp, deal.worker.user)
    assert text.startswith('Job: "Fix a tap"\n- The job was cancelled\n')


def test_every_kind_has_words():
    assert set(NotificationKind.values) <= set(wording.WORDINGS)
