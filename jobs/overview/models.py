from django.db import models


class Snapshot(models.Model):
    """One row: the figures as they were last counted. It names no user and no job."""

    counted_at = models.DateTimeField()
    figures = models.JSONField()

    class Meta:
        db_table = "figures_snapshot"
        default_permissions = ()
        permissions = [("view_figures", "Can view the site's figures")]

    def __str__(self) -> str:
        return f"Figures at {self.counted_at}"
