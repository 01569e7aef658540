"""What open jobs are searched, sorted and shown by. A trigger writes it with each change."""

from functools import cache
from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex, GistIndex
from django.db import models

from aroundu.core import money
from aroundu.photos.fields import photos_field
from jobs.models.job import Job

# The trigger numbers strips and cells in the same way.
STRIPS_PER_DEGREE = 50
CELLS_PER_DEGREE = 10

# With these in an index, a whole city is sorted without a visit to the table.
_SORT_KEYS = ["job_id", "created_at", "price_currency", "price_amount", "bid_count", "starts_at"]


class CubeField(models.Field):
    def db_type(self, connection: Any) -> str:
        return "cube"


class Placed(models.Model):
    """What the feed finds and orders jobs by, and so what its indexes hold."""

    latitude = models.FloatField()
    longitude = models.FloatField()
    point = CubeField(help_text="On the unit sphere, where straight lines order as distances do.")
    strip = models.IntegerField(help_text="A band of latitude.")
    cell = models.IntegerField(help_text="A square of latitude and longitude.")
    created_at = models.DateTimeField()
    skill_ids = ArrayField(models.BigIntegerField())
    price_amount = money.AmountField()
    price_currency = models.TextField(db_collation="C")
    bid_count = models.IntegerField()
    starts_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True


class FeedJob(Placed):
    job_id = models.BigIntegerField(primary_key=True)
    urgency = models.TextField()
    words = ArrayField(models.TextField())
    title = models.TextField()
    city = models.TextField()
    skill_names = ArrayField(models.TextField())
    photos = photos_field()
    hours = money.AmountField(null=True)
    destination_latitude = models.FloatField(null=True)
    destination_longitude = models.FloatField(null=True)
    destination_city = models.TextField(null=True)  # noqa: DJ001

    class Meta:
        db_table = "feed_jobs"
        default_permissions = ()
        indexes = [
            GistIndex(name="feed_jobs_nearest", fields=["point"]),
            models.Index(
                name="feed_jobs_by_strip",
                fields=["strip", "longitude"],
                include=["latitude", *_SORT_KEYS],
            ),
            models.Index(
                name="feed_jobs_by_cell",
                fields=["cell", "-created_at", "job_id"],
                include=["latitude", "longitude"],
            ),
            models.Index(
                name="feed_jobs_by_price",
                fields=["cell", "price_currency", "-price_amount", "job_id"],
                include=["latitude", "longitude"],
            ),
            models.Index(
                name="feed_jobs_by_bids",
                fields=["cell", "-bid_count", "job_id"],
                include=["latitude", "longitude"],
            ),
            models.Index(
                name="feed_jobs_by_urgency",
                fields=["urgency", "strip", "longitude"],
                include=["latitude"],
            ),
            models.Index(name="feed_jobs_newest", fields=["-created_at", "job_id"]),
            GinIndex(name="feed_jobs_by_skill", fields=["skill_ids"], gin_pending_list_limit=256),
        ]

    def __str__(self) -> str:
        return f"job {self.job_id}"


class FeedSkill(Placed):
    """One row for each skill of an open job, so that a rare skill is as quick as a common one."""

    pk = models.CompositePrimaryKey("job_id", "skill_id")
    job_id = models.BigIntegerField()
    skill_id = models.BigIntegerField()

    class Meta:
        db_table = "feed_skills"
        default_permissions = ()
        indexes = [
            GistIndex(name="feed_skills_nearest", fields=["skill_id", "point"]),
            models.Index(
                name="feed_skills_by_strip",
                fields=["skill_id", "strip", "longitude"],
                include=["latitude", *_SORT_KEYS, "skill_ids"],
            ),
            models.Index(
                name="feed_skills_by_cell",
                fields=["skill_id", "cell", "-created_at", "job_id"],
                include=["latitude", "longitude", "skill_ids"],
            ),
        ]

    def __str__(self) -> str:
        return f"job {self.job_id}, skill {self.skill_id}"


@cache
def column_of(field: str, table: type[Placed] = FeedJob) -> str:
    """SQL for a job's field, given its row `e` of that table.

    A field that the feed's tables lack is read from the job, so a new one needs no backfill.
    """
    for model in (table, FeedJob, Job):
        if column := next((f.column for f in model._meta.fields if f.attname == field), None):
            if model is table:
                return f"e.{column}"
            key = model._meta.pk.column
            return f'(SELECT "{column}" FROM {model._meta.db_table} WHERE {key} = e.job_id)'
    raise LookupError(f"A job has no field {field!r}.")
