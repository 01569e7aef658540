from django.contrib.postgres.fields import ArrayField
from django.db import models

from aroundu.accounts.models import Skill


class PeerJob(models.Model):
    title = models.CharField(max_length=200)
    status = models.CharField(max_length=31)
    urgency = models.CharField(max_length=12)
    price_amount = models.DecimalField(max_digits=12, decimal_places=2)
    price_currency = models.CharField(max_length=3)
    bid_count = models.IntegerField()
    created_at = models.DateTimeField()
    latitude = models.FloatField()
    longitude = models.FloatField()
    city = models.CharField(max_length=100)
    skill_ids = ArrayField(models.BigIntegerField())
    skills = models.ManyToManyField(Skill, through="PeerJobSkill", related_name="peer_jobs")

    class Meta:
        managed = False
        db_table = "peer_jobs"

    def __str__(self) -> str:
        return self.title


class PeerJobSkill(models.Model):
    job = models.ForeignKey(PeerJob, models.DO_NOTHING)
    skill = models.ForeignKey(Skill, models.DO_NOTHING, related_name="+")

    class Meta:
        managed = False
        db_table = "job_skills"

    def __str__(self) -> str:
        return f"{self.job_id}, {self.skill_id}"
