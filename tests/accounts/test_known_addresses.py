"""Someone who keeps guessing a password does not keep its owner out."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.db.models.functions import Now

from aroundu.accounts import tasks
from aroundu.accounts.models import KnownAddress, User
from aroundu.core.models import RateCounter
from tests.accounts.support import admin_log_in, admin_log_in_with_code
from tests.support.api import Caller, ok
from tests.support.factories import PASSWORD, StaffFactory

HOME, CAFE, NOWHERE = "198.51.100.1", "198.51.100.2", "198.51.100.3"
NEW = "another sample phrase"


@pytest.fixture(autouse=True)
def small_limit(settings, db):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "login": 3}


def attempt(user, address, password=PASSWORD):
    body = {"email": user.email, "password": password}
    return Caller().post("/auth/token", body, REMOTE_ADDR=address).status_code


def guess_until_refused(user):
    RateCounter.objects.update(resets_at=Now())
    assert [attempt(user, f"192.0.2.{n}", "wrong") for n in range(4)] == [401] * 3 + [429]


def test_the_owner_gets_in_from_an_address_that_they_have_used(owner, worker):
    assert attempt(owner.user, HOME) == attempt(worker.user, NOWHERE) == 200
    guess_until_refused(owner.user)
    assert attempt(owner.user, HOME) == 200
    assert attempt(owner.user, NOWHERE) == attempt(owner.user, "192.0.2.0") == 429
    change = {"oldPassword": PASSWORD, "newPassword": NEW}
    ok(owner.post("/auth/password/change", change, REMOTE_ADDR=HOME), 204)


def test_guessing_from_a_known_address_is_bounded_and_shuts_only_that_address(owner):
    assert attempt(owner.user, HOME) == attempt(owner.user, CAFE) == 200
    assert [attempt(owner.user, CAFE, "wrong") for _ in range(4)] == [401] * 3 + [429]
    assert attempt(owner.user, HOME) == attempt(owner.user, NOWHERE) == 200


def test_the_address_that_registered_is_known(anonymous):
    body = {"email": "new@example.com", "password": PASSWORD, "name": "Sample", "role": "WORKER"}
    ok(anonymous.post("/auth/register", body, REMOTE_ADDR=HOME), 201)
    guess_until_refused(User.objects.get())
    assert attempt(User.objects.get(), HOME) == 200


def test_staff_get_into_the_admin_and_change_their_password(client):
    staff = StaffFactory()
    admin_log_in(client, staff.email, REMOTE_ADDR=HOME)
    client.logout()
    guess_until_refused(staff)
    assert admin_log_in(client, staff.email, REMOTE_ADDR=NOWHERE).status_code == 429
    admin_log_in_with_code(client, staff.email, REMOTE_ADDR=HOME)
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    client.post("/admin/password_change/", form, REMOTE_ADDR=HOME)
    assert User.objects.get().check_password(NEW)


def test_only_the_ten_addresses_used_last_are_kept(owner):
    for address in [HOME, CAFE, *(f"203.0.113.{n}" for n in range(8)), HOME, NOWHERE]:
        RateCounter.objects.all().delete()
        assert attempt(owner.user, address) == 200
    assert KnownAddress.objects.count() == 10
    guess_until_refused(owner.user)
    assert [attempt(owner.user, address) for address in (HOME, CAFE, NOWHERE)] == [200, 429, 200]


def test_an_address_is_forgotten_after_ninety_days(owner):
    attempt(owner.user, HOME)
    KnownAddress.objects.update(used_at=F("used_at") - timedelta(days=90))
    attempt(owner.user, CAFE)
    guess_until_refused(owner.user)
    assert attempt(owner.user, HOME) == 429
    tasks.prune()
    assert KnownAddress.objects.count() == 1


def test_addresses_link_no_two_accounts_and_go_with_the_account(owner, worker):
    assert attempt(owner.user, HOME) == attempt(worker.user, HOME) == 200
    assert HOME not in str(list(KnownAddress.objects.values()))
    assert len({known.digest for known in KnownAddress.objects.all()}) == 2
    ok(owner.delete("/me"), 204)
    assert KnownAddress.objects.get().user == worker.user
