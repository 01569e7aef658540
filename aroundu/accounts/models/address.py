from django.db import models
from django.db.models import Q

from aroundu.core.geometry import Point

ADDRESS_LENGTH = 300
CITY_LENGTH = 100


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
