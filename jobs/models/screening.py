from django.contrib.postgres.fields import ArrayField
from django.db import models

from jobs import limits
from jobs.models.job import Job

# Changes with the list, however it is edited or restored, and is null while that is empty.
RULES_VERSION = "(SELECT sum(hashtextextended(text, is_pattern::int))::text FROM screening_rules)"


class ScreeningRule(models.Model):
    """Words or a pattern that hold a job for review."""

    text = models.CharField("words or pattern", max_length=limits.SCREENING_RULE_LENGTH)
    is_pattern = models.BooleanField(
        "it is a pattern", default=False, help_text="A regular expression, in RE2's syntax."
    )
    note = models.CharField(max_length=200, blank=True, help_text="Why, for your colleagues.")

    class Meta:
        db_table = "screening_rules"
        constraints = [
            models.UniqueConstraint(
                name="screening_rule_once",
                fields=["text", "is_pattern"],
                violation_error_message="The list already has this rule.",
            )
        ]

    def __str__(self) -> str:
        return self.text


class HeldWords(models.Model):
    """What a job has been held for. It takes an edit only once staff have let that pass."""

    # PostgreSQL deletes the row with its job, at no further round trip.
    job = models.OneToOneField(
        Job, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    # Keyed digests, as the words may be a phone number, and the job outlives its client's account.
    digests = ArrayField(models.CharField(max_length=16))

    class Meta:
        db_table = "held_words"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Held words of job {self.job_id}"
