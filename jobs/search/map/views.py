"""What a map shows of one view: its jobs if they are few, and else their clusters."""

import time
from typing import NamedTuple

from django.conf import settings
from prometheus_client import Histogram

from aroundu.accounts import profiles, skills
from aroundu.accounts.models import User
from jobs.search.feed.cards import Card
from jobs.search.feed.query import NO_FILTERS, Query, Window, without_underflow
from jobs.search.feed.statements import scan
from jobs.search.map import postgres_engine, redis_engine
from jobs.search.map.grid import Block, Cell, Cluster, cells_under

MOST_JOBS = 100

SECONDS = Histogram(
    "aroundu_map_seconds",
    "Time taken to find a view of the map, by what counted it.",
    ["engine"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5),
)


class View(NamedTuple):
    block: Block
    clusters: dict[Cell, Cluster]
    cards: list[Card]
    engine: str


def view_for(worker: User, asked: Query) -> View:
    assert asked.box is not None
    started = time.perf_counter()
    query = asked._replace(skill_ids=skills.ids_on_jobs(asked.skill_ids))
    block = cells_under(asked.box)
    view = _counted(query, block)
    if view.clusters and sum(cluster.jobs for cluster in view.clusters.values()) <= MOST_JOBS:
        cards = _cards(worker, query._replace(box=block.bounds()))
        if len(cards) > MOST_JOBS:
            # A box includes its border, where a crowd of the next cell may stand.
            cards = _cards(worker, query)
        # There are more only if they have just been posted.
        if len(cards) <= MOST_JOBS:
            view = view._replace(clusters={}, cards=cards)
    SECONDS.labels(view.engine).observe(time.perf_counter() - started)
    return view


def _counted(query: Query, block: Block) -> View:
    is_unfiltered = query.filters == NO_FILTERS and not query.skill_ids
    if is_unfiltered and settings.AROUNDU_FEED_ENGINE == "redis":
        clusters = redis_engine.clusters(block)
        if clusters is not None:
            return View(block, clusters, [], "redis")
    return View(block, postgres_engine.clusters(query, block), [], "postgres")


def _cards(worker: User, query: Query) -> list[Card]:
    """In the feed's default order: nearest first or, with no position, newest first."""
    origin = query.origin or profiles.position_of(worker)
    query = query._replace(origin=origin and without_underflow(origin)).in_possible_order()
    window = Window(MOST_JOBS + 1)
    return scan(query, window).page(window)
