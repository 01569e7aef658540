from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from aroundu.photos.fields import Ref


class Photo(models.Model):
    # Random, so that it tells nothing of who took it, and a restore never gives it out again.
    id = models.BigIntegerField(primary_key=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    uses = models.IntegerField(
        db_default=0, editable=False, help_text="The jobs, messages and profiles that show it."
    )
    is_taken_down = models.BooleanField(
        default=False, db_default=False, help_text="Only its owner's and staff's links work."
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        db_table = "photos"
        default_permissions = ("view", "change")
        indexes = [
            models.Index(name="photos_newest", fields=["-created_at"]),
            models.Index(name="photos_unused", fields=["created_at"], condition=Q(uses=0)),
        ]

    def __str__(self) -> str:
        return f"Photo {self.pk}"

    @property
    def ref(self) -> Ref:
        return [self.pk, self.width, self.height]
