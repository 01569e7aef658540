"""A page reads as little among many events as among few. Buffers are counted, not time."""

import pytest
from django.db import transaction
from django.utils import timezone

from aroundu.core.postgres import sql
from jobs.integrations.events.reading import Feed
from jobs.integrations.models import EventBatch
from tests.integrations.support import follow
from tests.jobs.hiring.steps import WORKING, Deal, post
from tests.support import buffers

_ADD_BATCHES = """
    INSERT INTO event_batches (action, client_id, row_ids, position)
    SELECT %s, %s, '{0}', (SELECT max(position) FROM event_batches) + number
    FROM generate_series(1, 10000) number
"""


def test_a_follower_who_has_caught_up_does_not_read_what_others_did_since(owner):
    post(owner), follow(owner)
    client_id = owner.user.pk
    # So the planner believes that half of any stretch of the feed is this client's postings.
    sql.planned(_ADD_BATCHES, ["POSTED", client_id])
    [(after,)] = sql.planned("SELECT max(position) FROM event_batches")
    sql.planned(_ADD_BATCHES, ["EDITED", client_id + 1])
    # The first read would otherwise pay for the rows that earlier tests deleted.
    sql.planned("VACUUM (ANALYZE, INDEX_CLEANUP ON) event_batches")
    for feed in (
        Feed(client_id=client_id),
        Feed(actions=["POSTED", "COMPLETED"]),
        Feed(client_id=client_id, actions=["POSTED", "EDITED"]),
    ):
        with buffers.cost() as cost:
            assert feed.page(after=after, size=20, now=timezone.now()) == ([], False)
        assert 0 < cost.buffers < 30, "\n".join(cost.plans)


_ADD_MESSAGES = """
    INSERT INTO job_events (job_id, action, party, status, price_currency, created_at)
    SELECT id, 'MESSAGE_SENT', 'CLIENT', job_status, '', now() + interval '1 second'
    FROM jobs, generate_series(1, 10000) RETURNING id
"""


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_jobs_events_cost_the_same_however_many_it_has(db, is_deleted):
    deal = Deal(WORKING, externalId="order-1")
    last = sql.planned(_ADD_MESSAGES)[-100:]
    row_ids = [pk for (pk,) in last]
    EventBatch.objects.create(action="MESSAGE_SENT", client_id=deal.owner.user.pk, row_ids=row_ids)
    if is_deleted:
        with transaction.atomic():
            sql.planned("SET LOCAL session_replication_role = replica; DELETE FROM jobs")
    sql.planned("VACUUM (ANALYZE, INDEX_CLEANUP ON) job_events")
    for action in ("MESSAGE_SENT", "NOTIFICATION_CREATED"):
        with buffers.cost() as cost:
            events, _ = Feed(actions=[action]).page(after=None, size=100, now=timezone.now())
        assert events[-1]["data"]["agreedPrice"]
        assert cost.buffers < 80 + 12 * len(events), "\n".join(cost.plans)
