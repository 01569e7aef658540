from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models
from django.db.models import Q

from aroundu.core.postgres import sql
from aroundu.core.text import fold_case, lower_case, or_blank
from aroundu.trades import vocabulary
from aroundu.trades.models import SLUG_LENGTH, Trade

SKILL_NAME_LENGTH = 50
# As a `trade_choice`. No slug looks like it.
NO_TRADE = "-"


def normalise_skill_name(name: str) -> str:
    return lower_case(" ".join(or_blank(name).split()))


# The id of the skill that `typed.name` means, or null. The lock keeps it from being merged or
# removed until the transaction that is about to use it has ended.
SKILL_MEANT = """(
    SELECT coalesce(merged_into_id, id) FROM skills WHERE key = fold_case(typed.name)
    ORDER BY merged_into_id IS NOT NULL, is_leaving LIMIT 1 FOR KEY SHARE)"""
# A new name comes with the version of the vocabulary that will give it its trade.
_SKILLS_MEANT = f"""
    SELECT name, id, CASE WHEN id IS NULL THEN {vocabulary.HELD_VERSION} END,
           (SELECT is_private FROM skills WHERE id = meant.id)
    FROM (SELECT name, {SKILL_MEANT} AS id FROM unnest(%s::text[]) typed (name) OFFSET 0) meant"""
_ADD_SKILLS = """
    INSERT INTO skills (name, trade_id, is_private, coined_by_id)
    SELECT name, trade_id, %s::boolean, %s::bigint
    FROM unnest(%s::text[], %s::text[]) new (name, trade_id)
    ON CONFLICT DO NOTHING RETURNING id"""
SKILL_IN_USE = Q(merged_into=None, is_leaving=False)


class SkillManager(models.Manager["Skill"]):
    def named(
        self, names: Iterable[str], *, for_worker: AbstractBaseUser | None = None
    ) -> list["Skill"]:
        return list(self.filter(pk__in=self.ids_named(names, for_worker=for_worker)))

    def ids_named(
        self, names: Iterable[str], *, for_worker: AbstractBaseUser | None = None
    ) -> set[int]:
        """The ids of the skills with these names, making those that are new.

        Those made for a worker's profile are private. Any other use makes a skill public.
        """
        coiner_id = for_worker.pk if for_worker else None
        # Sorted, so that two callers who make the same skills cannot deadlock.
        wanted = sorted(map(normalise_skill_name, names), key=fold_case)
        while True:
            meant = sql.prepared(_SKILLS_MEANT, [wanted])
            new = [(name, version) for name, pk, version, _ in meant if pk is None]
            trade_ids = [vocabulary.at(version).trade_of(name) for name, version in new]
            values = [bool(for_worker), coiner_id, [name for name, _ in new], trade_ids]
            added = sql.prepared(_ADD_SKILLS, values) if new else []
            # Otherwise someone else has just made one of them.
            if len(added) == len(new):
                break
        # Null if it was made after the statement began.
        private = [pk for _, pk, _, is_private in meant if pk and is_private is not False]
        if private and not for_worker:
            self.filter(pk__in=private, is_private=True).update(is_private=False)
        return {pk for _, pk, *_ in meant if pk} | {pk for (pk,) in added}


class Skill(models.Model):
    name = models.CharField(max_length=SKILL_NAME_LENGTH, unique=True)
    key = models.GeneratedField(
        expression=models.Func("name", function="fold_case"),
        output_field=models.TextField(),
        db_persist=True,
        db_index=True,
    )
    folded = models.GeneratedField(
        expression=models.Func(
            models.Func("name", function="fold_case"), function="without_accents"
        ),
        output_field=models.TextField(),
        db_persist=True,
    )
    # Follows from the name and `trade_choice`: see services/skill_trades.py.
    trade = models.ForeignKey(
        Trade, models.PROTECT, null=True, editable=False, related_name="skills"
    )
    # A slug or NO_TRADE, where staff overrule the name.
    trade_choice = models.CharField(max_length=SLUG_LENGTH, blank=True, default="", db_default="")
    is_private = models.BooleanField(
        "private",
        default=False,
        db_default=False,
        help_text="Not offered to others until a job names it, or while only one worker has it.",
    )
    # Staff added it or made it public, so it is offered and kept even while nothing has it.
    is_curated = models.BooleanField(default=False, db_default=False, editable=False)
    coined_by = models.ForeignKey(
        "User", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    # A merged skill's row stays, so that its id and its name go on meaning the skill that was kept.
    merged_into = models.ForeignKey(
        "self", models.CASCADE, null=True, editable=False, related_name="aliases"
    )
    # Merged or removed, and perhaps still on some jobs, profiles or saved searches.
    is_leaving = models.BooleanField(default=False, db_default=False, editable=False)

    objects: ClassVar[SkillManager] = SkillManager()

    class Meta:
        db_table = "skills"
        constraints = [
            models.CheckConstraint(name="skill_has_a_name", condition=~Q(name="")),
            models.UniqueConstraint(
                name="one_skill_in_any_case", fields=["key"], condition=SKILL_IN_USE
            ),
        ]
        indexes = [
            models.Index(name="skills_leaving", fields=["id"], condition=Q(is_leaving=True)),
            models.Index(name="skills_chosen", fields=["id"], condition=~Q(trade_choice="")),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.trade_id = vocabulary.held().trade_of(self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        self.name = normalise_skill_name(self.name)

    @property
    def is_in_use(self) -> bool:
        return not (self.merged_into_id or self.is_leaving)
