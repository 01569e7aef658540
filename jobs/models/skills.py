from django.db import models

from aroundu.accounts.models import Skill


class PopularSkill(models.Model):
    """A skill with too many uses to count in a request. An hourly task counts them."""

    skill = models.OneToOneField(Skill, models.CASCADE, primary_key=True, related_name="+")
    uses = models.BigIntegerField()

    class Meta:
        db_table = "popular_skills"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Uses of skill {self.skill_id}"
