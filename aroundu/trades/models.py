from typing import TypedDict

from django.core.validators import RegexValidator
from django.db import models

SLUG_LENGTH = 50


class Edit(TypedDict, total=False):
    """How a trade's wording in one language differs from the shipped one."""

    label: str
    added: list[str]
    removed: list[str]


class Trade(models.Model):
    """Shipped words stay in their files, so an upgrade changes them and keeps the edits."""

    slug = models.CharField(
        primary_key=True,
        max_length=SLUG_LENGTH,
        validators=[
            RegexValidator(
                r"\A[a-z0-9]+(-[a-z0-9]+)*\Z", "Use a to z and digits, with hyphens between words."
            )
        ],
        help_text="Its name in the API, such as “dog-walking”. It cannot be changed later.",
    )
    is_hidden = models.BooleanField(
        "hidden",
        default=False,
        help_text="A hidden trade is not listed, has no skills, and its words mean nothing.",
    )
    # An Edit for each language that has one.
    edits = models.JSONField(default=dict, editable=False)

    class Meta:
        db_table = "trades"

    def __str__(self) -> str:
        return self.slug


class VocabularyVersion(models.Model):
    """One row. Its number changes with each edit, and is 0 until the first."""

    number = models.BigIntegerField(default=0)

    class Meta:
        db_table = "vocabulary_version"

    def __str__(self) -> str:
        return str(self.number)
