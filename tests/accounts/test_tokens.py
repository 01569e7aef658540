import base64
from datetime import timedelta

import jwt
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.utils import timezone
from rest_framework_simplejwt.token_blacklist.models import OutstandingToken

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.accounts.tokens import issue_access
from tests.accounts.support import refresh_with, status_with
from tests.jobs.geo.support import at_once, outage
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import PASSWORD

SIGN_UP = {"email": "New@Example.com", "password": PASSWORD, "name": "Sample", "role": "WORKER"}


def test_registering_logging_in_refreshing_and_logging_out(anonymous):
    profile = ok(anonymous.post("/auth/register", {**SIGN_UP, "phone": "+972 50 000 0000"}), 201)
    assert (profile["email"], profile["role"]) == ("new@example.com", "WORKER")
    login = {"email": " NEW@example.com", "password": PASSWORD}
    pair, elsewhere = (ok(anonymous.post("/auth/token", login)) for _ in range(2))
    assert ok(Caller().use(pair["access"]).get("/me")) == profile
    assert status_with(ok(refresh_with(pair["refresh"]))["access"]) == 200

    ok(anonymous.post("/auth/logout", {"refresh": pair["refresh"]}), 204)
    assert error(refresh_with(pair["refresh"]), 401)["code"] == "token_not_valid"
    ok(refresh_with(elsewhere["refresh"]))


def test_an_email_registers_once_in_any_case_even_in_a_race(db):
    def attempt(email):
        return lambda: Caller().post("/auth/register", {**SIGN_UP, "email": email})

    answers = at_once(*map(attempt, ["a@example.com", "A@example.com", "a@EXAMPLE.com"]))
    assert sorted(answer.status_code for answer in answers) == [201, 400, 400]


@pytest.mark.parametrize(
    ("attr", "value"),
    [
        ("password", "short"),
        ("password", "password123"),
        ("password", "8305918274650"),
        ("role", "STAFF"),
        ("email", "nobody"),
        ("name", " "),
        ("phone", "call me"),
    ],
)
def test_a_registration_names_the_field_at_fault(anonymous, attr, value):
    assert error(anonymous.post("/auth/register", {**SIGN_UP, attr: value}), 400)["attr"] == attr
    assert not User.objects.exists()


def test_nobody_makes_themselves_staff_or_changes_their_role(anonymous):
    extras = {"is_staff": True, "isStaff": True, "is_superuser": True}
    ok(anonymous.post("/auth/register", {**SIGN_UP, **extras}), 201)
    Caller(User.objects.get()).patch("/me", {**extras, "role": "CLIENT", "email": "b@example.com"})
    user = User.objects.get()
    assert (user.is_staff, user.is_superuser) == (False, False)
    assert (user.role, user.email) == ("WORKER", "new@example.com")


def test_each_role_has_its_own_routes(owner, worker, anonymous):
    assert owner.get("/worker/feed").status_code == 403
    assert worker.post("/jobs", job_body()).status_code == 403
    refused = anonymous.get("/worker/feed")
    assert (refused.status_code, refused["WWW-Authenticate"]) == (401, "Bearer")


def test_a_failed_login_does_not_say_why(anonymous, owner, worker):
    users.suspend(user=worker.user, now=timezone.now())
    attempts = [(owner.user.email, "wrong"), ("x@example.com", "x"), (worker.user.email, "wrong")]
    first, *others = (
        ok(anonymous.post("/auth/token", {"email": email, "password": password}), 401)
        for email, password in attempts
    )
    assert others == [first, first]


def test_a_login_that_upgrades_the_stored_hash_gives_tokens_that_work(owner, log_in):
    old_hash = PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1)
    User.objects.update(password=old_hash)
    assert status_with(log_in(owner.user)["access"]) == 200
    assert User.objects.get().password != old_hash


def test_a_suspension_ends_tokens_at_once_and_for_good_even_without_redis(
    worker, log_in, redis_server
):
    pair = log_in(worker.user)
    assert status_with(pair["access"]) == 200
    with outage(redis_server, "frozen"):
        User.objects.update(is_active=False)
        assert status_with(pair["access"]) == 401
    assert refresh_with(pair["refresh"]).status_code == 401
    users.reinstate(user=worker.user)
    assert (status_with(pair["access"]), refresh_with(pair["refresh"]).status_code) == (401, 401)
    assert status_with(log_in(worker.user)["access"]) == 200


def test_saving_an_old_copy_of_a_user_revives_no_token(owner):
    User.objects.update(is_active=False)
    owner.user.save()
    assert owner.get("/me").status_code == 401


def test_a_deleted_account_is_out_and_its_email_is_free_again(anonymous, worker, log_in):
    pair = log_in(worker.user)
    ok(worker.delete("/me"), 204)
    assert (status_with(pair["access"]), refresh_with(pair["refresh"]).status_code) == (401, 401)
    ok(anonymous.post("/auth/register", {**SIGN_UP, "email": worker.user.email}), 201)


def test_only_a_live_access_token_of_ours_signs_in(owner, log_in):
    pair = log_in(owner.user)
    claims = jwt.decode(pair["access"], options={"verify_signature": False})
    deep = base64.urlsafe_b64encode(b"[" * 5000).decode()
    refused = [
        pair["refresh"],
        issue_access(owner.user, timedelta(seconds=-1)),
        jwt.encode(claims, "another key, and long enough to be one" * 2),
        jwt.encode(claims, None, algorithm="none"),
        f"{deep}.e30.e30",
        *("", "a.b.c", "a b", "\xe9\xff", "\x00", "." * 5000, "W10.W10.W10"),
    ]
    assert [status_with(token) for token in refused] == [401] * len(refused)
    assert refresh_with(pair["access"]).status_code == 401


def test_the_database_holds_no_refresh_token_that_works(owner, log_in):
    log_in(owner.user)
    assert refresh_with(OutstandingToken.objects.get().token).status_code == 401
