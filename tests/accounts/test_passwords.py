from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services.passwords import RESET_MAILS
from aroundu.core.models import OutboxItem
from tests.jobs.geo.support import at_once, outage
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, ClientFactory

NEW = "another sample phrase"


def ask(email):
    return ok(Caller().post("/auth/password/reset", {"email": email}), 204)


def mailed_token(smtp, user):
    ask(user.email)
    RESET_MAILS.deliver()
    return smtp.messages[-1].get_body("plain").get_content().split()[-1]


def confirm(token, password=NEW):
    return Caller().post("/auth/password/confirm", {"token": token, "newPassword": password})


def recipients(smtp):
    return [message["To"] for message in smtp.messages]


@pytest.mark.parametrize("how", ["change", "reset"])
def test_a_new_password_ends_every_token_at_once(owner, anonymous, log_in, smtp, how):
    pair, unused = log_in(owner.user), mailed_token(smtp, owner.user)
    if how == "change":
        ok(owner.post("/auth/password/change", {"oldPassword": PASSWORD, "newPassword": NEW}), 204)
    else:
        ok(confirm(mailed_token(smtp, owner.user)), 204)
    assert owner.get("/me").status_code == 401
    assert anonymous.post("/auth/token/refresh", pair).status_code == 401
    assert error(confirm(unused, "a third sample phrase"), 400)["code"] == "invalid_token"
    old_login = {"email": owner.user.email, "password": PASSWORD}
    assert anonymous.post("/auth/token", old_login).status_code == 401
    ok(owner.use(log_in(owner.user, NEW)["access"]).get("/me"))


def test_reinstating_a_user_revives_no_reset_token(owner, smtp):
    token = mailed_token(smtp, owner.user)
    for is_active in (False, True):
        User.objects.update(is_active=is_active)
    assert error(confirm(token), 400)["code"] == "invalid_token"


def test_a_reset_lets_the_owner_in_from_a_new_address_while_someone_guesses(owner, smtp, settings):
    settings.AROUNDU_THROTTLE = True
    login = {"email": owner.user.email, "password": NEW}
    for _ in range(10):
        Caller().post("/auth/token", login, REMOTE_ADDR="192.0.2.1")
    ok(Caller().post("/auth/token", login), 429)
    ok(confirm(mailed_token(smtp, owner.user)), 204)
    ok(Caller().post("/auth/token", login))


def test_a_refused_change_ends_nothing(owner):
    for old, new, attr in (("wrong", NEW, "oldPassword"), (PASSWORD, "short", "newPassword")):
        answer = owner.post("/auth/password/change", {"oldPassword": old, "newPassword": new})
        assert error(answer, 400)["attr"] == attr
    ok(owner.get("/me"))


def test_a_reset_is_answered_alike_and_mailed_once_to_active_accounts_only(owner, worker, smtp):
    User.objects.filter(pk=worker.user.pk).update(is_active=False)
    for email in (owner.user.email.upper(), worker.user.email, "nobody@example.com"):
        assert ask(email) is None
    at_once(*[RESET_MAILS.deliver] * 3)
    assert recipients(smtp) == [owner.user.email]


def test_a_reset_token_survives_a_weak_password_and_works_once_even_in_a_race(owner, smtp):
    token = mailed_token(smtp, owner.user)
    assert error(confirm(token, "short"), 400)["attr"] == "newPassword"
    answers = at_once(*[lambda: confirm(token)] * 3)
    assert sorted(answer.status_code for answer in answers) == [204, 400, 400]


def test_a_reset_token_is_for_one_account_and_one_hour(owner, worker, smtp):
    token = mailed_token(smtp, owner.user)
    proof = token.partition(".")[2]
    for wrong in (f"{worker.user.pk}.{proof}", f"{'9' * 40}.{proof}", f"{owner.user.pk}.é-é", "²."):
        assert error(confirm(wrong), 400)["code"] == "invalid_token"
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert error(confirm(token), 400)["code"] == "invalid_token"


def test_a_reset_outlasts_outages_of_redis_and_of_the_mail_server(owner, smtp, redis_server):
    with outage(redis_server, "dead"):
        ask(owner.user.email)
    smtp.busy = True
    RESET_MAILS.deliver()
    smtp.busy = False
    assert recipients(smtp) == []
    with time_machine.travel(timezone.now() + timedelta(seconds=6)):
        RESET_MAILS.deliver()
    assert recipients(smtp) == [owner.user.email]


def test_an_address_that_is_refused_holds_up_no_other_and_is_dropped(owner, worker, smtp):
    smtp.unknown_recipients = [owner.user.email]
    ask(owner.user.email)
    ask(worker.user.email)
    RESET_MAILS.deliver()
    assert recipients(smtp) == [worker.user.email]
    assert not OutboxItem.objects.exists()


@pytest.mark.parametrize("refusal", ["refused_after_data", "greylisted"])
def test_a_mail_that_fails_holds_up_no_other_and_is_tried_for_an_hour(owner, worker, smtp, refusal):
    setattr(smtp, refusal, [owner.user.email])
    ask(owner.user.email)
    ask(worker.user.email)
    RESET_MAILS.deliver()
    assert recipients(smtp) == [worker.user.email]
    assert OutboxItem.objects.get().failures == 1

    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        RESET_MAILS.deliver()
    assert (recipients(smtp), OutboxItem.objects.count()) == ([worker.user.email], 0)


def test_asking_again_before_the_mail_has_gone_sends_one(owner, smtp):
    ask(owner.user.email)
    ask(owner.user.email)
    RESET_MAILS.deliver()
    assert recipients(smtp) == [owner.user.email]


def test_a_hanging_mail_server_holds_up_neither_the_user_nor_other_workers(owner, smtp):
    ask(owner.user.email)
    smtp.may_answer.clear()

    def meanwhile():
        assert smtp.called.wait(30)
        ok(owner.patch("/me", {"name": "Sample Renamed"}))
        RESET_MAILS.deliver()
        smtp.may_answer.set()

    at_once(RESET_MAILS.deliver, meanwhile)
    assert recipients(smtp) == [owner.user.email]


@pytest.mark.parametrize(
    ("own_url", "link"),
    [("", "https://jobs.example.com/#/reset?token=%s"), ("app://r/{token}?{a}", "app://r/%s?{a}")],
)
def test_the_reset_mail_has_a_link_and_ends_with_the_token(owner, smtp, settings, own_url, link):
    settings.SITE_URL, settings.PASSWORD_RESET_URL = "https://jobs.example.com", own_url
    token = mailed_token(smtp, owner.user)
    lines = smtp.messages[0].get_body("plain").get_content().splitlines()
    assert lines[-3:] == [link % token, "", token]
    ok(confirm(token), 204)


def test_resets_flood_no_inbox_and_its_other_spellings_cannot_block_them(db, smtp, settings):
    settings.AROUNDU_THROTTLE = True
    spellings = [ClientFactory(email=f"a+{n}@example.com").email for n in range(7)]
    plain = ClientFactory(email="a@example.com").email
    for email in spellings + [plain] * 7:
        ask(email)
        RESET_MAILS.deliver()
    assert recipients(smtp) == spellings[:5] + [plain] * 5
