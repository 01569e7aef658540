"""Admin sessions and reset tokens end with the user's other credentials."""

from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.tokens import default_token_generator
from django.db import connection
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from tests.accounts.support import admin_log_in
from tests.support.api import ok
from tests.support.factories import PASSWORD, StaffFactory

NEW = "another sample phrase"


def as_the_first_release_left(user, **fields):
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")
        User.objects.filter(pk=user.pk).update(token_version=1, **fields)
        cursor.execute("RESET session_replication_role")
    return User.objects.get(pk=user.pk)


def open_session_of_the_first_release(client, user):
    client.force_login(user)
    session = client.session
    session[HASH_SESSION_KEY] = AbstractBaseUser.get_session_auth_hash(user)
    session.save()


def test_reinstating_a_member_of_staff_revives_no_session(db, client):
    staff = StaffFactory()
    admin_log_in(client, staff.email)
    assert client.get("/admin/").status_code == 200
    users.suspend(user=staff, now=timezone.now())
    users.reinstate(user=staff)
    assert client.get("/admin/").status_code == 302
    admin_log_in(client, staff.email)
    assert client.get("/admin/").status_code == 200


def test_a_session_of_the_first_release_works_unless_its_user_was_suspended(db, client):
    staff = as_the_first_release_left(StaffFactory())
    open_session_of_the_first_release(client, staff)
    assert client.get("/admin/").status_code == 200
    as_the_first_release_left(staff, is_active=False)
    users.reinstate(user=staff)
    assert client.get("/admin/").status_code == 302


def test_staff_stay_in_when_their_hash_is_upgraded_or_they_change_their_password(db, client):
    staff = StaffFactory()
    User.objects.update(password=PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1))
    admin_log_in(client, staff.email)
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    client.post("/admin/password_change/", form)
    assert User.objects.get().check_password(NEW)
    assert client.get("/admin/").status_code == 200


def test_a_reset_token_of_the_first_release_works(owner, anonymous):
    user = as_the_first_release_left(owner.user)
    token = f"{user.pk}.{default_token_generator.make_token(user)}"
    ok(anonymous.post("/auth/password/confirm", {"token": token, "newPassword": NEW}), 204)
