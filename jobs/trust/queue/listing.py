"""What awaits staff: open reports, held jobs and appeals, grouped by the thing they are about.

Each sort has a partial index, so the cost follows what is open and not the site's history.
"""

from datetime import datetime
from typing import NamedTuple

from aroundu.core.postgres import sql
from jobs.models import Decision, Report, ReportKind

PAGE_SIZE = 50
SORTS = ("reported", "held", "appealed")

# One person's many reports count once, so that nobody can push a thing to the top.
_ENTRIES = """
    SELECT kind, target_id, count(DISTINCT reporter) AS reporters, min(since) AS since,
           bool_or(sort = 'reported') AS reported, bool_or(sort = 'held') AS held,
           bool_or(sort = 'appealed') AS appealed, bool_or(is_real) AS is_real,
           max(report_id) AS report_id, max(decision_id) AS decision_id
    FROM (
        SELECT 'reported', kind, target_id, created_at, coalesce(reporter_id::text, email), id,
               NULL::bigint, accused_id IS NOT NULL
        FROM reports WHERE closed_at IS NULL
        UNION ALL
        SELECT 'held', 'job', target_id, created_at, NULL, NULL, id, true
        FROM decisions WHERE is_hold
        UNION ALL
        SELECT 'appealed',
               CASE WHEN kind IN ('PROFILE', 'ACCOUNT') THEN 'user' ELSE lower(kind) END,
               target_id, appealed_at, NULL, NULL, id, true
        FROM decisions WHERE appealed_at IS NOT NULL AND appeal_outcome = ''
    ) item (sort, kind, target_id, since, reporter, report_id, decision_id, is_real)
    GROUP BY kind, target_id
"""
_COUNTS = f"""
    SELECT count(*), {", ".join(f"count(*) FILTER (WHERE {sort})" for sort in SORTS)}
    FROM ({_ENTRIES}) entry
"""
_PAGE = f"""
    SELECT kind, target_id, reporters, since, reported, held, appealed, report_id, decision_id
    FROM ({_ENTRIES}) entry WHERE {{wanted}}
    ORDER BY is_real DESC, reporters DESC, since, kind, target_id LIMIT {PAGE_SIZE} OFFSET %s
"""


class Counts(NamedTuple):
    """Of things. One that is both reported and held is in each count, and once in the total."""

    total: int
    reported: int
    held: int
    appealed: int


class Entry(NamedTuple):
    kind: str
    target_id: int
    reporters: int
    since: datetime
    is_reported: bool
    is_held: bool
    is_appealed: bool
    report: Report | None  # The newest.
    decision: Decision | None  # The hold, or the decision that is appealed.

    @property
    def name(self) -> str:
        return f"{ReportKind(self.kind).label} {self.target_id}"

    @property
    def quote(self) -> str:
        return next(
            (each.quote for each in (self.decision, self.report) if each and each.quote), ""
        )


def counts() -> Counts:
    return Counts(*sql.planned(_COUNTS)[0])


def page(number: int, *, sort: str = "") -> list[Entry]:
    """The most reported first, then what has waited longest. Notices of nothing are last."""
    statement = _PAGE.format(wanted=sort if sort in SORTS else "true")
    rows = sql.planned(statement, [(number - 1) * PAGE_SIZE])
    reports = Report.objects.prefetch_related("accused").in_bulk([row[-2] for row in rows])
    decisions = Decision.objects.prefetch_related("subject").in_bulk([row[-1] for row in rows])
    return [Entry._make([*row[:-2], reports.get(row[-2]), decisions.get(row[-1])]) for row in rows]
