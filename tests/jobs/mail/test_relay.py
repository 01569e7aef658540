"""EMAIL_URL, and what the relay says."""

import json
from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from aroundu.accounts.services import notices, passwords
from aroundu.core import mail
from aroundu.core.models import OutboxItem
from config.settings.mail_urls import mail_server
from jobs.notifications.mail import unread
from tests.jobs.mail.support import notify, reader
from tests.support.api import Caller
from tests.support.certificates import self_signed
from tests.support.mail_server import MailServer
from tests.support.stack import wait_until


def send(user=None):
    notices.tell("address_changed", user=user or reader(), link="")
    notices.NOTICES.deliver()


def retry(kind):
    kind.waiting().update(due_at=timezone.now())
    kind.deliver()


def test_with_nothing_set_mail_waits_unprinted_and_the_check_fails(stack, owner):
    passwords.request_reset(email=owner.user.email, now=timezone.now())
    stack.worker()
    stuck = wait_until(passwords.RESET_MAILS.waiting().filter(failures=1).first)
    assert "EMAIL_URL is not set" in stuck.last_error
    assert "token=" not in stack.logs()
    check = stack.run("check", "--deploy")
    assert check.returncode == 1
    assert "EMAIL_URL" in check.stderr
    assert "DEFAULT_FROM_EMAIL" in check.stderr


@pytest.mark.parametrize(
    ("reply", "waits"),
    [
        ("554 5.7.1 Relay access denied", True),
        ("530 Authentication required", True),
        ("550 relay not permitted", True),
        ("550 5.1.0 Sender address rejected: User unknown", True),
        ("550 5.1.1 The account does not exist", False),
        ("550 No such user here", False),
    ],
)
def test_only_a_refusal_of_the_mailbox_drops_a_mail(db, smtp, reply, waits):
    smtp.recipient_reply = reply
    send()
    assert [reply[:3] in item.last_error for item in OutboxItem.objects.all()] == [True] * waits


def test_a_relay_may_take_longer_over_a_message_than_over_a_command(db, smtp, settings):
    settings.EMAIL_TIMEOUT, smtp.seconds_to_accept = 0.5, 0.7
    send()
    assert (len(smtp.messages), OutboxItem.objects.count()) == (1, 0)


def test_a_retry_keeps_its_message_id_and_the_site_gives_its_own_name(db, smtp, settings):
    settings.SITE_URL, smtp.hangs_up_after_data = "https://jobs.example", True
    send()
    smtp.hangs_up_after_data = False
    retry(notices.NOTICES), send()
    first, again, other = (message["Message-ID"] for message in smtp.offered)
    assert first == again != other
    assert first.endswith("@jobs.example>")
    assert smtp.commands[0][0] == b"ehlo jobs.example"


def test_retries_do_not_use_up_the_allowance_of_reset_mail(owner, smtp, settings):
    settings.AROUNDU_THROTTLE, smtp.recipient_reply = True, "530 Authentication required"
    passwords.request_reset(email=owner.user.email, now=timezone.now())
    for _ in range(6):
        retry(passwords.RESET_MAILS)
    smtp.recipient_reply = None
    retry(passwords.RESET_MAILS)
    assert len(smtp.messages) == 1


def test_what_comes_while_a_mail_is_being_sent_is_mailed_next(db, smtp, monkeypatch):
    user, send_mail = reader(), mail.send

    def send_slowly(template, **letter):
        monkeypatch.undo()
        notify(user, kind="JOB_CANCELLED")
        meanwhile = timezone.now() + timedelta(minutes=6)
        unread.scan(now=meanwhile)
        clock.move_to(meanwhile)
        send_mail(template, **letter)

    monkeypatch.setattr(mail, "send", send_slowly)
    notify(user)
    with time_machine.travel(timezone.now()) as clock:
        for minutes in (6, 30):
            clock.shift(timedelta(minutes=minutes))
            unread.scan(now=timezone.now())
            unread.UNREAD_MAILS.deliver()
    assert ["cancelled" in each["Subject"] for each in smtp.messages] == [False, True]


def test_the_export_has_ones_own_waiting_mail(db):
    user = reader()
    for each in (user, reader()):
        notices.tell("address_changed", user=each, link="")
    [waiting] = json.loads(Caller(user).get("/me/export").getvalue())["waitingMail"]
    assert (waiting["payload"]["to"], waiting["payload"]["template"]) == (
        user.email,
        "address_changed",
    )


@pytest.mark.parametrize(
    ("url", "port", "starttls", "tls"),
    [
        ("smtp://host", 25, False, False),
        ("smtps://u:p@host:465", 465, False, True),
        ("smtps://u:p@host:587", 587, True, False),
        ("smtp+ssl://host", 465, False, True),
        ("smtp+tls://u:p@host", 587, True, False),
        ("smtp://u:p@host:587?tls=true", 587, True, False),
        ("smtp://u:p@host:465", 465, False, True),
        ("smtp://u:p@host:25?tls=false", 25, False, False),
    ],
)
def test_a_url_works_as_it_reads(url, port, starttls, tls):
    server = mail_server(url)
    assert (server.host, server.port, server.starttls, server.tls) == ("host", port, starttls, tls)


@pytest.mark.parametrize(
    "url", ["smtp://u:secret@h?tsl=true", "smtps://u:secret@h?tls=false", "smtp://u:secret/x@h"]
)
def test_an_unclear_url_is_refused_without_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL") as refusal:
        mail_server(url)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(("scheme", "way"), [("smtps", "tls"), ("smtp", "starttls"), ("smtp", "")])
def test_a_password_is_sent_only_encrypted(db, settings, tmp_path, monkeypatch, scheme, way):
    context, certificate = self_signed(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with MailServer(**{way: context} if way else {}) as relay:
        url = f"{scheme}://user:p%40ss@localhost:{relay.server_address[1]}"
        names = "BACKEND HOST PORT HOST_USER HOST_PASSWORD USE_TLS USE_SSL"
        for name, value in zip(names.split(), mail_server(url), strict=False):
            setattr(settings, f"EMAIL_{name}", value)
        send()
        relay.shutdown()
    logins = [encrypted for line, encrypted in relay.commands if line.startswith(b"AUTH")]
    assert (logins, len(relay.messages)) == (([True], 1) if way else ([], 0))
