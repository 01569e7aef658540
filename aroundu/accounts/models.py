from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from aroundu.core.text import fold_case, lower_case

SKILL_NAME_LENGTH = 50
ADDRESS_LENGTH = 300
CITY_LENGTH = 100
NAME_LENGTH = 100
PHONE_LENGTH = 30
# From the clock: a restore gives ids out again, and their new holders must share no version.
FIRST_VERSION = models.Func(0, function="version_after", output_field=models.BigIntegerField())
# Release 0.1 counted token versions from 0. Those from the clock are far above this.
_COUNTED_VERSIONS = 10**12


class Address(models.Model):
    latitude = models.FloatField()
    longitude = models.FloatField()
    address = models.CharField("street address", max_length=ADDRESS_LENGTH, blank=True, default="")
    city = models.CharField(max_length=CITY_LENGTH, blank=True, default="")

    class Meta:
        db_table = "addresses"
        verbose_name_plural = "addresses"
        constraints = [
            models.CheckConstraint(
                name="address_is_on_earth",
                condition=Q(latitude__range=(-90, 90), longitude__range=(-180, 180)),
            )
        ]

    def __str__(self) -> str:
        return f"{self.city} ({self.latitude:.5f}, {self.longitude:.5f})".strip()

    @property
    def point(self) -> Point:
        return Point(self.latitude, self.longitude)


def normalise_skill_name(name: str) -> str:
    return lower_case(" ".join(name.split()))


# The id of the skill that `typed.name` means, or null. The lock keeps it from being merged or
# removed until the transaction that is about to use it has ended.
SKILL_MEANT = """(
    SELECT coalesce(merged_into_id, id) FROM skills WHERE key = fold_case(typed.name)
    ORDER BY merged_into_id IS NOT NULL, is_leaving LIMIT 1 FOR KEY SHARE)"""
_SKILLS_MEANT = f"SELECT typed.name, {SKILL_MEANT} FROM unnest(%s::text[]) typed (name)"
SKILL_IN_USE = Q(merged_into=None, is_leaving=False)


class SkillManager(models.Manager["Skill"]):
    def named(self, names: Iterable[str], *, for_worker: "User | None" = None) -> list["Skill"]:
        """The skills with these names, making those that are new.

        Those made for a worker's profile are private. Any other use makes a skill public.
        """
        # Sorted, so that two callers who make the same skills cannot deadlock.
        wanted = sorted(map(normalise_skill_name, names), key=fold_case)
        while None in (meant := dict(sql.planned(_SKILLS_MEANT, [wanted]))).values():
            new = [
                Skill(name=name, is_private=bool(for_worker), coined_by=for_worker)
                for name in wanted
                if meant[name] is None
            ]
            self.bulk_create(new, ignore_conflicts=True)
        skills = self.filter(pk__in=meant.values())
        if not for_worker and any(skill.is_private for skill in skills):
            skills.filter(is_private=True).update(is_private=False)
            return list(skills.all())
        return list(skills)


class Skill(models.Model):
    name = models.CharField(max_length=SKILL_NAME_LENGTH, unique=True)
    key = models.GeneratedField(
        expression=models.Func("name", function="fold_case"),
        output_field=models.TextField(),
        db_persist=True,
        db_index=True,
    )
    is_private = models.BooleanField(
        "private",
        default=False,
        db_default=False,
        help_text="Not offered to others until a job names it, or while only one worker has it.",
    )
    coined_by = models.ForeignKey(
        "User", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    # A merged skill's row stays, so that its id and its name go on meaning the skill that was kept.
    merged_into = models.ForeignKey(
        "self", models.CASCADE, null=True, editable=False, related_name="aliases"
    )
    # Merged or removed, and perhaps still on some jobs, profiles or saved searches.
    is_leaving = models.BooleanField(default=False, db_default=False, editable=False)

    objects: ClassVar[SkillManager] = SkillManager()

    class Meta:
        db_table = "skills"
        constraints = [
            models.CheckConstraint(name="skill_has_a_name", condition=~Q(name="")),
            models.UniqueConstraint(
                name="one_skill_in_any_case", fields=["key"], condition=SKILL_IN_USE
            ),
        ]
        indexes = [models.Index(name="skills_leaving", fields=["id"], condition=Q(is_leaving=True))]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name = normalise_skill_name(self.name)

    @property
    def is_in_use(self) -> bool:
        return not (self.merged_into_id or self.is_leaving)


class Role(models.TextChoices):
    CLIENT = "CLIENT"
    WORKER = "WORKER"


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=(username or "").strip().lower())

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = User(email=email.strip().lower(), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    phone = models.CharField(max_length=PHONE_LENGTH, blank=True, default="")
    role = models.CharField(max_length=6, choices=Role, default=Role.CLIENT)
    location = models.OneToOneField(
        Address, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    skills = models.ManyToManyField(Skill, blank=True, db_table="worker_skills", related_name="+")
    is_active = models.BooleanField(default=True, help_text="Off while suspended or deleted.")
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)

    # Triggers raise these, however the change was made. Tokens and caches are tied to them.
    token_version = models.BigIntegerField(db_default=FIRST_VERSION, editable=False)
    profile_version = models.BigIntegerField(db_default=FIRST_VERSION, editable=False)
    skills_version = models.BigIntegerField(db_default=FIRST_VERSION, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    class Meta:
        db_table = "users"
        constraints = [
            models.CheckConstraint(name="user_email_is_lower", condition=Q(email=Lower("email"))),
            models.CheckConstraint(name="user_has_a_role", condition=Q(role__in=Role.values)),
        ]
        indexes = [
            models.Index(name="users_inactive", fields=["id"], condition=Q(is_active=False)),
            models.Index(name="users_staff", fields=["id"], condition=Q(is_staff=True)),
        ]

    def __str__(self) -> str:
        return self.email

    def clean(self) -> None:
        self.email = self.email.strip().lower()

    def get_session_auth_hash(self) -> str:
        return super().get_session_auth_hash() + self.version_stamp()

    def version_stamp(self) -> str:
        """Ties an admin session or a reset token to the token version.

        Read afresh, as saving a password raises it. Empty until it is first taken from the clock,
        so that those which release 0.1 issued work until then.
        """
        version = User.objects.values_list("token_version", flat=True).get(pk=self.pk)
        return str(version) if version > _COUNTED_VERSIONS else ""

    @property
    def is_client(self) -> bool:
        return self.role == Role.CLIENT

    @property
    def is_worker(self) -> bool:
        return self.role == Role.WORKER


class KnownAddress(models.Model):
    """A network address where a user has logged in. Only a keyed hash of the two is stored."""

    digest = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(User, models.CASCADE, related_name="known_addresses")
    used_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "known_addresses"

    def __str__(self) -> str:
        return f"Address of user {self.user_id}"
