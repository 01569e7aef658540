"""Keeping each skill in its trade: the one that staff chose, or else the one that has its name."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from aroundu.accounts.models import Skill
from aroundu.core.postgres import sql
from aroundu.trades import shipped, vocabulary
from aroundu.trades.models import Trade
from aroundu.trades.vocabulary import Vocabulary


@contextmanager
def editing() -> Iterator[None]:
    """For any change to a trade, to a `trade_choice`, or to the name of a skill that has one."""
    with transaction.atomic():
        sql.planned("SELECT FROM vocabulary_version FOR UPDATE")
        yield
        # Only now, so that no half-made state is remembered under the new number.
        vocabulary.raise_version()
        _assign(vocabulary.stored())


@transaction.atomic
def assign_all() -> None:
    """For new shipped words, renamed skills, and those that were written by SQL."""
    _assign(vocabulary.held())


def install(*, apps: Any = None, **_: Any) -> None:
    """Runs after `migrate`, which may have stopped short of these tables."""
    if apps is not None:
        try:
            fields = {field.name for field in apps.get_model("accounts.Skill")._meta.fields}
        except LookupError:
            return
        if "trade" not in fields:
            return
    Trade.objects.bulk_create([Trade(slug=slug) for slug in shipped.slugs()], ignore_conflicts=True)
    assign_all()


def _assign(known: Vocabulary) -> None:
    moved = defaultdict(list)
    for pk, name, slug in Skill.objects.values_list("pk", "name", "trade").iterator():
        if (right := known.trade_of_skill(name)) != slug:
            moved[right].append(pk)
    for right, ids in moved.items():
        Skill.objects.filter(pk__in=ids).update(trade=right)
