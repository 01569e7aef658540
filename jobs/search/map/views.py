"""What a map shows of one view: its jobs if they are few, and else their clusters."""

import time
from typing import NamedTuple

from prometheus_client import Histogram

from aroundu.accounts import profiles
from aroundu.accounts.models import User
from aroundu.core.geometry import Bounds, Point
from aroundu.core.postgres import replicas
from jobs.search import blocked
from jobs.search.areas import Rectangle
from jobs.search.cards import Card
from jobs.search.map import postgres_engine, redis_engine
from jobs.search.map.grid import Block, Cell, Cluster, cells_under
from jobs.search.orders import Sort
from jobs.search.plans import counts, scan
from jobs.search.query import Asked, Query, Window, without_underflow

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
    is_approximate: bool = False


def view_for(worker: User | None, asked: Asked, source: replicas.Source) -> View:
    assert asked.box is not None
    started = time.perf_counter()
    query = asked.query(asked.origin, source, blocked.by(worker, source))
    view = _view(worker, query, cells_under(asked.box))
    if query.search and not _has_any(view, query, asked.box) and (guessing := query.guessing()):
        guessed = _view(worker, guessing, view.block)
        if _has_any(guessed, guessing, asked.box):
            view = guessed._replace(is_approximate=True)
    SECONDS.labels(view.engine).observe(time.perf_counter() - started)
    return view


def _has_any(view: View, query: Query, box: Bounds) -> bool:
    """In the box itself, as the feed would judge. The view's outer cells reach beyond it."""
    if not view.clusters:
        return any(box.holds(Point(card.job.latitude, card.job.longitude)) for card in view.cards)
    rows, columns = view.block.rows[1:-1], view.block.columns[1:-1]
    is_round_earth = len(view.block.columns) == len(view.block.grid.columns)
    has_inner = any(row in rows and column in columns for row, column in view.clusters)
    return (has_inner and not is_round_earth) or scan.has_any(query)


def _view(worker: User | None, query: Query, block: Block) -> View:
    if query.search and query.search.is_hopeless:
        return View(block, {}, [], "postgres")
    in_block = query._replace(area=Rectangle(block.bounds()))
    view = _counted(in_block, block)
    if view.clusters and sum(cluster.jobs for cluster in view.clusters.values()) <= MOST_JOBS:
        cards = _cards(worker, in_block)
        if len(cards) > MOST_JOBS:
            # A box includes its border, where a crowd of the next cell may stand.
            cards = _cards(worker, query)
        # There are more only if they have just been posted.
        if len(cards) <= MOST_JOBS:
            view = view._replace(clusters={}, cards=cards)
    return view


def _counted(query: Query, block: Block) -> View:
    if not (query.filters or query.search or query.skill_ids):
        clusters = redis_engine.clusters(query, block)
        if clusters is not None:
            return View(block, clusters, [], "redis")

    def count() -> list[tuple[float, ...]]:
        clusters = postgres_engine.clusters(query, block)
        return [(*cell, *cluster) for cell, cluster in clusters.items()]

    rows, was_cached = counts.remembered(query, f"clusters {block.grid}", count)
    clusters = {(row, column): Cluster(*cluster) for row, column, *cluster in rows}
    return View(block, clusters, [], "cache" if was_cached else "postgres")


def _cards(worker: User | None, query: Query) -> list[Card]:
    """In the feed's default order: nearest first or, with no position, newest first."""
    if worker and not query.origin and (home := profiles.position_of(worker)):
        query = query._replace(origin=without_underflow(home), sort=Sort.DISTANCE, descending=False)
    return scan.find(query, Window(MOST_JOBS + 1)).cards or []
