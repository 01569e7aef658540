from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from aroundu.accounts import tasks
from aroundu.accounts.models import PendingEmail, User
from aroundu.accounts.services import emails, notices, passwords, users
from aroundu.core.models import OutboxItem
from tests.jobs.geo.support import at_once
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, ClientFactory

NEW = "new@example.com"


def deliver():
    emails.VERIFY_MAILS.deliver()
    notices.NOTICES.deliver()


def register(email, name="Sample Client"):
    body = {"email": email, "password": PASSWORD, "name": name, "role": "CLIENT"}
    profile = ok(Caller().post("/auth/register", body), 201)
    return Caller(User.objects.get(pk=profile["id"]))


def ask(caller, email=NEW, password=PASSWORD):
    return caller.post("/me/email", {"email": email, "password": password})


def mailed_token(smtp, caller, email=NEW):
    ok(ask(caller, email), 204)
    deliver()
    return smtp.mail_to(email)[-1].get_body("plain").get_content().split()[-1]


def verify(token):
    return Caller().post("/auth/email/verify", {"token": token})


def standing(caller):
    profile = ok(caller.get("/me"))
    return profile["email"], profile["emailVerified"]


def test_registering_mails_a_link_that_quotes_nobody_and_verifies(db, smtp, settings):
    caller = register(NEW, name="Visit prize.example")
    assert standing(caller) == (NEW, False)
    deliver()
    [message] = smtp.messages
    token = message.get_body("plain").get_content().split()[-1]
    assert (
        f"{settings.SITE_URL}/#/verify?token={token}"
        in message.get_body("plain").get_content().split()
    )
    assert "prize" not in message.as_string()
    ok(verify(token), 204)
    deliver()
    assert (standing(caller), len(smtp.messages)) == ((NEW, True), 1)


def test_a_change_waits_for_the_link_and_then_tells_the_old_address(owner, smtp, log_in):
    old, reset = owner.user.email, passwords.reset_token_for(owner.user)
    token = mailed_token(smtp, owner)
    assert (standing(owner), smtp.mail_to(old)) == ((old, False), [])
    ok(verify(token), 204)
    deliver()
    assert standing(owner) == (NEW, True)
    [notice] = smtp.mail_to(old)
    assert "changed" in notice["Subject"]
    assert NEW not in notice.as_string()
    log_in(User(email=NEW))
    ok(Caller().post("/auth/password/confirm", {"token": reset, "newPassword": "a phrase 2"}), 400)
    register(old)


def test_a_change_needs_the_password_and_a_free_address(owner, worker, smtp):
    assert error(ask(owner, password="wrong"), 400)["attr"] == "password"
    assert error(ask(owner, worker.user.email.upper()), 400)["code"] == "unique"
    assert error(ask(owner, "a@example.com\nBcc: b@example.com"), 400)["attr"] == "email"
    deliver()
    assert smtp.messages == []


def test_of_two_who_want_one_address_the_first_to_verify_gets_it(owner, worker, smtp):
    first, second = mailed_token(smtp, owner), mailed_token(smtp, worker)
    ok(verify(first), 204)
    assert error(verify(second), 400)["code"] == "unique"
    deliver()
    assert (standing(worker), smtp.mail_to(worker.user.email)) == ((worker.user.email, False), [])


def test_a_token_works_once_even_in_a_race(owner, smtp):
    token = mailed_token(smtp, owner)
    answers = at_once(*[lambda: verify(token)] * 3)
    assert sorted(answer.status_code for answer in answers) == [204, 400, 400]


ENDINGS = {
    "another request": lambda caller: ask(caller, "other@example.com"),
    "a new password": lambda caller: User.objects.update(password="changed"),
    "signing out": lambda caller: call_command("sign_out", caller.user.email),
    "suspension": lambda caller: [User.objects.update(is_active=on) for on in (False, True)],
    "deletion": lambda caller: caller.delete("/me"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_ends_whether_or_not_it_has_been_mailed(owner, smtp, ending):
    mailed_token(smtp, owner)
    ok(ask(owner), 204)
    token = emails.token_for(PendingEmail.objects.get())
    ENDINGS[ending](owner)
    deliver()
    assert len(smtp.mail_to(NEW)) == 1
    assert error(verify(token), 400)["code"] == "invalid_token"


def test_a_token_is_for_one_account_one_purpose_and_one_day(owner, worker, smtp):
    token = mailed_token(smtp, owner)
    mailed_token(smtp, worker)
    proof = token.partition(".")[2]
    reset = passwords.reset_token_for(owner.user)
    for wrong in (f"{worker.user.pk}.{proof}", f"{'9' * 40}.{proof}", f"{token}é", "².", reset):
        assert error(verify(wrong), 400)["code"] == "invalid_token"
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert error(verify(token), 400)["code"] == "invalid_token"
        tasks.prune()
    assert not PendingEmail.objects.exists()


def test_a_token_does_not_fit_a_later_holder_of_the_id(db, smtp):
    with time_machine.travel(timezone.now(), tick=False):
        user = ClientFactory()
        token, same = mailed_token(smtp, Caller(user)), {"pk": user.pk, "email": user.email}
        user.delete()
        mailed_token(smtp, Caller(ClientFactory(**same)))
        assert error(verify(token), 400)["code"] == "invalid_token"


def test_an_address_that_is_changed_by_sql_is_not_verified(owner, smtp):
    ok(verify(mailed_token(smtp, owner)), 204)
    User.objects.update(email="typed@example.com")
    assert standing(owner) == ("typed@example.com", False)


def test_no_number_of_accounts_or_spellings_floods_an_inbox(owner, smtp, settings):
    settings.ACCOUNTS_PER_INBOX = 100
    settings.AROUNDU_THROTTLE = True
    for number in range(12):
        register(f"sam.ple+{number}@gmail.com")
    assert "10 links a day" in error(ask(owner, "s.ample@googlemail.com"), 429)["detail"]
    register("=?utf-8?q?sample?=@gmail.com")
    deliver()
    assert (len(smtp.messages), OutboxItem.objects.count()) == (10, 0)


def test_one_account_mails_and_probes_few_addresses(owner, worker, settings):
    settings.AROUNDU_THROTTLE = True
    addresses = [worker.user.email] * 2 + [f"a{n}@example.com" for n in range(4)]
    assert [ask(owner, each).status_code for each in addresses] == [400, 400, 204, 204, 204, 429]


def test_notifications_by_mail_are_a_setting_and_being_verified_is_not(owner):
    assert ok(owner.get("/me"))["emailNotifications"] is True
    ok(owner.patch("/me", {"emailNotifications": False, "emailVerified": True}))
    profile = ok(owner.patch("/me", {"name": "Sample Renamed"}))
    assert (profile["emailNotifications"], profile["emailVerified"]) == (False, False)


def test_notices_go_to_verified_addresses_and_not_after_deletion(owner, worker, smtp):
    ok(verify(mailed_token(smtp, owner, owner.user.email)), 204)
    for user in User.objects.all():
        notices.tell("address_changed", user=user, link="")
    deliver()
    notices.tell("address_changed", user=User.objects.get(pk=owner.user.pk), link="")
    users.delete_account(user=owner.user, now=timezone.now())
    deliver()
    assert [(each["To"], each["Subject"]) for each in smtp.messages[1:]] == [
        (owner.user.email, "Your AroundU address changed")
    ]
