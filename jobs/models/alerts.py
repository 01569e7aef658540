from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GistIndex
from django.db import models
from django.db.models import Exists, F, Func, OuterRef, Q
from django.db.models.functions import Cos, Radians, Sin

from aroundu.accounts.models import Skill, User
from aroundu.accounts.skills import current_ids, visible_to
from aroundu.core import clock
from aroundu.core.geometry import EARTH_RADIUS_KM
from jobs import limits
from jobs.models.choices import Visibility
from jobs.models.feed import CubeField
from jobs.models.job import Job

MAX_RADIUS_KM = 500


def _box_around_circle() -> Func:
    """A box in three dimensions, which needs no special case at a pole or the antimeridian."""
    # The full turn and the spare metre also keep a value like 1e-320 from raising an underflow.
    latitude, longitude = Radians(F("latitude") + 360.0), Radians(F("longitude") + 360.0)
    half_side = (F("radius") + 0.001) / EARTH_RADIUS_KM
    centre = Func(
        Cos(latitude) * Cos(longitude),
        Cos(latitude) * Sin(longitude),
        Sin(latitude),
        template="cube(ARRAY[%(expressions)s])",
        output_field=CubeField(),
    )
    return Func(centre, half_side, 3, function="cube_enlarge", output_field=CubeField())


class SavedSearch(models.Model):
    worker = models.ForeignKey(User, models.CASCADE, related_name="saved_searches")
    latitude = models.FloatField()
    longitude = models.FloatField()
    radius = models.FloatField(help_text="Kilometres, edge included.")
    skill_ids = ArrayField(
        models.BigIntegerField(), default=list, blank=True, help_text="Empty for any skill."
    )
    trades = ArrayField(
        models.TextField(), default=list, db_default=[], blank=True, help_text="Empty for any."
    )
    search = models.CharField(
        max_length=limits.SEARCH_LENGTH, blank=True, default="", db_default=""
    )
    name = models.CharField(
        max_length=limits.SEARCH_NAME_LENGTH, blank=True, default="", db_default=""
    )
    reach = models.GeneratedField(
        expression=_box_around_circle(), output_field=CubeField(), db_persist=True
    )
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)

    class Meta:
        db_table = "saved_searches"
        verbose_name_plural = "saved searches"
        indexes = [GistIndex(name="saved_searches_by_reach", fields=["reach"])]
        constraints = [
            models.CheckConstraint(
                name="saved_search_is_on_earth",
                condition=Q(
                    latitude__range=(-90, 90),
                    longitude__range=(-180, 180),
                    radius__range=(0, MAX_RADIUS_KM),
                ),
            )
        ]

    def __str__(self) -> str:
        return f"{self.radius:g} km around ({self.latitude:.5f}, {self.longitude:.5f})"

    @property
    def skills(self) -> models.QuerySet[Skill]:
        meant = current_ids(self.skill_ids).values()
        visible = visible_to(self.worker_id).filter(pk__in=meant)
        return visible.exclude(_is_only_on_private_jobs()).order_by("pk")


def _is_only_on_private_jobs() -> Q:
    """Such a skill's name is those jobs' text, which trying ids must not give away."""
    on_jobs = Job.skills.through.objects.filter(skill=OuterRef("pk"))
    on_public_jobs = on_jobs.filter(job__visibility=Visibility.PUBLIC)
    on_profiles = User.skills.through.objects.filter(skill=OuterRef("pk"))
    return Q(Exists(on_jobs), ~Exists(on_public_jobs), ~Exists(on_profiles), is_curated=False)


class NotificationKind(models.TextChoices):
    JOB_NEARBY = "JOB_NEARBY"
    JOB_INVITATION = "JOB_INVITATION"
    BID_PLACED = "BID_PLACED"
    BID_UPDATED = "BID_UPDATED"
    BID_WITHDRAWN = "BID_WITHDRAWN"
    BID_ACCEPTED = "BID_ACCEPTED"
    BID_REJECTED = "BID_REJECTED"
    JOB_CONFIRMED = "JOB_CONFIRMED"
    JOB_DECLINED = "JOB_DECLINED"
    HANDSHAKE_TIMED_OUT = "HANDSHAKE_TIMED_OUT"
    JOB_STARTED = "JOB_STARTED"
    JOB_COMPLETED = "JOB_COMPLETED"
    JOB_CANCELLED = "JOB_CANCELLED"
    JOB_REOPENED = "JOB_REOPENED"
    JOB_EXPIRED = "JOB_EXPIRED"
    BID_UNACCEPTED = "BID_UNACCEPTED"
    JOB_CHANGED = "JOB_CHANGED"
    JOB_FINISHED = "JOB_FINISHED"
    JOB_DISPUTED = "JOB_DISPUTED"
    JOB_REMINDER = "JOB_REMINDER"
    JOB_STALLED = "JOB_STALLED"
    JOB_RESUMED = "JOB_RESUMED"
    PAYMENT_DUE = "PAYMENT_DUE"
    JOB_PAID = "JOB_PAID"
    TIP_RECEIVED = "TIP_RECEIVED"
    PAYMENT_REFUNDED = "PAYMENT_REFUNDED"
    PAID_OUT = "PAID_OUT"
    PAYOUT_FAILED = "PAYOUT_FAILED"
    WEBHOOK_DISABLED = "WEBHOOK_DISABLED"
    REVIEW_RECEIVED = "REVIEW_RECEIVED"
    WORKER_LEFT = "WORKER_LEFT"
    CHANGE_PROPOSED = "CHANGE_PROPOSED"
    CHANGE_ACCEPTED = "CHANGE_ACCEPTED"
    CHANGE_DECLINED = "CHANGE_DECLINED"
    CHANGE_WITHDRAWN = "CHANGE_WITHDRAWN"
    NO_SHOW_REPORTED = "NO_SHOW_REPORTED"
    NO_SHOW_CONTESTED = "NO_SHOW_CONTESTED"
    NO_SHOW_DECIDED = "NO_SHOW_DECIDED"
    JOB_REMOVED = "JOB_REMOVED"
    JOB_RELEASED = "JOB_RELEASED"
    REPORT_DECIDED = "REPORT_DECIDED"
    DECISION_MADE = "DECISION_MADE"
    DECISION_UNDONE = "DECISION_UNDONE"
    APPEAL_REJECTED = "APPEAL_REJECTED"


class Notification(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="notifications", db_index=False)
    kind = models.CharField(max_length=30, choices=NotificationKind)
    job_id = models.BigIntegerField(
        null=True, help_text="No foreign key: a notification outlives its job."
    )
    bid_id = models.BigIntegerField(null=True, blank=True)
    job_title = models.TextField(blank=True, default="", db_default="")
    title_author_id = models.BigIntegerField(
        null=True, blank=True, help_text="The job's client, with whose account the title is erased."
    )
    read = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)

    class Meta:
        db_table = "notifications"
        indexes = [
            models.Index(name="notifications_of_user", fields=["user", "-id"]),
            models.Index(
                name="notifications_unread", fields=["user", "created_at"], condition=Q(read=False)
            ),
            # The newest for the sockets' catch-up, the oldest for pruning.
            models.Index(name="notifications_by_age", fields=["created_at"]),
            models.Index(
                name="notifications_by_title_author",
                fields=["title_author_id", "job_id"],
                condition=Q(title_author_id__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} for job {self.job_id}"
