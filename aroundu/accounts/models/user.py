from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from aroundu.accounts import email_addresses
from aroundu.accounts.models.address import Address
from aroundu.accounts.models.skill import Skill
from aroundu.photos.fields import photos_field

NAME_LENGTH = 100
PHONE_LENGTH = 30
BIO_LENGTH = 1000
# From the clock: a restore gives ids out again, and their new holders must share no version.
FIRST_VERSION = models.Func(0, function="version_after", output_field=models.BigIntegerField())


class Role(models.TextChoices):
    CLIENT = "CLIENT"
    WORKER = "WORKER"


# `User.is_worker`, for SQL on a row of `users`.
IS_WORKER = "'WORKER' = ANY (coalesce(chosen_roles, ARRAY[role]))"


class UserManager(BaseUserManager["User"]):
    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        return email_addresses.stored(email or "")

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=self.normalize_email(username))

    def lock(self, pk: int) -> "User":
        """The row as it is now, held until this transaction ends. It may be a closed account."""
        return self.select_for_update(no_key=True).get(pk=pk)

    def lock_named_in(self, token: str) -> "User | None":
        """The open account whose id starts a mailed token. The caller checks the rest."""
        user_id = token.partition(".")[0]
        if not (user_id.isascii() and user_id.isdecimal()):
            return None
        return self.select_for_update(no_key=True).filter(pk=int(user_id), is_active=True).first()

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = User(email=email_addresses.stored(email), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(unique=True)
    # It outlives the account only while a block or a suspension needs it.
    inbox_digest = models.CharField(max_length=32, default="", db_default="", editable=False)
    email_verified_at = models.DateTimeField(null=True, blank=True, editable=False)
    email_notifications = models.BooleanField(default=True, db_default=True)
    # Of their mail and pushes. Blank means the site's default.
    language = models.CharField(max_length=20, blank=True, default="", db_default="")
    name = models.CharField(max_length=NAME_LENGTH)
    phone = models.CharField(max_length=PHONE_LENGTH, blank=True, default="")
    role = models.CharField(max_length=6, choices=Role, default=Role.CLIENT)  # As registered.
    # Null until the user first changes their roles. Read `roles`.
    chosen_roles = ArrayField(models.CharField(max_length=6), null=True, editable=False)
    bio = models.TextField(max_length=BIO_LENGTH, blank=True, default="", db_default="")
    listed = models.BooleanField(
        default=False, db_default=False, help_text="Clients can find them in the list of workers."
    )
    location = models.OneToOneField(
        Address, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    skills = models.ManyToManyField(Skill, blank=True, db_table="worker_skills", related_name="+")
    photos = photos_field()  # One at most.
    is_active = models.BooleanField(default=True, help_text="Off while suspended or deleted.")
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)

    # Triggers raise these, however the change was made. Tokens and caches are tied to them.
    token_version = models.BigIntegerField(db_default=FIRST_VERSION, editable=False)
    profile_version = models.BigIntegerField(db_default=FIRST_VERSION, editable=False)
    skills_version = models.BigIntegerField(db_default=FIRST_VERSION, editable=False)
    # A trigger sets it with their first block, so that others' feeds need not look for any.
    has_blocks = models.BooleanField(default=False, db_default=False, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    class Meta:
        db_table = "users"
        constraints = [
            models.CheckConstraint(name="user_email_is_lower", condition=Q(email=Lower("email"))),
            models.CheckConstraint(name="user_has_a_role", condition=Q(role__in=Role.values)),
            models.CheckConstraint(
                name="user_chose_known_roles",
                condition=Q(chosen_roles__contained_by=Role.values, chosen_roles__len__gt=0)
                | Q(chosen_roles=None),
            ),
        ]
        indexes = [
            models.Index(name="users_by_inbox", fields=["inbox_digest"]),
            models.Index(name="users_inactive", fields=["id"], condition=Q(is_active=False)),
            models.Index(name="users_staff", fields=["id"], condition=Q(is_staff=True)),
        ]

    def __str__(self) -> str:
        return self.email

    def save(self, **options: Any) -> None:
        only = options.get("update_fields")
        if (only is None or "email" in only) and not self.deleted_at:
            self.inbox_digest = email_addresses.inbox_digest(self.email)
            options["update_fields"] = only and [*only, "inbox_digest"]
        super().save(**options)

    def clean(self) -> None:
        self.email = email_addresses.stored(self.email)

    def get_session_auth_hash(self) -> str:
        return super().get_session_auth_hash() + self.version_stamp()

    def version_stamp(self) -> str:
        """Ties an admin session or a reset token to the token version.

        Read afresh, as saving a password raises it.
        """
        return str(User.objects.values_list("token_version", flat=True).get(pk=self.pk))

    @property
    def email_verified(self) -> bool:
        return self.email_verified_at is not None

    @property
    def roles(self) -> list[str]:
        """What they may begin: posting, bidding or both. On a job, their party decides."""
        return self.chosen_roles or [self.role]

    @property
    def is_client(self) -> bool:
        return Role.CLIENT in self.roles

    @property
    def is_worker(self) -> bool:
        return Role.WORKER in self.roles


class KnownAddress(models.Model):
    """A network address where a user has logged in. Only a keyed hash of the two is stored."""

    digest = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(User, models.CASCADE, related_name="known_addresses")
    used_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "known_addresses"

    def __str__(self) -> str:
        return f"Address of user {self.user_id}"
