"""Posting, editing and deleting jobs."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import transaction

from aroundu.accounts.models import Skill, User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core.errors import Conflict, Forbidden, Invalid
from jobs import limits
from jobs.hiring import events, locations, rules, transitions
from jobs.hiring.locking import locked_job, require
from jobs.models import Job, JobAction, Message, Party
from jobs.posting import external_ids, places

# Any of: title, description, urgency, hide_exact_location, starts_at, place, skills (names),
# price {amount, currency} and location {latitude, longitude, address, city}.
Terms = dict[str, Any]

# Any other term is stored as it is, in the field of Job that has its name.
_TERMS_WITH_RULES = {"skills", "price", "starts_at", "place", *locations.NAMES}


@transaction.atomic
def post_job(*, client: User, terms: Terms, now: datetime, external_id: str = "") -> int:
    """Gives the job's id."""
    if not client.is_client:
        raise Forbidden("permission_denied", "Only a client can post a job.")
    if external_id:
        external_ids.hold_one(client.pk, external_id)
        terms = terms | {"external_id": external_id}
    hold_account_open(client)
    if external_id:
        external_ids.require_unused(client, external_id)

    job = Job(client=client)
    skills = Skill.objects.named(terms["skills"])
    _apply(job, terms, now)
    job.save()
    job.skills.add(*skills)
    _record(job, JobAction.POSTED, Party.CLIENT, client)
    return job.pk


def edit_job(
    *, client: User, job_id: int, changes: Terms, revision: int | None = None, now: datetime
) -> None:
    """Live bids stand: whoever is accepted still has to confirm, and sees the final terms."""
    with locked_job(job_id, actor=client, now=now) as job:
        require("edit", job, client, revision)
        _edit(job, changes, Party.CLIENT, client, now)


def staff_edit(*, job_id: int, staff: User, changes: Terms, now: datetime) -> None:
    """The caller checks that `staff` has the permission."""
    with locked_job(job_id, actor=staff, now=now) as job:
        if job.status != rules.OPEN:
            raise rules.wrong_state("edit", job.status)
        _edit(job, changes, Party.STAFF, staff, now)


def delete_job(*, client: User, job_id: int, revision: int | None = None, now: datetime) -> None:
    with locked_job(job_id, actor=client, now=now) as job:
        require("delete", job, client, revision)
        _record(job, JobAction.DELETED, Party.CLIENT, client)
        external_ids.keep_after_deletion(job)
        Message.objects.filter(bid__job=job).update(job_deleted_at=now)
        job.delete()
        locations.drop_unused(locations.address_ids([job]))


def _edit(job: Job, changes: Terms, party: Party, actor: User, now: datetime) -> None:
    if not changes:
        return
    addresses, terms_before = locations.address_ids([job]), _terms_bid_on(job)
    if "skills" in changes:
        job.skills.set(Skill.objects.named(changes["skills"]))
    _apply(job, changes, now)
    if is_news := _terms_bid_on(job) != terms_before:
        job.revision += 1
    job.save()
    locations.drop_unused(addresses - locations.address_ids([job]))
    edit = events.of_job(job, JobAction.EDITED)
    events.record([edit], party=party, actor_id=actor.pk, notify=is_news)


def _terms_bid_on(job: Job) -> tuple[object, ...]:
    """What bidders are told of when it changes. Sending a term again as it is changes nothing."""
    return (
        *(job.title, job.description, job.urgency, job.starts_at, job.place),
        *(job.price_amount, job.price_currency, set(job.skills.all())),
        locations.shown(job, exact=True),
    )


def _apply(job: Job, terms: Terms, now: datetime) -> None:
    was_hidden = job.hide_exact_location
    for name in terms.keys() - _TERMS_WITH_RULES:
        setattr(job, name, terms[name])
    if "price" in terms:
        _set_price(job, **terms["price"])
    if terms.get("starts_at", job.starts_at) != job.starts_at:
        _set_start(job, terms["starts_at"], now)
    for location in locations.LOCATIONS:
        location.apply(job, terms, was_hidden=was_hidden)
    places.set_place(job=job, place=terms.get("place", job.place))


def _set_price(job: Job, *, amount: Any, currency: str) -> None:
    if job.bid_count and currency != job.price_currency:
        detail = f"The job has live bids in {job.price_currency}, so its currency cannot change."
        raise Conflict("job_has_bids", detail, "price.currency")
    if settings.CURRENCIES and currency not in (job.price_currency, *settings.CURRENCIES):
        detail = f"Use one of these currencies: {', '.join(settings.CURRENCIES)}."
        raise Invalid("invalid_choice", detail, "price.currency")
    job.price_amount, job.price_currency = amount, currency


def _set_start(job: Job, starts_at: datetime | None, now: datetime) -> None:
    if starts_at and (starts_at <= now or starts_at.year > limits.LAST_START_YEAR):
        detail = f"Give a time in the future, up to the year {limits.LAST_START_YEAR}."
        raise Invalid("out_of_range", detail, "startsAt")
    job.starts_at = starts_at
    # Or an old job would expire the moment that its start was cleared.
    job.open_until = None if starts_at else transitions.reprieve(now)


def _record(job: Job, action: JobAction, party: Party, actor: User) -> None:
    events.record([events.of_job(job, action)], party=party, actor_id=actor.pk)
