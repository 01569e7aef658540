"""Choosing the one venue that is the place, or none."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from enrichment.matching.effort import TooMuchText, limited_effort
from enrichment.matching.evidence import Evidence, gather, objection
from enrichment.matching.gazetteer import atlas_of, country_code
from enrichment.matching.listings import read_listing
from enrichment.matching.locality import Locality, country_of
from enrichment.matching.names import Readings, read_name
from enrichment.matching.text import fold
from enrichment.matching.types import Candidate, Place, SearchResult, Verdict
from enrichment.matching.urls import MAX_VENUE_URL_LENGTH, VenuePage, parse_venue_page
from enrichment.matching.words import words_of

MAX_RESULTS = 30
# A longer name or title is refused, as two that differ could be equal once cut.
MAX_NAME_LENGTH = 300
MAX_NAME_WORDS = 24
MAX_TITLE_WORDS = 32
# Other text is cut.
MAX_TEXT_LENGTH = 500

_Pages = list[tuple[VenuePage, SearchResult]]


def match(place: Place, results: Iterable[SearchResult]) -> Verdict:
    """The venue among `results` that is `place`. In doubt there is no link."""
    if _is_too_long(place.name, MAX_NAME_WORDS):
        return Verdict(None, "The place's name is too long to compare.")
    if not fold(place.name):
        return Verdict(None, "The place's name has no letters or digits.")
    place = replace(
        place, city=_cut(place.city), country=_cut(place.country), address=_cut(place.address)
    )
    venues: dict[tuple[str, ...], _Pages] = defaultdict(list)
    refused = []
    for result in islice(results, MAX_RESULTS):
        page = parse_venue_page(result.url)
        if page is None:
            refused.append(_unread(result.url, result, "It is not a venue page on wolt.com."))
        elif reason := _reason_not_to_read(place, page, result):
            refused.append(_unread(page.url, result, reason))
        else:
            venues[page.identity].append((page, result))
    try:
        with limited_effort():
            judged = _judge(place, list(venues.values()))
    except TooMuchText:
        return Verdict(None, "The place and its results hold too much text to compare.")
    return _decide(judged + refused)


def _reason_not_to_read(place: Place, page: VenuePage, result: SearchResult) -> str | None:
    ours, theirs = country_of(place), country_code(page.country)
    if ours and ours != theirs:
        return "It is in another country."
    if _is_too_long(result.title, MAX_TITLE_WORDS) or _is_too_long(page.slug, MAX_TITLE_WORDS):
        return "Its title or URL is too long to compare."
    return None


def _judge(place: Place, venues: list[_Pages]) -> list[Candidate]:
    countries = {pages[0][0].country for pages in venues}
    localities = {country: Locality(place, atlas_of(country)) for country in countries}
    names = {country: read_name(place, locality) for country, locality in localities.items()}
    evidence = []
    for pages in venues:
        country = pages[0][0].country
        evidence.append(_evidence(place, names[country], pages, localities[country]))
    candidates = []
    for index, (pages, venue) in enumerate(zip(venues, evidence, strict=True)):
        # English if it was found, so that the link does not depend on the order of the results.
        page, result = min(pages, key=lambda pair: (pair[0].locale != "en", pair[0].url))
        refusal = objection(venue, evidence[:index] + evidence[index + 1 :])
        title, reason = _printable(result.title), refusal or venue.support
        candidates.append(Candidate(page.url, title, venue.score, refusal is None, reason))
    return candidates


def _evidence(place: Place, name: Readings, pages: _Pages, locality: Locality) -> Evidence:
    listings = [
        read_listing(page, result.title, _cut(result.snippet), locality.atlas)
        for page, result in pages
    ]
    return gather(place, name, listings, locality)


def _decide(candidates: list[Candidate]) -> Verdict:
    ranked = tuple(sorted(candidates, key=lambda c: (not c.kept, -c.score, c.url)))
    if not ranked:
        return Verdict(None, "The search found nothing.")
    best = ranked[0]
    if not best.kept:
        return Verdict(None, f"Every result was refused. The nearest: {best.reason}", ranked)
    # An area gets renamed, and its venues keep their slugs.
    tied = {c.url.rpartition("/")[2].lower() for c in ranked if c.kept and c.score == best.score}
    if len(tied) > 1:
        return Verdict(None, f"{len(tied)} venues fit equally well.", ranked)
    return Verdict(best.url, best.reason, ranked)


def _is_too_long(text: str, max_words: int) -> bool:
    return len(text) > MAX_NAME_LENGTH or len(words_of(text)) > max_words


def _cut(text: str) -> str:
    return text[:MAX_TEXT_LENGTH]


def _unread(url: str, result: SearchResult, reason: str) -> Candidate:
    shown = _printable(url, MAX_VENUE_URL_LENGTH)
    return Candidate(shown, _printable(result.title), 0.0, False, reason)


def _printable(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Candidates are stored as JSON, and PostgreSQL refuses NUL and lone surrogates there."""
    return "".join(character if character.isprintable() else " " for character in text[:limit])
