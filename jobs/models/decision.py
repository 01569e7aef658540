from datetime import datetime
from typing import Self

from django.db import models
from django.db.models import Q

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.languages import t_lazy
from aroundu.photos.fields import photos_field
from jobs import limits


class DecisionKind(models.TextChoices):
    """What a decision is about. That of an account is a suspension."""

    JOB = "JOB"
    BID = "BID"
    MESSAGE = "MESSAGE"
    REVIEW = "REVIEW"
    PHOTO = "PHOTO"
    PROFILE = "PROFILE"
    ACCOUNT = "ACCOUNT"


# These can be written afresh, and so taken down again.
REWRITABLE = ("BID", "PROFILE")


class Ground(models.TextChoices):
    SCAM = "SCAM", t_lazy("A scam or fraud")
    ILLEGAL = "ILLEGAL", t_lazy("Against the law")
    ABUSE = "ABUSE", t_lazy("Threats, hate or harassment")
    SEXUAL = "SEXUAL", t_lazy("Sexual content")
    PRIVACY = "PRIVACY", t_lazy("Someone's private details")
    SPAM = "SPAM", t_lazy("Spam or advertising")
    TERMS = "TERMS", t_lazy("Against the site's terms")


class AppealOutcome(models.TextChoices):
    UPHELD = "UPHELD"  # The appellant was right, and the decision is undone.
    REJECTED = "REJECTED"


class DecisionQuerySet(models.QuerySet["Decision"]):
    def in_force(self) -> Self:
        return self.filter(undone_at=None)

    def made(self) -> Self:
        """Those that staff made, and of which their subject was told."""
        return self.filter(is_hold=False)

    def open_holds(self) -> Self:
        return self.filter(is_hold=True)

    def open_appeals(self) -> Self:
        return self.filter(appealed_at__isnull=False, appeal_outcome="")

    def forget_words(self) -> None:
        """Those of an erased account keep only their ground and dates."""
        words = dict.fromkeys(["sentence", "quote", "appeal_text", "appeal_answer"], "")
        self.update(photos=None, kept={}, **words)


class Decision(models.Model):
    """Staff took something down or suspended someone. It outlives what it is about.

    A hold is one that staff have yet to make: refusing the job makes it, and releasing deletes it.
    """

    kind = models.CharField(max_length=7, choices=DecisionKind)
    target_id = models.BigIntegerField()
    job_id = models.BigIntegerField(null=True, blank=True)
    subject = models.ForeignKey(User, models.PROTECT, related_name="decisions")
    is_hold = models.BooleanField(default=False)
    # A hold has none, nor has a suspension that was made by SQL or by an earlier release.
    ground = models.CharField(max_length=7, choices=Ground, blank=True)
    sentence = models.TextField(
        max_length=limits.DECISION_LENGTH,
        blank=True,
        help_text="Staff's words to its subject. Of a hold, what matched, which only staff see.",
    )
    decided_by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)
    mailed_at = models.DateTimeField("notice mailed at", null=True, blank=True)

    quote = models.TextField(blank=True, help_text="The text that was taken down.")
    photos = photos_field()
    kept = models.JSONField(default=dict, editable=False, help_text="What undoing it puts back.")

    appeal_text = models.TextField(max_length=limits.DECISION_LENGTH, blank=True)
    appealed_at = models.DateTimeField(null=True, blank=True)
    appeal_outcome = models.CharField(max_length=8, choices=AppealOutcome, blank=True)
    appeal_answer = models.TextField(max_length=limits.DECISION_LENGTH, blank=True)
    appeal_decided_by = models.ForeignKey(
        User, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    appeal_decided_at = models.DateTimeField(null=True, blank=True)

    undone_by = models.ForeignKey(
        User, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    undone_at = models.DateTimeField(null=True, blank=True)

    objects = DecisionQuerySet.as_manager()

    class Meta:
        db_table = "decisions"
        default_permissions = ("view", "change")
        indexes = [
            models.Index(name="decisions_of_target", fields=["kind", "target_id"]),
            models.Index(name="decisions_holds", fields=["id"], condition=Q(is_hold=True)),
            models.Index(
                name="decisions_appealed",
                fields=["appealed_at"],
                condition=Q(appealed_at__isnull=False, appeal_outcome=""),
            ),
        ]
        constraints = [
            models.CheckConstraint(name="decision_kind", condition=Q(kind__in=DecisionKind.values)),
            models.UniqueConstraint(
                name="one_decision_in_force",
                fields=["kind", "target_id"],
                condition=Q(undone_at=None) & ~Q(kind__in=REWRITABLE),
            ),
        ]

    def __str__(self) -> str:
        return f"Decision {self.pk} on {self.kind.lower()} {self.target_id}"

    @property
    def has_open_appeal(self) -> bool:
        return bool(self.appealed_at and not self.appeal_outcome)

    def answer_appeal(self, outcome: str, answer: str, staff: User, now: datetime) -> None:
        self.appeal_outcome, self.appeal_answer = outcome, answer
        self.appeal_decided_by, self.appeal_decided_at = staff, now
