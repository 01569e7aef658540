"""How the geo index is doing, for /readyz, /metrics and the admin. It changes nothing."""

from dataclasses import dataclass
from datetime import datetime

from aroundu.core.postgres import sql
from jobs.models import FeedJob, Reconciliation, SyncState
from jobs.models.geo import unresolved_state

# The order makes the plan use the partial index, however many resolved rows there are.
_BACKLOG = """
    SELECT retry_count, last_error <> '', count(*), min(created_at)
    FROM (SELECT * FROM failed_geo_syncs WHERE NOT resolved ORDER BY job_id LIMIT %s) waiting
    GROUP BY 1, 2
"""
WAITING_STATES = [state for state in SyncState if state is not SyncState.RESOLVED]


@dataclass(frozen=True)
class Backlog:
    """The changes that Redis may not have yet."""

    by_state: dict[SyncState, int]
    oldest: datetime | None

    @property
    def size(self) -> int:
        return sum(self.by_state.values())

    def age_seconds(self, now: datetime) -> float:
        return max(0.0, (now - (self.oldest or now)).total_seconds())


def backlog(*, at_most: int | None = None) -> Backlog:
    """`at_most` bounds the rows that are read, for callers that must stay cheap."""
    by_state: dict[SyncState, int] = dict.fromkeys(WAITING_STATES, 0)
    groups = sql.planned(_BACKLOG, [at_most])
    for retries, has_failed, count, _ in groups:
        by_state[unresolved_state(retries=retries, has_failed=has_failed)] += count
    return Backlog(by_state, min((oldest for *_, oldest in groups), default=None))


def open_jobs() -> int:
    return FeedJob.objects.count()


def recent_reconciles(count: int) -> list[Reconciliation]:
    return list(Reconciliation.objects.order_by("-id")[:count])


def last_successful_reconcile() -> Reconciliation | None:
    return Reconciliation.objects.filter(finished_at__isnull=False, error="").order_by("id").last()
