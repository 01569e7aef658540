"""Every kind of mail, against a server that refuses, stalls and dies."""

from contextlib import contextmanager

import pytest
from django.utils import timezone

from aroundu.accounts.services import emails, notices, passwords
from aroundu.core.models import OutboxItem
from jobs.notifications.mail.unread import UNREAD_MAILS
from tests.jobs.geo.support import at_once
from tests.jobs.mail.support import notify, reader
from tests.support.api import Caller, ok

KINDS = [emails.VERIFY_MAILS, notices.NOTICES, passwords.RESET_MAILS, UNREAD_MAILS]


def cause_every_mail(user):
    emails.welcome(user=user, now=timezone.now())
    notices.tell("address_changed", user=user, link="")
    passwords.request_reset(email=user.email, now=timezone.now())
    notify(user)


@pytest.fixture
def work(wait):
    def after(minutes):
        wait(minutes)
        for kind in KINDS:
            kind.deliver()

    return after


@contextmanager
def failing(smtp, how, user):
    if how == "dead":
        with smtp.dead():
            yield
    elif how == "stalled":
        smtp.may_answer.clear()
        yield
        smtp.may_answer.set()
    else:
        setattr(smtp, how, [user.email])
        yield
        setattr(smtp, how, [])


@pytest.mark.parametrize(
    "how", ["dead", "stalled", "busy", "hangs_up_after_data", "greylisted", "refused_after_data"]
)
def test_each_mail_waits_out_a_failure_and_then_goes_once(work, smtp, settings, how):
    user = reader()
    cause_every_mail(user)
    settings.EMAIL_TIMEOUT = 0.1 if how == "stalled" else 10
    with failing(smtp, how, user):
        work(6)
    assert (smtp.messages, OutboxItem.objects.filter(failures=1).count()) == ([], 4)
    settings.EMAIL_TIMEOUT = 10
    work(1)
    work(30)
    assert len({each["Subject"] for each in smtp.messages}) == len(smtp.messages) == 4
    assert not OutboxItem.objects.exists()


@pytest.mark.parametrize(("how", "retried"), [("unknown_recipients", 0), ("refused_after_data", 4)])
def test_a_refused_address_holds_up_no_other_and_is_given_up(work, smtp, how, retried):
    refused, other = reader(), reader()
    cause_every_mail(refused)
    cause_every_mail(other)
    with failing(smtp, how, refused):
        work(6)
        assert (len(smtp.mail_to(other.email)), OutboxItem.objects.count()) == (4, retried)
        work(25 * 60)
    assert (len(smtp.messages), OutboxItem.objects.count()) == (4, 0)


def test_an_outage_ends_in_one_mail_of_all_that_came_meanwhile(wait, smtp):
    user = reader()
    with smtp.dead():
        for _ in range(5):
            notify(user)
            wait(30)
    wait(6)
    wait(30)
    assert [each["Subject"] for each in smtp.messages] == [
        "AroundU: New bid on your job (and 4 more)"
    ]


def test_a_stalled_mail_does_not_hold_up_its_recipient(wait, smtp):
    user = reader()
    notify(user)
    smtp.may_answer.clear()

    def meanwhile():
        assert smtp.called.wait(30)
        ok(Caller(user).patch("/me", {"name": "Sample Renamed"}))
        ok(Caller(user).delete("/me"), 204)
        assert smtp.messages == []
        smtp.may_answer.set()

    at_once(lambda: wait(6), meanwhile)
    assert len(smtp.messages) == 1
