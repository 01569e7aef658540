"""Turns a query into SQL. Users' values are always parameters; only sizes are written in."""

from typing import Any

from aroundu.core.postgres import sql
from jobs.search.feed import areas, boxes, cards, texts
from jobs.search.feed.areas import DISTANCE, Area
from jobs.search.feed.query import Query, Sort, Window
from jobs.words import typed

# Each order's columns and their types, before the id. Only the last follows the direction.
_SORT_KEYS = {
    Sort.DISTANCE: [(DISTANCE, "float8")],
    Sort.CREATED: [("e.created_at", "timestamptz")],
    Sort.PRICE: [("e.price_currency", "text"), ("e.price_amount", "numeric")],
    Sort.POPULARITY: [("e.bid_count", "int")],
    Sort.START: [
        ("(e.starts_at IS NULL)", "bool"),
        ("coalesce(e.starts_at, 'epoch')", "timestamptz"),
    ],
}


def sort_columns(sort: Sort) -> list[str]:
    return [column for column, _ in _SORT_KEYS[sort]]


class Statement:
    """The parts of one search.

    `e` is the entry being searched: a row of feed_skills where that table's indexes help, else of
    `jobs`. The search runs once for each wanted skill and each of the area's probes.
    """

    def __init__(
        self,
        query: Query,
        area: Area,
        window: Window | None = None,
        *,
        by_skill: bool,
        jobs: str = "feed_jobs",
    ) -> None:
        self.query = query
        self.values: dict[str, Any] = dict(area.values)
        self.conditions = [area.condition]
        self.needs_planning = area.needs_planning
        self.probes = [area.probes] if area.probes else []
        self.searches_skills = by_skill and bool(query.skill_ids)
        self.table = f"{jobs} e"
        self.job = "e"
        if query.origin:
            self.values["latitude"], self.values["longitude"] = query.origin
        if query.radius_km is not None:
            self.values["radius"] = query.radius_km
        if query.skill_ids:
            self._want_skills(by_skill)
        self._filter()
        self.keys = sort_columns(query.sort)
        if window and window.after:
            self._start_after(window.after)

    def search(self, columns: str, ending: str) -> str:
        """A FROM list whose `found` has the columns of each matching job, once."""
        search = (
            f"SELECT {columns} FROM {self.table} WHERE {' AND '.join(self.conditions)} {ending}"
        )
        return ", ".join([*self.probes, f"LATERAL ({search}) found"])

    @property
    def key_columns(self) -> str:
        return ", ".join(["e.job_id", *(f"{key} AS key{i}" for i, key in enumerate(self.keys))])

    def order(self, table: str = "") -> str:
        """By the names in `key_columns`."""
        prefix = f"{table}." if table else ""
        keys = ", ".join(f"{prefix}key{i}" for i in range(len(self.keys)))
        return f"{keys}{' DESC' if self.query.descending else ''}, {prefix}job_id"

    def with_cards(self, page: str, extra_columns: str = "") -> str:
        """Fetches whole jobs for the page's rows alone."""
        entry = "LATERAL (SELECT * FROM feed_jobs WHERE job_id = page.job_id OFFSET 0) e"
        return cards.select(
            f"({page}) page, {entry}",
            distance=DISTANCE if self.query.origin else "NULL::float8",
            order=self.order("page"),
            extra_columns=extra_columns,
        )

    def page(self, window: Window, *, probes_are_in_order: bool = False) -> list[cards.Card]:
        """Keeps the best of all that the search finds, in one pass and little memory."""
        # OFFSET 0 keeps the planner to one index search for each probe.
        each_probe = "OFFSET 0" if self.probes else ""
        if probes_are_in_order:
            each_probe = f"ORDER BY {self.order()} LIMIT {window.offset + window.limit}"
        chosen = f"""
            SELECT found.* FROM {self.search(self.key_columns, each_probe)}
            ORDER BY {self.order()} LIMIT {window.limit} OFFSET {window.offset}"""
        return cards.from_rows(self.run(self.with_cards(chosen)))

    def run(self, text: str) -> list[Any]:
        # The best plan for a word, an urgency or a skill in feed_jobs depends on how common it is.
        filters = self.query.filters
        depends_on_values = filters.has_text or filters.urgencies or "any_skill" in self.values
        run = sql.planned if depends_on_values or self.needs_planning else sql.prepared
        return run(text, self.values)

    def _want_skills(self, by_skill: bool) -> None:
        skill_ids = sql.id_array(self.query.skill_ids)
        if not by_skill:
            self.require("e.skill_ids && %(any_skill)s::bigint[]", any_skill=skill_ids)
            return
        self.table = "feed_skills e"
        if len(self.query.skill_ids) == 1:
            self.require("e.skill_id = %(skill)s::bigint", skill=self.query.skill_ids[0])
        else:
            # A job with several of the skills is found under the first of them alone.
            self.probes.append("""(
                SELECT skill_id, (%(skills)s::bigint[])[:place - 1] AS earlier
                FROM unnest(%(skills)s::bigint[]) WITH ORDINALITY AS listed (skill_id, place)
                OFFSET 0) wanted""")
            self.require(
                "e.skill_id = wanted.skill_id AND NOT e.skill_ids && wanted.earlier",
                skills=skill_ids,
            )
        if self.query.filters.urgencies:
            self.table += ", LATERAL (SELECT * FROM feed_jobs WHERE job_id = e.job_id OFFSET 0) job"
            self.job = "job"

    def _filter(self) -> None:
        job, filters = self.job, self.query.filters
        if filters.words:
            self.require(
                f"{job}.words @> words_of(%(words)s) AND words_of(%(words)s) <> '{{}}'",
                words=filters.words,
            )
        if filters.search:
            holds, values = typed.condition(filters.search)
            self.require(f"(SELECT {holds} FROM feed_texts WHERE job_id = e.job_id)", **values)
        if filters.urgencies:
            urgencies = list(filters.urgencies)
            self.require(f"{job}.urgency = ANY (%(urgencies)s::text[])", urgencies=urgencies)
        if filters.currency:
            self.require("e.price_currency = %(currency)s", currency=filters.currency)
        if filters.min_price is not None:
            self.require("e.price_amount >= %(least)s::numeric", least=filters.min_price)
        if filters.max_price is not None:
            self.require("e.price_amount <= %(most)s::numeric", most=filters.max_price)
        if filters.starts_after:
            self.require("e.starts_at >= %(earliest)s::timestamptz", earliest=filters.starts_after)
        if filters.starts_before:
            self.require("e.starts_at <= %(latest)s::timestamptz", latest=filters.starts_before)

    def _start_after(self, after: tuple[Any, ...]) -> None:
        types = [kind for _, kind in _SORT_KEYS[self.query.sort]]
        *groups, (key, seen) = [
            (key, f"%(after{i})s::{kind}")
            for i, (key, kind) in enumerate(zip(self.keys, types, strict=True))
        ]
        beyond = "<" if self.query.descending else ">"
        # The first comparison is one that an index can start from.
        condition = (
            f"{key} {beyond}= {seen} AND ({key} {beyond} {seen} OR e.job_id > %(after_id)s::bigint)"
        )
        for group, seen_group in groups:
            condition = f"({group} > {seen_group} OR {group} = {seen_group} AND {condition})"
        seen_values = {f"after{i}": value for i, value in enumerate(after[:-1])}
        self.require(condition, after_id=after[-1], **seen_values)

    def require(self, condition: str, **values: Any) -> None:
        self.conditions.append(condition)
        self.values.update(values)


def scan(query: Query, window: Window | None) -> Statement:
    """Every match, in no order."""
    if texts.suits(query):
        jobs, values = texts.entries(query)
        rest = query._replace(filters=query.filters._replace(search=""))
        found = Area("", "true", values, needs_planning=True)
        return Statement(rest, found, window, by_skill=False, jobs=jobs)
    by_skill = not query.filters.words
    if query.box:
        return Statement(query, boxes.strips(query.box), window, by_skill=by_skill)
    if query.origin is None or query.radius_km is None:
        return Statement(query, areas.ANYWHERE, window, by_skill=False)
    return Statement(query, areas.strips(query.origin, query.radius_km), window, by_skill=by_skill)
