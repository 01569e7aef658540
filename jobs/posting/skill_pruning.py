"""Deleting the skills that nothing has any more, as their names are users' own text."""

from django.db import transaction
from django.db.models import BigIntegerField, Exists, Func, OuterRef, QuerySet

from aroundu.accounts.models import SKILL_IN_USE, Skill, User
from aroundu.core.admin import log
from aroundu.core.postgres.batches import in_batches
from jobs.models import Job, SavedSearch


def prune() -> None:
    orphans = Skill.objects.filter(
        SKILL_IN_USE,
        ~Exists(Job.skills.through.objects.filter(skill=OuterRef("pk"))),
        ~Exists(User.skills.through.objects.filter(skill=OuterRef("pk"))),
        ~Exists(Skill.objects.filter(merged_into=OuterRef("pk"))),
        is_curated=False,
        trade_choice="",
    )
    for batch in in_batches(orphans):
        _delete(batch)


@transaction.atomic
def _delete(batch: QuerySet[Skill]) -> None:
    # Whoever is putting a skill to use holds its row. What they committed shows in the next query.
    locked = list(batch.select_for_update(skip_locked=True).values_list("pk", flat=True))
    searches = SavedSearch.objects.filter(skill_ids__overlap=locked)
    searched = searches.values_list(
        Func("skill_ids", function="unnest", output_field=BigIntegerField()), flat=True
    ).distinct()
    ids = set(batch.filter(pk__in=locked).values_list("pk", flat=True)) - set(searched)
    Skill.objects.filter(pk__in=ids).delete()
    log.erase_names(Skill, ids)
