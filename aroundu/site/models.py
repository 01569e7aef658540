import secrets
from typing import Any

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models, transaction
from django.utils import timezone

from aroundu.core import brand

NAME_LENGTH = 40


class Site(models.Model):
    """One row. `aroundu.core.brand` reads it."""

    name = models.CharField(max_length=NAME_LENGTH, default=brand.DEFAULT_NAME)
    color = models.CharField(
        "colour",
        max_length=7,
        default=brand.DEFAULT_COLOR,
        validators=[RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Write it like #0b6b5c.")],
    )
    support_email = models.EmailField("support address", blank=True)
    logo = models.BinaryField(null=True)  # A PNG of our own encoding.
    # Drawn anew at each edit of the site or its texts, so that no restore can repeat one.
    version = models.BigIntegerField(default=0, editable=False)

    class Meta:
        db_table = "site"
        default_permissions = ["change", "view"]
        constraints = [models.CheckConstraint(condition=models.Q(pk=1), name="one_site")]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        with transaction.atomic():
            super().save(**options)
            mark_edited()


class Text(models.Model):
    class Kind(models.TextChoices):
        WELCOME = "welcome", "Welcome"
        ABOUT = "about", "About or imprint"
        TERMS = "terms", "Terms"
        PRIVACY = "privacy", "Privacy notice"

    kind = models.CharField(max_length=7, choices=Kind)
    # Only the terms go beyond 1.
    version = models.PositiveIntegerField(default=1, editable=False)
    language = models.CharField(max_length=35)
    body = models.TextField("text")  # Markdown.
    published_at = models.DateTimeField(default=timezone.now, editable=False)
    edited_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        db_table = "site_texts"
        constraints = [
            models.UniqueConstraint(fields=["kind", "version", "language"], name="one_site_text")
        ]

    def __str__(self) -> str:
        label = self.get_kind_display()
        version = f", version {self.version}" if self.kind == self.Kind.TERMS else ""
        return f"{label}{version} ({self.language})"

    def save(self, **options: Any) -> None:
        with transaction.atomic():
            super().save(**options)
            mark_edited()

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with transaction.atomic():
            mark_edited()
            return super().delete(*args, **options)


class Acceptance(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="acceptances", db_index=False
    )
    version = models.PositiveIntegerField("version of the terms")
    accepted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "terms_acceptances"
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(fields=["user", "version"], name="one_acceptance")]
        indexes = [models.Index(fields=["version", "id"], name="acceptances_of_a_version")]

    def __str__(self) -> str:
        return f"Version {self.version}, accepted by user {self.user_id}"


def mark_edited() -> None:
    Site.objects.update(version=secrets.randbits(48))
    transaction.on_commit(brand.expire)
