"""Choosing the one venue that is the place, or none."""

from collections.abc import Iterable

from enrichment.matching.text import fold
from enrichment.matching.types import Candidate, Place, SearchResult, Verdict
from enrichment.matching.urls import parse_venue_page


def match(place: Place, results: Iterable[SearchResult]) -> Verdict:
    candidates = {}
    for result in results:
        if page := parse_venue_page(result.url):
            same_name = fold(result.title.split("|")[0]) == fold(place.name)
            kept = same_name and fold(place.city) in fold(f"{result.title} {page.area}")
            reason = "The name and city agree." if kept else "The name or city differs."
            candidates[page.identity] = Candidate(page.url, result.title, float(kept), kept, reason)
    ranked = tuple(sorted(candidates.values(), key=lambda candidate: -candidate.score))
    if sum(candidate.kept for candidate in ranked) != 1:
        return Verdict(None, "No single venue fits the place.", ranked)
    return Verdict(ranked[0].url, ranked[0].reason, ranked)
