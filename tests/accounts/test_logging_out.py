"""What ends a login, and what it leaves alone."""

from datetime import timedelta

import jwt
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from rest_framework_simplejwt.token_blacklist.models import OutstandingToken

from aroundu.accounts import tasks, tokens
from aroundu.accounts.management.commands import sign_out
from aroundu.accounts.models import User
from tests.accounts.support import refresh_with, status_with
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory, StaffFactory
from tests.support.staff import log_in_staff


def log_out(pair):
    ok(Caller().post("/auth/logout", {"refresh": pair["refresh"]}), 204)


def shifted(token, **seconds):
    claims = jwt.decode(token, options={"verify_signature": False})
    moved = {name: claims[name] + by for name, by in seconds.items()}
    return jwt.encode(claims | moved, settings.SECRET_KEY)


def test_logging_out_ends_that_logins_access_tokens_and_no_other_devices(owner, log_in):
    phone, laptop = log_in(owner.user), log_in(owner.user)
    phones = [phone["access"], ok(refresh_with(phone["refresh"]))["access"]]
    assert [status_with(access) for access in phones] == [200, 200]

    log_out(phone)

    for access in phones:
        assert error(Caller().use(access).get("/me"), 401)["code"] == "token_not_valid"
    assert status_with(laptop["access"]) == refresh_with(laptop["refresh"]).status_code == 200


def test_a_logout_is_remembered_until_its_last_access_token_has_expired(owner, log_in):
    pair = log_in(owner.user)
    log_out(pair)
    OutstandingToken.objects.update(expires_at=timezone.now() - timedelta(minutes=29))
    tasks.prune()
    assert status_with(pair["access"]) == 401
    OutstandingToken.objects.update(expires_at=timezone.now() - timedelta(hours=1))
    tasks.prune()
    assert not OutstandingToken.objects.exists()


def test_authentication_is_one_query(owner, log_in):
    access = log_in(owner.user)["access"]
    with CaptureQueriesContext(connection) as queries:
        assert tokens.authenticate(access) == owner.user
    assert len(queries) == 1


@pytest.mark.parametrize(("ahead", "status"), [(2, 200), (55, 200), (120, 401)])
def test_a_token_from_a_clock_that_is_a_little_ahead_works(owner, log_in, ahead, status):
    pair = {name: shifted(each, iat=ahead, exp=ahead) for name, each in log_in(owner.user).items()}
    assert status_with(pair["access"]) == refresh_with(pair["refresh"]).status_code == status


def test_the_allowance_for_clocks_lengthens_no_token(owner, log_in):
    pair = log_in(owner.user)
    assert status_with(shifted(pair["access"], exp=-30 * 60 - 1)) == 401
    assert refresh_with(shifted(pair["refresh"], exp=-14 * 86_400 - 1)).status_code == 401


def test_an_operator_signs_out_one_user_or_everyone(db, log_in, monkeypatch, capsys):
    monkeypatch.setattr(sign_out, "BATCH", 2)
    users = [ClientFactory(), ClientFactory(), StaffFactory()]
    pairs, browser = [log_in(user) for user in users], Client()
    log_in_staff(browser, users[2])

    with pytest.raises(CommandError, match=r"nobody@example\.com"):
        call_command("sign_out", "nobody@example.com")
    call_command("sign_out", users[0].email.upper())
    assert [status_with(pair["access"]) for pair in pairs] == [401, 200, 200]
    assert browser.get("/admin/").status_code == 200

    call_command("sign_out", "--all")
    assert {status_with(pair["access"]) for pair in pairs} == {401}
    assert {refresh_with(pair["refresh"]).status_code for pair in pairs} == {401}
    assert browser.get("/admin/").status_code == 302
    assert capsys.readouterr().out == "Users signed out: 1\nUsers signed out: 3\n"
    assert status_with(log_in(User.objects.first())["access"]) == 200
