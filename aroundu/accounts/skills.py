"""Reading skills: who may see which, and what a merged skill's id means."""

from collections.abc import Collection
from functools import lru_cache

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from aroundu.accounts.models import SKILL_IN_USE, Skill, User
from aroundu.core.postgres import sql
from aroundu.trades import vocabulary

MAY_BE_ON_JOBS = "(merged_into_id IS NULL OR is_leaving)"
IN_TRADES = f"trade_id = ANY ({{wanted}}) AND {MAY_BE_ON_JOBS}"
_IDS_IN_TRADES = f"SELECT id FROM skills WHERE {IN_TRADES.format(wanted='%s::text[]')} ORDER BY id"
_MERGES = """
    SELECT id, merged_into_id, is_leaving FROM skills
    WHERE merged_into_id IS NOT NULL AND (is_leaving OR id = ANY (%s::bigint[]))
"""
_EVER_MERGED = """
    SELECT unnest(ARRAY[id, merged_into_id]) FROM skills WHERE merged_into_id IS NOT NULL
"""


def is_shared() -> Exists:
    """Whether a skill is on two profiles or more."""
    return Exists(
        User.skills.through.objects.filter(skill=OuterRef("pk"), user__is_active=True)[1:]
    )


def visible_to(user_id: int) -> QuerySet[Skill]:
    is_theirs = Exists(User.skills.through.objects.filter(skill=OuterRef("pk"), user=user_id))
    return Skill.objects.filter(SKILL_IN_USE, Q(is_private=False) | is_theirs | is_shared())


def current_ids(skill_ids: Collection[int]) -> dict[int, int]:
    """Each id that is a skill's, with that of the skill that it means."""
    skills = Skill.objects.filter(pk__in=skill_ids)
    return dict(skills.values_list("pk", Coalesce("merged_into", "pk")))


def ids_on_jobs(skill_ids: Collection[int]) -> tuple[int, ...]:
    """The ids under which jobs have these skills. While a merge lasts, that is both of its ids."""
    if not skill_ids or ever_merged(vocabulary.current().version).isdisjoint(skill_ids):
        return tuple(sorted(set(skill_ids)))
    merges = sql.prepared(_MERGES, [sql.id_array(skill_ids)])
    kept_for = {merged: kept for merged, kept, _ in merges}
    wanted = {kept_for.get(skill_id, skill_id) for skill_id in skill_ids}
    leaving = {merged for merged, kept, is_leaving in merges if is_leaving and kept in wanted}
    return tuple(sorted(wanted | leaving))


@lru_cache(maxsize=1)
def ever_merged(vocabulary_version: int) -> frozenset[int]:
    """Both sides of every merge. A merge raises the version, which authentication has just read."""
    return frozenset(skill_id for (skill_id,) in sql.planned(_EVER_MERGED))


def ids_in_trades(slugs: Collection[str]) -> tuple[int, ...]:
    return tuple(skill_id for (skill_id,) in sql.prepared(_IDS_IN_TRADES, [list(slugs)]))
