"""An account's life: registering, editing, suspending and deleting."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from aroundu.accounts import email_addresses
from aroundu.accounts.models import Address, Authenticator, Role, Skill, User
from aroundu.accounts.services import emails, guessing, inboxes, names, skills
from aroundu.accounts.services.passwords import check_strength
from aroundu.core import languages, rate_limits
from aroundu.core.admin import log
from aroundu.core.errors import Conflict, Invalid, Unauthenticated
from aroundu.core.files.problems import quoted
from aroundu.core.languages import for_staff, in_default, t, t_lazy
from aroundu.core.postgres import sql
from aroundu.photos import uploads
from aroundu.site.models import Acceptance

# What higher layers must do, in the same transaction, when an account is suspended or deleted.
# Each is called with `user` and `now`, and may raise a refusal.
on_suspend: list[Callable[..., None]] = []
on_delete: list[Callable[..., None]] = []
# Each is called with `user` and `role` before that role is dropped, and may raise a refusal.
before_dropping_role: list[Callable[..., None]] = []

_PLAIN_FIELDS = ("name", "phone", "bio", "listed", "email_notifications", "language")
HOLD_ACCOUNT = "SELECT is_active, chosen_roles FROM users WHERE id = %(user)s::bigint FOR SHARE"


def register(
    *, email: str, password: str, name: str, role: str, phone: str = "", address: str = ""
) -> User:
    check_strength(password, attr="password")
    names.require_not_the_sites(name)
    try:
        with transaction.atomic():
            # In the transaction, so that an attempt that is refused is not counted.
            rate_limits.spend("registrations", address)
            inboxes.require_room(email, attr="email")
            user = User.objects.create_user(
                email, password, name=name, role=role, phone=phone, language=languages.current()
            )
            emails.welcome(user=user, now=timezone.now())
            guessing.remember_address(user=user, address=address)
    except IntegrityError:
        raise emails.email_taken("email") from None
    return user


@transaction.atomic
def update_profile(*, user: User, changes: dict[str, Any]) -> None:
    user = lock_open_account(user)
    if changes.get("name", user.name) != user.name:
        names.require_not_the_sites(changes["name"])
    if "roles" in changes:
        _choose_roles(user, changes["roles"])
    for name in ("location", "skills", "listed"):
        if changes.get(name) and not user.is_worker:
            raise Invalid(
                "workers_only", t("Only a worker's profile has {field}.", field=name), name
            )
    for name in changes.keys() & _PLAIN_FIELDS:
        setattr(user, name, changes[name])
    user.listed = user.listed and user.is_worker
    if "location" in changes:
        _move(user, changes["location"])
    if "photo_id" in changes:
        chosen = [changes["photo_id"]] if changes["photo_id"] else []
        user.photos = uploads.choose(owner_id=user.pk, photo_ids=chosen, attr="photoId")
    user.save(update_fields=[*_PLAIN_FIELDS, "chosen_roles", "location", "photos"])
    if "skills" in changes:
        user.skills.set(Skill.objects.named(changes["skills"], for_worker=user))


@transaction.atomic
def suspend(*, user: User, now: datetime) -> None:
    user = User.objects.lock(user.pk)
    user.is_active = False
    user.save(update_fields=["is_active"])
    for consequence in on_suspend:
        consequence(user=user, now=now)


@transaction.atomic
def reinstate(*, user: User) -> None:
    user = User.objects.lock(user.pk)
    if user.deleted_at:
        raise Conflict("account_deleted", for_staff("A deleted account cannot be reinstated."))
    user.is_active = True
    user.save(update_fields=["is_active"])


@transaction.atomic
def delete_account(*, user: User, now: datetime, by_mailed_link: bool = False) -> None:
    """Remove everything personal. The row stays, for the other party's history to point at."""
    user = User.objects.lock(user.pk)
    if by_mailed_link:
        user.email_verified_at = now
    user.inbox_digest = ""  # A consequence may put it back.
    for consequence in on_delete:
        consequence(user=user, now=now)
    _move(user, None)
    user.email = f"deleted-{user.pk}-{now.timestamp():.6f}@deleted.invalid"
    user.bio, user.listed = "", False
    user.name = in_default(t_lazy("Deleted user"))
    user.phone = user.language = ""
    user.photos = None
    user.is_active = user.is_staff = user.is_superuser = False
    user.deleted_at = now
    user.last_login = None
    # While a digest is kept, so is whether its inbox was shown to be theirs.
    user.email_verified_at = now if user.inbox_digest and user.email_verified else None
    user.set_unusable_password()
    user.save()
    skills.forget_worker(user=user)
    emails.forget_user(user=user)
    uploads.forget_user(user=user)
    user.outstandingtoken_set.all().delete()
    user.known_addresses.all().delete()
    Authenticator.objects.filter(user=user).delete()
    Acceptance.objects.filter(user=user).delete()
    user.groups.clear()
    user.user_permissions.clear()
    log.erase_names(User, [user.pk])


def active_client(email: str) -> User:
    """The client whom an operator names."""
    address = email_addresses.stored(email)
    user = User.objects.filter(email=address).first() if address.isprintable() else None
    if user is None:
        raise Invalid(
            "unknown_client", for_staff(f"No account has the email {quoted(email)}."), "client"
        )
    if not user.is_client:
        raise Invalid(
            "not_a_client", for_staff(f"{user.email} is a worker; only clients own jobs."), "client"
        )
    if not user.is_active:
        raise Invalid("inactive_client", for_staff(f"{user.email} is suspended."), "client")
    return user


def lock_open_account(user: User) -> User:
    """The user's row, for this transaction alone, unless it has been closed since signing in."""
    user = User.objects.lock(user.pk)
    if not user.is_active:
        raise account_closed()
    return user


def hold_account_open(user: User) -> None:
    """The same, but shared with the user's other requests."""
    note_held(user, sql.planned(HOLD_ACCOUNT, {"user": user.pk}))


def note_held(user: User, rows: list[Any]) -> None:
    """Takes the answer to `HOLD_ACCOUNT`. The user's roles may have changed since signing in."""
    if not (rows and rows[0][0]):
        raise account_closed()
    user.chosen_roles = rows[0][1]


def account_closed() -> Unauthenticated:
    return Unauthenticated("token_not_valid", t("This account is closed."))


def _choose_roles(user: User, roles: list[str]) -> None:
    for role in set(user.roles) - set(roles):
        for check in before_dropping_role:
            check(user=user, role=role)
    user.chosen_roles = [role for role in Role.values if role in roles]


def _move(user: User, location: dict[str, Any] | None) -> None:
    if location and user.location_id:
        Address(pk=user.location_id, **location).save(force_update=True)
    elif location:
        user.location = Address.objects.create(**location)
    elif user.location:
        user.location.delete()
        user.location = None
