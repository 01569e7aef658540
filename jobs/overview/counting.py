"""Counts the site's figures afresh. Nothing is added up as users write, so nothing can drift."""

from datetime import UTC, datetime, time, timedelta
from typing import Any, TypedDict

from aroundu.accounts.models.user import IS_WORKER
from aroundu.core.postgres import sql

WEEKS = 12
# All that the statements below may read whole.
TABLES = ("jobs", "bids", "hires", "job_events", "ledger", "users", "feed_skills", "worker_skills")

# One value for each week, oldest first.
Counts = list[int]
Amounts = list[str]


class Money(TypedDict):
    currency: str
    completed: Counts
    agreed: Amounts
    takings: Amounts
    commission: Amounts


class Figures(TypedDict):
    """As it is stored, in JSON."""

    posted: Counts
    in_sight: Counts  # Not held or taken down. The next three are of these alone.
    with_bid: Counts
    with_hire: Counts
    seconds_to_bid: list[float | None]
    completed: Counts
    new_users: Counts
    active_users: Counts
    money: list[Money]
    open_jobs_by_unserved_trade: dict[str, int]


_WEEK = "date_bin('7 days', {}, %(since)s)"

# A deleted job is read from its events. Clients mostly delete jobs that found nobody, so the
# shares would flatter without them. A job that had a hire cannot be deleted.
_POSTED = f"""
    WITH posted (at, first_bid_at, was_hired, in_sight) AS (
        SELECT created_at, first_bid.at, was_hired, moderation = '' FROM jobs
        LEFT JOIN (
            SELECT job_id, min(created_at) AS at FROM bids
            WHERE created_at >= %(since)s AND NOT is_withheld GROUP BY job_id
        ) first_bid ON job_id = id
        WHERE created_at >= %(since)s
        UNION ALL
        SELECT min(created_at) FILTER (WHERE action = 'POSTED'),
               min(created_at) FILTER (WHERE action = 'BID_PLACED' AND NOT is_withheld), false,
               count(*) FILTER (WHERE action IN ('HELD', 'TAKEN_DOWN'))
                   <= count(*) FILTER (WHERE action IN ('RELEASED', 'RESTORED'))
        FROM job_events WHERE job_id IN (
            SELECT job_id FROM job_events WHERE action = 'DELETED' AND created_at >= %(since)s)
        GROUP BY job_id
    )
    SELECT {_WEEK.format("at")}, count(*), count(*) FILTER (WHERE in_sight),
           count(first_bid_at) FILTER (WHERE in_sight),
           count(*) FILTER (WHERE in_sight AND was_hired),
           round(percentile_cont(0.5) WITHIN GROUP (ORDER BY date_part('epoch', first_bid_at - at))
                 FILTER (WHERE in_sight))
    FROM posted WHERE at >= %(since)s GROUP BY 1
"""
_NEW_USERS = f"""
    SELECT {_WEEK.format("created_at")}, count(*) FROM users
    WHERE created_at >= %(since)s AND NOT is_staff GROUP BY 1
"""
# The clock may publish a review, in its author's name, two weeks after it was written.
_ACTIVE_USERS = f"""
    SELECT week, count(actor_id) FROM (
        SELECT DISTINCT {_WEEK.format("created_at")} AS week, actor_id FROM job_events
        WHERE created_at >= %(since)s AND party IN ('CLIENT', 'WORKER')
          AND action <> 'REVIEW_PUBLISHED'
    ) active GROUP BY week
"""
_MONEY = f"""
    WITH item (at, currency, completed, agreed, takings, commission) AS (
        SELECT ended_at, currency, 1, amount, 0, 0 FROM hires
        WHERE ending = 'COMPLETED' AND ended_at >= %(since)s
        UNION ALL
        SELECT entry.created_at, currency, 0, 0,
               CASE kind WHEN 'paid' THEN amount WHEN 'commission' THEN 0 ELSE -amount END,
               CASE kind WHEN 'commission' THEN amount ELSE 0 END
        FROM ledger entry JOIN payments payment ON payment.id = payment_id
        WHERE entry.created_at >= %(since)s
          AND kind IN ('paid', 'refunded', 'charged_back', 'commission')
    )
    SELECT currency, {_WEEK.format("at")}, sum(completed),
           sum(agreed)::text, sum(takings)::text, sum(commission)::text
    FROM item GROUP BY 1, 2
"""
_UNSERVED_TRADES = f"""
    SELECT trade_id, count(DISTINCT job_id) FROM skills JOIN feed_skills ON skill_id = skills.id
    WHERE trade_id IN (
        SELECT slug FROM trades
        EXCEPT
        SELECT trade_id FROM worker_skills JOIN skills ON skills.id = skill_id
        JOIN users ON users.id = user_id AND is_active AND {IS_WORKER})
    GROUP BY trade_id
"""


def weeks_until(now: datetime) -> list[datetime]:
    """When each begins: on Monday, at midnight UTC. The last one holds `now`."""
    today = now.astimezone(UTC).date()
    monday = datetime.combine(today - timedelta(days=today.weekday()), time(), UTC)
    return [monday - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]


def count(*, now: datetime) -> Figures:
    weeks = weeks_until(now)

    def rows(statement: str) -> list[Any]:
        return sql.planned(statement, {"since": weeks[0]})

    def columns(found: list[Any], *if_none: Any) -> list[Any]:
        """From rows that each start with their week, a list of weekly values for each column."""
        by_week = {week: values for week, *values in found}
        table = [by_week.get(week, if_none) for week in weeks]
        return [list(column) for column in zip(*table, strict=True)]

    by_currency: dict[str, list[Any]] = {}
    for currency, *row in rows(_MONEY):
        by_currency.setdefault(currency, []).append(row)
    money = []
    for currency, found in by_currency.items():
        completed, agreed, takings, commission = columns(found, 0, "0", "0", "0")
        money.append(
            Money(
                currency=currency,
                completed=completed,
                agreed=agreed,
                takings=takings,
                commission=commission,
            )
        )
    posted, in_sight, with_bid, with_hire, seconds_to_bid = columns(rows(_POSTED), 0, 0, 0, 0, None)
    return Figures(
        posted=posted,
        in_sight=in_sight,
        with_bid=with_bid,
        with_hire=with_hire,
        seconds_to_bid=seconds_to_bid,
        completed=[sum(each["completed"][week] for each in money) for week in range(WEEKS)],
        new_users=columns(rows(_NEW_USERS), 0)[0],
        active_users=columns(rows(_ACTIVE_USERS), 0)[0],
        money=sorted(money, key=lambda each: (-sum(each["completed"]), each["currency"])),
        open_jobs_by_unserved_trade=dict(rows(_UNSERVED_TRADES)),
    )
