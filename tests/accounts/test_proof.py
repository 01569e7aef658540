"""What needs the password, and what a reset takes from whoever had the account."""

from datetime import timedelta

import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from aroundu.accounts.models import KnownAddress, PendingEmail, User
from aroundu.accounts.services import passwords
from tests.accounts.support import refresh_with
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD


def later(**span):
    return time_machine.travel(timezone.now() + timedelta(**span))


def test_erasing_needs_the_password_after_ten_minutes_even_with_a_new_token(owner, log_in):
    pair = log_in(owner.user)
    with later(minutes=10, seconds=1):
        for token in (pair["access"], ok(refresh_with(pair["refresh"]))["access"]):
            refusal = error(owner.use(token).delete("/me"), 400)
            assert (refusal["code"], refusal["attr"]) == ("required", "password")
        ok(owner.delete("/me", {"password": PASSWORD}), 204)
    ok(owner.get("/me"), 401)


def test_a_new_login_erases_without_it(owner, log_in):
    pair = log_in(owner.user)
    with later(minutes=9):
        ok(owner.use(ok(refresh_with(pair["refresh"]))["access"]).delete("/me"), 204)


def test_wrong_passwords_erase_nothing_and_spend_the_logins_allowance(owner, settings):
    settings.AROUNDU_THROTTLE = True
    for _ in range(10):
        assert error(owner.delete("/me", {"password": "wrong"}), 400)["code"] == "wrong_password"
    ok(owner.delete("/me", {"password": PASSWORD}), 429)
    ok(Caller().post("/auth/token", {"email": owner.user.email, "password": PASSWORD}), 429)
    ok(owner.get("/me"))


def test_a_waiting_change_of_address_is_shown_until_its_link_ends(owner, log_in):
    assert ok(owner.get("/me"))["pendingEmail"] is None
    ok(owner.post("/me/email", {"email": "new@example.com", "password": PASSWORD}), 204)
    assert ok(owner.get("/me"))["pendingEmail"] == "new@example.com"
    with later(days=1):
        assert ok(owner.use(log_in(owner.user)["access"]).get("/me"))["pendingEmail"] is None


def test_a_reset_forgets_earlier_addresses_and_a_waiting_change(owner):
    login = {"email": owner.user.email, "password": PASSWORD}
    ok(Caller().post("/auth/token", login, REMOTE_ADDR="192.0.2.1"))
    ok(owner.post("/me/email", {"email": "squatter@example.com", "password": PASSWORD}), 204)
    squatters = KnownAddress.objects.get()
    reset = {"token": passwords.reset_token_for(User.objects.get()), "newPassword": "a new phrase"}
    ok(Caller().post("/auth/password/confirm", reset), 204)
    assert KnownAddress.objects.get() != squatters
    assert not PendingEmail.objects.exists()


def test_asking_for_a_reset_does_the_same_work_for_any_address(owner):
    def statements(email):
        with CaptureQueriesContext(connection) as queries:
            ok(Caller().post("/auth/password/reset", {"email": email}), 204)
        return [query["sql"].split()[0] for query in queries]

    assert statements("nobody@example.com") == statements(owner.user.email) != []
