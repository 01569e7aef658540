"""Merging and removing skills.

Either only marks the skill as leaving. The outbox then takes it off whatever has it, a batch to a
step, and passes over locked rows, so that it waits for nobody.
"""

from collections.abc import Callable, Collection
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from aroundu.accounts.models import Skill, User
from aroundu.accounts.services import skill_trades
from aroundu.accounts.skills import is_shared
from aroundu.core import outbox
from aroundu.core.admin import log
from aroundu.core.background import after_commit
from aroundu.core.errors import Conflict
from aroundu.core.languages import for_staff
from aroundu.core.postgres import sql
from aroundu.trades import vocabulary

BATCH_SIZE = 200

_HOLD = """
    SELECT id, coalesce(merged_into_id, id) FROM skills
    WHERE id = ANY (%s::bigint[]) AND (merged_into_id IS NOT NULL OR NOT is_leaving)
    ORDER BY id FOR KEY SHARE
"""


def move_links(skill: Skill, relation: Any) -> list[int] | None:
    """Move one batch of a model's `skills`. Gives the ids moved, or None if there are no more."""
    owner = relation.field.m2m_field_name()
    links = relation.through.objects
    # A scan would read past all the earlier batches each time.
    sql.planned("SET LOCAL enable_seqscan = off")
    found = list(links.filter(skill=skill).values_list(owner, flat=True)[:BATCH_SIZE])
    if not found:
        return None
    owners = relation.field.model.objects.filter(pk__in=found)
    ids = list(owners.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True))
    batch = links.filter(skill=skill, **{f"{owner}__in": ids})
    if kept := skill.merged_into_id:
        has_both = Exists(links.filter(skill=kept, **{owner: OuterRef(owner)}))
        batch.exclude(has_both).update(skill=kept)
    batch.delete()
    return ids


# Each takes a leaving skill and the id of the member of staff, moves one batch, and answers as
# `move_links` does. Higher layers add their own.
movers: list[Callable[[Skill, int | None], list[int] | None]] = [
    lambda skill, staff_id: move_links(skill, User.skills)
]


@transaction.atomic
def merge(*, skill: Skill, into: Skill, staff_id: int | None) -> None:
    if skill == into:
        raise Conflict("same_skill", for_staff("A skill cannot be merged into itself."))
    # So that every process looks for this merge: see `ids_on_jobs`.
    vocabulary.raise_version()
    both = Skill.objects.filter(pk__in=[skill.pk, into.pk]).order_by("pk")
    usable = [each for each in both.select_for_update(no_key=True) if each.is_in_use]
    if len(usable) < 2:
        raise Conflict(
            "skill_is_gone", for_staff("One of the two has already been merged or removed.")
        )
    old, kept = sorted(usable, key=lambda each: each == into)
    if old.trade_id and not (kept.trade_id or kept.trade_choice):
        # Or the merged skill's jobs would drop out of their trade.
        with skill_trades.editing():
            both.filter(pk=into.pk).update(trade_choice=old.trade_id)
    family = _lock_with_aliases(skill)
    family.update(merged_into=into)
    family.filter(pk=skill.pk).update(is_leaving=True)
    _publish_if_shared([skill.pk])
    if both.filter(is_private=False).exists():
        both.filter(pk=into.pk).update(is_private=False)
    LEAVING.add(skill_ids=[skill.pk], staff_id=staff_id)


@transaction.atomic
def remove(*, skill: Skill, staff_id: int | None) -> None:
    family = _lock_with_aliases(skill)
    if family.filter(pk=skill.pk, is_leaving=True).exists():
        raise Conflict("skill_is_leaving", for_staff("It is still being merged or removed."))
    _remove(family, staff_id)


def hold_skills(skill_ids: Collection[int]) -> dict[int, int]:
    """Each known id with the id that it means, which stays so until the transaction ends."""
    meant = dict(sql.planned(_HOLD, [sql.id_array(skill_ids)]))
    _publish_if_shared(meant.values())
    return meant


def forget_worker(*, user: User) -> None:
    """Clear the user's skills, and remove the private names that no other worker has."""
    links = User.skills.through.objects
    had = list(links.filter(user=user).values_list("skill", flat=True))
    user.skills.clear()
    theirs = Skill.objects.filter(
        Q(coined_by=user) | Q(pk__in=had), is_private=True, is_leaving=False
    )
    # A locked one is being put to use by someone else.
    locked = list(theirs.select_for_update(skip_locked=True).values_list("pk", flat=True))
    unused = Skill.objects.filter(pk__in=locked).exclude(Exists(links.filter(skill=OuterRef("pk"))))
    # A merge under way may be about to give it to other workers.
    unused = unused.exclude(aliases__is_leaving=True)
    doomed = Skill.objects.filter(Q(pk__in=unused) | Q(merged_into__in=unused))
    if ids := _remove(doomed, None):
        log.erase_names(Skill, ids)
        after_commit(LEAVING.deliver)


def _remove(skills: QuerySet[Skill], staff_id: int | None) -> list[int]:
    if ids := list(skills.values_list("pk", flat=True)):
        Skill.objects.filter(pk__in=ids).update(merged_into=None, is_leaving=True)
        LEAVING.add(skill_ids=ids, staff_id=staff_id)
    return ids


def _clear_a_batch(payload: outbox.Payload) -> outbox.Payload | None:
    skill_id, *others = payload["skill_ids"]
    leaving = Skill.objects.filter(pk=skill_id, is_leaving=True)
    if skill := leaving.select_for_update(nowait=True).first():
        # The mover that was busy last goes first, so that the others do not search in vain.
        last = payload.get("mover", 0)
        for place in sorted(range(len(movers)), key=lambda place: place != last):
            if moved := movers[place](skill, payload["staff_id"]):
                return {**payload, "mover": place}
            if moved is not None:
                raise Conflict(
                    "rows_locked", for_staff("The next rows that have this skill are locked.")
                )
        if skill.merged_into_id:
            leaving.update(is_leaving=False)
        elif skill.trade_choice:
            with skill_trades.editing():
                skill.delete()
        else:
            skill.delete()
    return {**payload, "skill_ids": others} if others else None


LEAVING = outbox.Kind("leaving skills", _clear_a_batch)


def _publish_if_shared(skill_ids: Collection[int]) -> None:
    """For a skill that others come to rely on: it must then outlive the workers who share it."""
    Skill.objects.filter(is_shared(), pk__in=skill_ids, is_private=True).update(is_private=False)


def _lock_with_aliases(skill: Skill) -> QuerySet[Skill]:
    """Waits for those who are giving the skill to something, so that no use of it comes later."""
    family = Skill.objects.filter(Q(pk=skill.pk) | Q(merged_into=skill))
    list(family.select_for_update().order_by("pk"))
    return family
