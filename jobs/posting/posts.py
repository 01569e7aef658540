"""Posting, editing and deleting jobs."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.db import transaction

from aroundu.accounts.models import Skill, User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core.errors import Conflict, Forbidden, Invalid
from aroundu.core.languages import in_default, t
from aroundu.core.postgres import rows, sql
from aroundu.photos import uploads
from aroundu.photos.fields import ids_of
from jobs.hiring import events, locations, rules, transitions
from jobs.hiring.locking import locked_job, require
from jobs.models import Job, JobAction, Party, PaymentMethod, titles
from jobs.models.screening import RULES_VERSION
from jobs.moderation import holds, screening
from jobs.posting import external_ids, places
from jobs.signals import sync_after_commit

# Any of: title, description, urgency, hide_exact_location, starts_at, place, skills (names),
# price {amount, currency} open_to_offers, hours, and location or destination
# {latitude, longitude, address, city}, and photo_ids.
Terms = dict[str, Any]

# Any other term is stored as it is, in the field of Job that has its name.
_TERMS_WITH_RULES = {
    "skills",
    "price",
    "open_to_offers",
    "starts_at",
    "place",
    "photo_ids",
    *locations.NAMES,
}

# The job's id is drawn here, so that its skills are there when its triggers first read them.
_LINK_NEW_JOB = f"""
    WITH job AS (SELECT nextval(pg_get_serial_sequence('jobs', 'id')) AS id), linked AS (
        INSERT INTO job_skills (job_id, skill_id) SELECT id, unnest(%s::bigint[]) FROM job)
    SELECT id, {uploads.FIND_OWN}, {RULES_VERSION} FROM job
"""
_RELINK = """
    WITH dropped AS (
        DELETE FROM job_skills
        WHERE job_id = %(job)s::bigint AND skill_id <> ALL (%(ids)s::bigint[])
        RETURNING true
    ), added AS (
        INSERT INTO job_skills (job_id, skill_id) SELECT %(job)s::bigint, unnest(%(ids)s::bigint[])
        ON CONFLICT DO NOTHING RETURNING true
    )
    SELECT EXISTS (TABLE dropped) OR EXISTS (TABLE added)
"""
# What outlives a job: each bid, for its worker, and for a while the messages.
_KEEP_DEALINGS = """
    WITH bid AS (
        SELECT *, status IN ('PENDING', 'SELECTED') AS is_live
        FROM bids WHERE job_id = %(job)s::bigint
    ), kept AS (
        INSERT INTO kept_bids (id, worker_id, job_id, job_revision, job_title, job_hours,
                               title_author_id, price_amount, price_currency, message, job_changed,
                               created_at, status, ended_because, updated_at)
        SELECT bid.id, worker_id, job.id, revision,
               CASE WHEN visibility = 'PUBLIC' OR is_live OR EXISTS (
                   SELECT FROM invitations WHERE job_id = job.id AND worker_id = bid.worker_id
               ) THEN title ELSE %(private)s END, hours,
               job.client_id, bid.price_amount, bid.price_currency, message, job_changed,
               bid.created_at, CASE WHEN is_live THEN 'REJECTED' ELSE status END,
               CASE WHEN is_live THEN 'JOB_DELETED' ELSE ended_because END,
               CASE WHEN is_live THEN %(now)s ELSE bid.updated_at END
        FROM bid, (SELECT * FROM jobs WHERE id = %(job)s::bigint) job
    ), marked AS (
        UPDATE messages SET job_deleted_at = %(now)s WHERE bid_id = ANY (ARRAY(SELECT id FROM bid))
    )
    SELECT
"""


# No savepoint: a refusal here undoes all of the caller's transaction.
@transaction.atomic(savepoint=False)
def post_job(*, client: User, terms: Terms, now: datetime, external_id: str = "") -> int:
    """Gives the job's id."""
    if external_id:
        external_ids.hold_one(client.pk, external_id)
        external_ids.require_unused(client, external_id)
    hold_account_open(client)
    return add_job(client, terms | {"external_id": external_id}, now)


def add_job(client: User, terms: Terms, now: datetime) -> int:
    """The caller holds the client's account, and any external id."""
    if not client.is_client:
        raise Forbidden("permission_denied", t("Only a client can post a job."))
    job, skill_ids = Job(client=client), _skill_ids(terms)
    _apply(job, terms, now)
    photo_ids = terms.get("photo_ids", ())
    [(job.pk, found, rules_version)] = sql.prepared(
        _LINK_NEW_JOB, [sql.id_array(skill_ids), client.pk, sql.id_array(photo_ids)]
    )
    job.photos = uploads.as_chosen(found, photo_ids)
    job.save(force_insert=True)
    screening.screen(job, terms["skills"], version=rules_version, now=now)
    _record(job, JobAction.POSTED, Party.CLIENT, client)
    return job.pk


def edit_job(
    *, client: User, job_id: int, changes: Terms, revision: int | None = None, now: datetime
) -> None:
    """Live bids stand: whoever is accepted still has to confirm, and sees the final terms."""
    with locked_job(job_id, actor=client, now=now) as job:
        require("edit", job, client, revision)
        edit(job, changes, Party.CLIENT, client, now)


def staff_edit(*, job_id: int, staff: User, changes: Terms, now: datetime) -> None:
    """The caller checks that `staff` has the permission."""
    with locked_job(job_id, actor=staff, now=now) as job:
        if job.status != rules.OPEN:
            raise rules.wrong_state(job.status)
        if job.moderation:
            raise rules.moderated(job.moderation)
        edit(job, changes, Party.STAFF, staff, now)


def delete_job(*, client: User, job_id: int, revision: int | None = None, now: datetime) -> None:
    with locked_job(job_id, actor=client, now=now) as job:
        require("delete", job, client, revision)
        _record(job, JobAction.DELETED, Party.CLIENT, client)
        holds.forget(job)
        external_ids.keep_after_deletion(job)
        private = in_default(titles.PRIVATE)
        sql.prepared(_KEEP_DEALINGS, {"job": job.pk, "now": now, "private": private})
        rows.delete(job)
        sync_after_commit([job.pk])
        locations.drop_unused(locations.address_ids([job]))


def edit(
    job: Job, changes: Terms, party: Party, actor: User, now: datetime, *, unless_same: bool = False
) -> None:
    """The caller holds the job. With `unless_same`, terms that it already has are no edit."""
    if not changes:
        return
    addresses, terms_before, before = locations.address_ids([job]), _terms_bid_on(job), _values(job)
    texts_before = screening.texts_of(job)
    has_new_skills = "skills" in changes and _relink(job, _skill_ids(changes))
    _apply(job, changes, now)
    if "photo_ids" in changes and list(changes["photo_ids"]) != ids_of(job.photos):
        job.photos = uploads.choose(owner_id=job.client_id, photo_ids=changes["photo_ids"])
    if is_news := has_new_skills or _terms_bid_on(job) != terms_before:
        job.revision += 1
    changed = [name for name, value in _values(job).items() if value != before[name]]
    if unless_same and not changed:
        return
    if job.moderation:
        raise rules.moderated(job.moderation)
    job.save(update_fields=[*changed, "updated_at"])
    locations.drop_unused(addresses - locations.address_ids([job]))
    shows_more = (
        has_new_skills or "visibility" in changed or screening.texts_of(job) != texts_before
    )
    if shows_more and party == Party.CLIENT:
        screening.screen(job, changes.get("skills", ()), version=job.rules_version, now=now)
    is_published = "visibility" in changed and not job.is_private
    actions = [JobAction.EDITED, JobAction.PUBLISHED] if is_published else [JobAction.EDITED]
    happened = [events.of_job(job, action) for action in actions]
    events.record(happened, party=party, actor_id=actor.pk, notify=is_news)


def _values(job: Job) -> dict[str, Any]:
    return {field.name: field.value_from_object(job) for field in Job._meta.concrete_fields}


def _skill_ids(terms: Terms) -> list[int]:
    return sorted(Skill.objects.ids_named(terms["skills"]))


def _relink(job: Job, skill_ids: list[int]) -> bool:
    """Give the job these skills and no others. Was that a change?"""
    if set(skill_ids) == job.held_skill_ids:
        return False
    [(has_changed,)] = sql.prepared(_RELINK, {"job": job.pk, "ids": sql.id_array(skill_ids)})
    if has_changed:
        sync_after_commit([job.pk])
    return has_changed


def _terms_bid_on(job: Job) -> tuple[object, ...]:
    """What bidders are told of when it changes. Sending a term again as it is changes nothing."""
    return (
        *(job.title, job.description, job.urgency, job.starts_at, job.place, job.photos),
        *(job.price_amount, job.price_currency, job.hours, job.payment_method),
        locations.shown(job, exact=True),
    )


def _apply(job: Job, terms: Terms, now: datetime) -> None:
    was_hidden = job.hide_exact_location
    becomes_card_job = terms.get("payment_method") == PaymentMethod.CARD and not job.is_paid_by_card
    if becomes_card_job and settings.PAYMENTS == "off":
        raise Invalid("payments_off", t("This site takes no card payments."), "paymentMethod")
    for name in terms.keys() - _TERMS_WITH_RULES:
        setattr(job, name, terms[name])
    if "price" in terms:
        _set_price(job, **terms["price"])
    if "open_to_offers" in terms:
        _set_open_to_offers(job, terms["open_to_offers"])
    if terms.get("starts_at", job.starts_at) != job.starts_at:
        _set_start(job, terms["starts_at"], now)
    locations.apply(job, terms, was_hidden=was_hidden)
    places.set_place(job=job, place=terms.get("place", job.place))


def _set_price(job: Job, *, amount: Any, currency: str) -> None:
    if job.bid_count and currency != job.price_currency:
        detail = t(
            "The job has live bids in {currency}, so its currency cannot change.",
            currency=job.price_currency,
        )
        raise Conflict("job_has_bids", detail, "price.currency")
    if settings.CURRENCIES and currency not in (job.price_currency, *settings.CURRENCIES):
        detail = t(
            "Use one of these currencies: {currencies}.", currencies=", ".join(settings.CURRENCIES)
        )
        raise Invalid("invalid_choice", detail, "price.currency")
    job.price_amount, job.price_currency = amount, currency


def _set_open_to_offers(job: Job, is_open: bool) -> None:
    if is_open:
        job.price_amount = Decimal(0)
    elif job.open_to_offers:
        raise Invalid("required", t("Name a price, or leave the job open to offers."), "price")


def _set_start(job: Job, starts_at: datetime | None, now: datetime) -> None:
    if starts_at:
        rules.require_future_start(starts_at, now)
    job.starts_at = starts_at
    # Or an old job would expire the moment that its start was cleared.
    job.open_until = None if starts_at else transitions.reprieve(now)


def _record(job: Job, action: JobAction, party: Party, actor: User) -> None:
    events.record([events.of_job(job, action)], party=party, actor_id=actor.pk)
