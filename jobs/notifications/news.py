"""One statement that adds events or notifications, together with all that follows from them.

Each layer brings its own part of the SQL, so a write pays one round trip however many there are.
`jobs.hiring.events` brings the events, `inbox` the notifications, and `alerts` their outbox item.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.background import after_commit
from aroundu.core.postgres import sql


class Part(NamedTuple):
    ctes: str  # Entries of a WITH. They have the parameter `now`.
    # A query for what other systems may hear of: an action, a client and a row's id.
    news: str = ""
    queued: str = ""  # The name of an entry that adds to the outbox, and returns each `kind`.
    answer: str = ""  # A query for the rows that `store` gives. One part at most has it.


# `jobs.integrations` adds the event feed's and webhooks' parts.
# They read `news (part, action, client_id, row_id)`.
followers: list[Part] = []


def store(parts: Sequence[Part], values: dict[str, Any]) -> list[Any]:
    """Call it in the transaction of what the news is about. Workers are woken once it commits."""
    rows = sql.prepared(_statement(*parts, *followers), {"now": timezone.now(), **values})
    for kind in rows[0][0]:
        after_commit(outbox.kinds[kind].wake)
    return [row[2:] for row in rows if row[1]]


@cache
def _statement(*parts: Part) -> str:
    sources = [part for part in parts if part not in followers]
    news = " UNION ALL ".join(
        f"SELECT {number}, * FROM ({part.news}) some_news"
        for number, part in enumerate(sources)
        if part.news
    )
    ctes = [
        *(part.ctes for part in sources),
        f"news (part, action, client_id, row_id) AS ({news})",
        *(part.ctes for part in followers),
    ]
    kinds = " UNION ALL ".join(f"TABLE {part.queued}" for part in parts if part.queued)
    answer = next((part.answer for part in parts if part.answer), "SELECT WHERE false")
    return f"""
        WITH {", ".join(filter(None, ctes))}
        SELECT ARRAY(SELECT DISTINCT kind FROM ({kinds}) queued), answer.*
        FROM (SELECT) one
        LEFT JOIN (SELECT true AS is_there, * FROM ({answer}) answer) answer ON true
    """
