"""Admin sessions end with the user's other credentials."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from tests.accounts.support import admin_log_in_with_code
from tests.support.factories import PASSWORD, StaffFactory

NEW = "another sample phrase"


def test_reinstating_a_member_of_staff_revives_no_session(db, client):
    staff = StaffFactory()
    admin_log_in_with_code(client, staff.email)
    assert client.get("/admin/").status_code == 200
    users.suspend(user=staff, now=timezone.now())
    users.reinstate(user=staff)
    assert client.get("/admin/").status_code == 302
    admin_log_in_with_code(client, staff.email)
    assert client.get("/admin/").status_code == 200


def test_staff_stay_in_when_their_hash_is_upgraded_or_they_change_their_password(db, client):
    staff = StaffFactory()
    User.objects.update(password=PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1))
    admin_log_in_with_code(client, staff.email)
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    client.post("/admin/password_change/", form)
    assert User.objects.get().check_password(NEW)
    assert client.get("/admin/").status_code == 200
