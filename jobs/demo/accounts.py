"""The sample client, worker and staff user."""

from typing import NamedTuple

from django.utils.crypto import salted_hmac

from aroundu.accounts.models import Address, Role, Skill, User
from aroundu.core.errors import Conflict
from jobs.demo import city

CLIENT_EMAIL = "sample-client@example.com"
WORKER_EMAIL = "sample-worker@example.com"
STAFF_EMAIL = "sample-staff@example.com"
PUBLIC_PASSWORD = "around-the-corner"
WORKER_SKILLS = ("plumbing", "handyman", "furniture assembly")


class SampleUsers(NamedTuple):
    client: User
    worker: User
    staff: User


def staff_password() -> str:
    """Different on every installation, and the same on every run."""
    return salted_hmac("sample-staff-password", STAFF_EMAIL, algorithm="sha256").hexdigest()[:20]


def is_loaded() -> bool:
    """Anyone can register the other two addresses, but nobody can register as staff."""
    return User.objects.filter(email=STAFF_EMAIL, is_staff=True).exists()


def sample_logins() -> list[dict[str, str]]:
    """The logins that any visitor may be shown; none unless the demo is loaded."""
    if not is_loaded():
        return []
    samples = User.objects.filter(email__in=[CLIENT_EMAIL, WORKER_EMAIL])
    suspended = set(samples.filter(is_active=False).values_list("email", flat=True))
    return [
        {"email": email, "password": PUBLIC_PASSWORD, "role": role.value}
        for email, role in ((CLIENT_EMAIL, Role.CLIENT), (WORKER_EMAIL, Role.WORKER))
        if email not in suspended
    ]


def ensure_users() -> SampleUsers:
    """Make the accounts, or put back their printed passwords. What staff decided stands."""
    taken = User.objects.filter(email__in=[CLIENT_EMAIL, WORKER_EMAIL, STAFF_EMAIL]).first()
    if taken and not is_loaded():
        raise Conflict(
            "email_taken", f"The demo needs {taken.email}, which belongs to another account."
        )
    client = _ensure(CLIENT_EMAIL, PUBLIC_PASSWORD, "Sample Client", Role.CLIENT)
    worker = _ensure(WORKER_EMAIL, PUBLIC_PASSWORD, "Sample Worker", Role.WORKER)
    staff = _ensure(STAFF_EMAIL, staff_password(), "Sample Staff", Role.CLIENT, staff=True)
    if worker.location is None:
        latitude, longitude = city.CENTRE
        worker.location = Address.objects.create(
            latitude=latitude, longitude=longitude, city=city.CITY
        )
        worker.save(update_fields=["location"])
    if not worker.skills.exists():
        worker.skills.set(Skill.objects.named(WORKER_SKILLS))
    return SampleUsers(client, worker, staff)


def _ensure(email: str, password: str, name: str, role: Role, *, staff: bool = False) -> User:
    user = User.objects.filter(email=email).first() or User(
        email=email, name=name, is_staff=staff, is_superuser=staff
    )
    if not user.is_active:
        return user
    # Setting the same password again would end the tokens that an earlier run printed.
    if not (user.pk and user.check_password(password)):
        user.set_password(password)
    user.role = role
    if role not in user.roles:
        user.chosen_roles = Role.values
    if not staff:
        # Its password is public.
        user.is_staff = user.is_superuser = False
    user.save()
    # A trigger may have raised the token version.
    user.refresh_from_db()
    return user
