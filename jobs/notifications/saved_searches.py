"""A worker's saved searches. `jobs.notifications.alerts` matches jobs against them."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.services.skills import hold_skills
from aroundu.accounts.services.users import lock_open_account
from aroundu.core.errors import Conflict, Invalid, NotFound
from aroundu.core.languages import t, tn
from jobs.filters.values import known_trades
from jobs.models import SavedSearch
from jobs.words import typed

SEARCHES_PER_WORKER = 20


@transaction.atomic
def save_search(
    *,
    worker: User,
    latitude: float,
    longitude: float,
    radius: float,
    skill_ids: Collection[int] = (),
    trades: Collection[str] = (),
    search: str = "",
    name: str = "",
) -> SavedSearch:
    _check_words(search)
    # The worker's row lock makes the count hold, and keeps a deleted account free of searches.
    lock_open_account(worker)
    skill_ids = _known_skills(skill_ids)
    if worker.saved_searches.count() >= SEARCHES_PER_WORKER:
        raise Conflict(
            "too_many_searches",
            tn(
                "You can save up to {count} search. Delete one first.",
                "You can save up to {count} searches. Delete one first.",
                SEARCHES_PER_WORKER,
            ),
        )
    return worker.saved_searches.create(
        latitude=latitude,
        longitude=longitude,
        radius=radius,
        skill_ids=skill_ids,
        trades=list(known_trades(trades)),
        search=search,
        name=name,
    )


@transaction.atomic
def edit_search(*, worker: User, search_id: int, changes: dict[str, Any]) -> SavedSearch:
    search = _lock_search(worker, search_id)
    _check_words(changes.get("search", ""))
    if "skill_ids" in changes:
        changes = {**changes, "skill_ids": _known_skills(changes["skill_ids"])}
    if "trades" in changes:
        changes = {**changes, "trades": list(known_trades(changes["trades"]))}
    for name, value in changes.items():
        setattr(search, name, value)
    search.save(update_fields=changes)
    return search


@transaction.atomic
def delete_search(*, worker: User, search_id: int) -> None:
    _lock_search(worker, search_id).delete()


def forget_user(*, user: User, now: datetime) -> None:
    user.saved_searches.all().delete()


def _lock_search(worker: User, search_id: int) -> SavedSearch:
    search = worker.saved_searches.select_for_update().filter(pk=search_id).first()
    if search is None:
        raise NotFound("not_found", t("No such saved search."))
    return search


def _check_words(search: str) -> None:
    typed.check(search)
    if search and not typed.words_in(search):
        raise Invalid(
            "invalid", t("search has no letter or digit, so no job could match."), "search"
        )


def _known_skills(skill_ids: Collection[int]) -> list[int]:
    known = hold_skills(skill_ids)
    if unknown := set(skill_ids) - known.keys():
        raise Invalid("unknown_skill", t("No skill has the id {id}.", id=min(unknown)), "skillIds")
    return sorted(set(known.values()))
