from django.contrib.postgres.indexes import GistIndex
from django.db import models

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs.models.feed import CubeField
from jobs.models.job import Job

# As a listing's `trade`: the row that every listed worker has.
ANY_TRADE = ""


class Invitation(models.Model):
    """A client's request that a worker bid. It is what lets them read a private job."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="invitations", db_index=False)
    client = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    worker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)

    class Meta:
        db_table = "invitations"
        default_permissions = ()
        indexes = [
            models.Index(name="invitations_of_worker", fields=["worker", "-job"]),
            models.Index(name="invitations_by_client", fields=["client", "worker"]),
        ]
        constraints = [models.UniqueConstraint(name="one_invitation", fields=["job", "worker"])]

    def __str__(self) -> str:
        return f"Invitation of user {self.worker_id} to job {self.job_id}"


class Listing(models.Model):
    """Where a listed worker is found, once for each of their trades. Only a trigger writes it.

    It does not hold their home. See `sql/listings.sql`.
    """

    pk = models.CompositePrimaryKey("user_id", "trade")
    user_id = models.BigIntegerField()
    trade = models.TextField(db_collation="C")
    point = CubeField(help_text="On the unit sphere.")

    class Meta:
        db_table = "listings"
        default_permissions = ()
        indexes = [GistIndex(name="listings_nearest", fields=["trade", "point"])]

    def __str__(self) -> str:
        return f"Listing of user {self.user_id}"
