"""The figures as the page shows them."""

from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import Any

from aroundu.core import money
from aroundu.core.admin.cells import when
from aroundu.trades import vocabulary
from jobs.overview import counting, snapshots
from jobs.overview.charts import Chart, chart
from jobs.overview.counting import Figures, Money
from jobs.overview.models import Snapshot

CHARTED_CURRENCIES = 5
_SUMS = {"agreed": "Agreed prices", "takings": "Card takings", "commission": "Commission"}
_UNITS = [("days", 86400), ("h", 3600), ("min", 60)]


def context_of(snapshot: Snapshot, *, now: datetime) -> dict[str, Any]:
    """Its weeks end when it was counted, so that a week which nobody counted is not shown as 0."""
    figures, weeks = snapshot.figures, counting.weeks_until(snapshot.counted_at)
    groups = {"Jobs and people": _of_jobs_and_people(figures, weeks)}
    for sums in figures["money"][:CHARTED_CURRENCIES]:
        groups[f"Money in {sums['currency']}"] = _of_money(sums, weeks)
    known = vocabulary.current()
    trades = figures["open_jobs_by_unserved_trade"].items()
    return {
        "counted": None if snapshot.counted_at == now else when(snapshot.counted_at),
        "is_outdated": snapshots.is_outdated(snapshot, now=now),
        "groups": [(title, charts, _rows(charts)) for title, charts in groups.items()],
        "week_count": len(weeks),
        "sum_titles": _SUMS.values(),
        "totals": [(sums["currency"], _totals(sums)) for sums in figures["money"]],
        "trades": sorted(
            ((known.label(slug, "en"), jobs) for slug, jobs in trades if slug in known.slugs),
            key=lambda trade: (-trade[1], trade[0]),
        ),
    }


def _of_jobs_and_people(figures: Figures, weeks: list[datetime]) -> list[Chart]:
    def counts(title: str, values: list[int]) -> Chart:
        return chart(title, weeks, values, "{:,}".format)

    def shares(title: str, parts: list[int]) -> Chart:
        pairs = zip(parts, figures["in_sight"], strict=True)
        values = [part / whole if whole else None for part, whole in pairs]
        return chart(title, weeks, values, _percent, top=1)

    return [
        counts("Jobs posted", figures["posted"]),
        shares("Got a bid", figures["with_bid"]),
        shares("Got a hire", figures["with_hire"]),
        chart("Median time to first bid", weeks, figures["seconds_to_bid"], _duration),
        counts("Jobs completed", figures["completed"]),
        counts("New users", figures["new_users"]),
        counts("Active users", figures["active_users"]),
    ]


def _of_money(sums: Money, weeks: list[datetime]) -> list[Chart]:
    """A site that takes no cards gets no empty charts of them."""
    write = partial(money.label, currency=sums["currency"])
    agreed, *by_card = _amounts(sums).items()
    shown = [agreed, *by_card] if any(any(amounts) for _, amounts in by_card) else [agreed]
    return [chart(title, weeks, amounts, write) for title, amounts in shown]


def _totals(sums: Money) -> list[str]:
    totals = (sum(amounts, Decimal(0)) for amounts in _amounts(sums).values())
    return [money.label(total, sums["currency"]) for total in totals]


def _amounts(sums: Any) -> dict[str, list[Decimal]]:
    return {title: list(map(Decimal, sums[name])) for name, title in _SUMS.items()}


def _rows(charts: list[Chart]) -> list[Any]:
    """Each week's bars, newest first."""
    return list(zip(*(each.bars for each in charts), strict=True))[::-1]


def _percent(share: float) -> str:
    return f"{share:.1%}".replace(".0%", "%")


def _duration(seconds: float) -> str:
    unit, size = next((each for each in _UNITS if seconds >= 2 * each[1]), ("s", 1))
    return f"{seconds / size:.1f}".removesuffix(".0") + f"\N{NO-BREAK SPACE}{unit}"
