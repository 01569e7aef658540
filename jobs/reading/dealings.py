"""What some jobs are to one viewer, and who is on them: all that a cached record cannot hold."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from aroundu.accounts.models import User
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from enrichment import links
from jobs.hiring import outcomes
from jobs.notifications import muting
from jobs.payments.models import Payment
from jobs.reading import profiles
from jobs.reading.records import Record

_PAYMENT = Columns(Payment, "payment")

# Each LIMIT holds the plan, which is made once, to a look-up for each job.
_DEALINGS = f"""
    SELECT client.name, client.phone, worker.name, worker.phone,
           {profiles.FIGURES.format(user="job.client_id", party="'CLIENT'")},
           {outcomes.OF_USER.format(job="job.id", user="viewer.id")},
           ARRAY(
               SELECT job_id FROM blocks
               WHERE (job_id IS NULL OR job_id = job.id) AND (blocker_id, blocked_id)
                   IN ((viewer.id, job.client_id), (job.client_id, viewer.id))),
           {muting.IS_MUTED.format(reader="viewer.id", author="job.client_id", job="job.id")},
           (SELECT count(*) FROM bids
            WHERE job.client_id = viewer.id AND job_id = job.id AND is_withheld
              AND status IN ('PENDING', 'SELECTED')),
           (SELECT true FROM hires WHERE job_id = job.id AND worker_id = viewer.id LIMIT 1),
           (SELECT true FROM invitations WHERE job_id = job.id AND worker_id = viewer.id LIMIT 1),
           (SELECT can_be_paid FROM payout_accounts
            WHERE job.worker_id > 0 AND worker_id = job.worker_id LIMIT 1),
           {links.OF_REQUEST.format(request="job.request_id")},
           (SELECT json_build_array(kept -> 'job', photos) FROM decisions
            WHERE job.id = ANY (%(moderated)s::bigint[]) AND job.client_id = viewer.id
              AND kind = 'JOB' AND target_id = job.id AND undone_at IS NULL LIMIT 1),
           {_PAYMENT.names},
           bid.*
    FROM (SELECT %(viewer)s::bigint AS id) viewer,
         unnest(%(jobs)s::bigint[], %(clients)s::bigint[], %(workers)s::bigint[],
                %(requests)s::text[])
             WITH ORDINALITY AS job (id, client_id, worker_id, request_id, place)
    LEFT JOIN LATERAL (
        SELECT name, phone FROM users WHERE id = job.client_id LIMIT 1
    ) client ON true
    LEFT JOIN LATERAL (
        SELECT name, phone FROM users WHERE id = job.worker_id LIMIT 1
    ) worker ON true
    LEFT JOIN LATERAL (
        SELECT id, status, price_amount, price_currency, ended_because, job_changed FROM bids
        WHERE job.client_id <> viewer.id AND job_id = job.id AND worker_id = viewer.id
        ORDER BY id DESC LIMIT 1
    ) bid ON true
    LEFT JOIN LATERAL (
        SELECT * FROM payments
        WHERE viewer.id IN (job.client_id, job.worker_id) AND job_id = job.id
          AND viewer.id IN (client_id, worker_id)
        ORDER BY id DESC LIMIT 1
    ) payment ON true
    ORDER BY job.place
"""


class OwnBid(NamedTuple):
    id: int
    status: str
    price_amount: Decimal
    price_currency: str
    ended_because: str
    job_changed: bool


class Dealings(NamedTuple):
    client_name: str
    client_phone: str
    worker_name: str
    worker_phone: str
    clients_figures: profiles.Figures
    own_hires: Any  # For `outcomes.parse`.
    blocked_on: list[int | None]  # The job of each block between the viewer and the client.
    mutes_client: bool
    withheld_bids: int  # Live ones, if the viewer is the client.
    was_chosen: bool | None
    is_invited: bool | None
    can_be_paid: bool | None  # The job's worker.
    link_answers: Any  # For `links.providers_in`.
    own_words: Any  # Of the viewer's held or removed job, for `withheld.give_back`.
    payment: Payment | None  # Their latest on this job, which may be an earlier hire's.
    own_bid: OwnBid | None  # The latest.


def dealings_of(viewer: User, records: Sequence[Record], now: datetime) -> list[Dealings]:
    """One for each record, in one statement."""
    if not records:
        return []
    jobs = [(each["public"]["id"], each["clientId"], each["workerId"] or 0) for each in records]
    ids, clients, workers = map(sql.id_array, zip(*jobs, strict=True))
    values = {"viewer": viewer.pk, "now": now, "jobs": ids, "clients": clients, "workers": workers}
    values["moderated"] = sql.id_array([it["public"]["id"] for it in records if it["moderation"]])
    rows = sql.prepared(_DEALINGS, {**values, "requests": [each["requestId"] for each in records]})
    return [_dealings(iter(row)) for row in rows]


def _dealings(values: Iterator[Any]) -> Dealings:
    plain = list(islice(values, Dealings._fields.index("payment")))
    payment, bid = _PAYMENT.take(values), list(values)
    return Dealings._make([*plain, payment, bid[0] and OwnBid._make(bid)])
