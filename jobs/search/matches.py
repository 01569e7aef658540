"""The SQL for a query's jobs. Users' values are always parameters; only sizes are written in."""

from typing import Any

from aroundu.core.postgres import sql
from jobs import filters
from jobs.models import FeedJob, FeedSkill
from jobs.models.feed import column_of
from jobs.search import cards, orders
from jobs.search.areas import DISTANCE, Lookup
from jobs.search.cards import Card
from jobs.search.query import Query, Window
from jobs.words import sql as words_sql

# A job with several of the skills is found under the first of them alone.
_EACH_SKILL = """(
    SELECT skill_id, (%(skill_ids)s::bigint[])[:place - 1] AS earlier
    FROM unnest(%(skill_ids)s::bigint[]) WITH ORDINALITY AS listed (skill_id, place)
    OFFSET 0) wanted"""


class Matches:
    """The entries `e` that a lookup reaches and that pass the query's skills and filters.

    They are rows of feed_jobs or, `by_skill`, of feed_skills if the query has skills. The index is
    then searched once for each skill, and always once for each of the lookup's probes.
    """

    def __init__(
        self, query: Query, lookup: Lookup, window: Window | None = None, *, by_skill: bool = False
    ) -> None:
        self.query = query
        self.table = FeedSkill if by_skill and query.skill_ids else FeedJob
        self.entries = lookup.entries or self.table._meta.db_table
        self.probes = [lookup.probes] if lookup.probes else []
        self.conditions = [lookup.condition]
        self.values = dict(lookup.values)
        self.needs_planning = lookup.needs_planning
        self.keys = orders.COLUMNS[query.sort]
        self.key_order = orders.order_by(query.sort, query.descending)
        self.order = f"{self.key_order}, job_id"
        if query.origin:
            self.values["latitude"], self.values["longitude"] = query.origin
        if self.table is FeedSkill:
            self._search_each_skill()
        elif query.skill_ids:
            self._apply(filters.SKILLS, query.skill_ids)
            # In the table itself, the best index depends on how common the skills are.
            self.needs_planning |= not lookup.entries
        for key, value in query.filters.items():
            self._apply(filters.BY_KEY[key], value)
        if query.search:
            holds, values = words_sql.condition(query.search.needs)
            self.require(f"(SELECT {holds} FROM feed_texts WHERE job_id = e.job_id)", **values)
            self.needs_planning = True
        if query.blocked:
            self.require(query.blocked.condition, **query.blocked.values)
        if window and window.after:
            condition, values = orders.after(window.after, query.sort, query.descending)
            self.require(condition, **values)

    def require(self, condition: str, **values: Any) -> None:
        self.conditions.append(condition)
        self.values.update(values)

    def select(self, columns: str, ending: str = "OFFSET 0") -> str:
        """A FROM list whose `found` has these columns of each match, once.

        OFFSET 0 keeps the planner to one search of the index for each probe.
        """
        where = " AND ".join(self.conditions)
        found = f"LATERAL (SELECT {columns} FROM {self.entries} e WHERE {where} {ending}) found"
        return ", ".join([*self.probes, found])

    def page(self, window: Window) -> list[Card]:
        return cards.from_rows(self.read_cards(self.best(window)))

    def best(self, window: Window, ending: str = "") -> str:
        """SQL for the page's keys. It keeps the best that it finds, in one pass."""
        found = self.select(self.keys, ending or ("OFFSET 0" if self.probes else ""))
        return f"SELECT found.* FROM {found} ORDER BY {self.order} {window.sql}"

    def count(self, limit: int) -> int:
        return self.run(self.counting(limit))[0][0]

    def counting(self, limit: int) -> str:
        return f"SELECT count(*) FROM (SELECT FROM {self.select('')} LIMIT {limit}) matches"

    def read_cards(self, page: str, extra_columns: str = "") -> list[Any]:
        """The rows of the cards of `page`, a statement that selects `keys`."""
        entry = "LATERAL (SELECT * FROM feed_jobs WHERE job_id = page.job_id OFFSET 0) e"
        return self.run(
            cards.select(
                f"({page}) page, {entry}",
                distance=DISTANCE if self.query.origin else "NULL::float8",
                order=f"{self.key_order}, page.job_id",
                extra_columns=extra_columns,
            )
        )

    def run(self, statement: str) -> list[Any]:
        source = self.query.source
        return (source.planned if self.needs_planning else source.prepared)(statement, self.values)

    def _search_each_skill(self) -> None:
        skill_ids = self.query.skill_ids
        if len(skill_ids) == 1:
            self.require("e.skill_id = %(skill_id)s::bigint", skill_id=skill_ids[0])
            return
        self.probes.append(_EACH_SKILL)
        self.require(
            "e.skill_id = wanted.skill_id AND NOT e.skill_ids && wanted.earlier",
            skill_ids=sql.id_array(skill_ids),
        )

    def _apply(self, rule: filters.Filter, value: Any) -> None:
        self.needs_planning |= rule.needs_planning
        if rule.kind.is_list:
            value = sql.id_array(value) if rule.kind.sql_type == "bigint[]" else list(value)
        wanted = f"%({rule.key})s::{rule.kind.sql_type}"
        condition = rule.condition(lambda name: column_of(name, self.table), wanted)
        self.require(condition, **{rule.key: value})
