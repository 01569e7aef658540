"""Choosing the one venue that is the place, or none."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from aroundu.towns.gazetteer import country_code
from enrichment.matching.atlas import atlas_of
from enrichment.matching.effort import TooMuchText, renew_allowance
from enrichment.matching.evidence import POINTS_TO_LINK, RIVALS, Weight, gather, weigh
from enrichment.matching.listings import located, parts_of, read_listing
from enrichment.matching.locality import Locality, TownFit, country_of
from enrichment.matching.readings import readings_of
from enrichment.matching.text import fold
from enrichment.matching.types import Candidate, Page, Place, SearchResult, Site, Verdict
from enrichment.matching.wolt import SITE as WOLT
from enrichment.matching.words import words_of

MAX_RESULTS = 30
# A longer name or title is refused, as two that differ could be equal once cut.
MAX_NAME_LENGTH = 300
MAX_NAME_WORDS = 24
MAX_TITLE_WORDS = 32
# Other text is cut.
MAX_TEXT_LENGTH = 500

# How far the best venue has to be ahead of the next.
LEAD_POINTS = 5

_Pages = list[tuple[Page, SearchResult]]


def match(place: Place, results: Iterable[SearchResult], site: Site = WOLT) -> Verdict:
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
        if (page := site.page(result.url)) is None:
            refused.append(_unread(result.url, result, f"It is not a venue page on {site.host}."))
            continue
        if not (page := located(page, result)).country:
            country = country_of(place) or located(replace(page, area=""), place).country
            page = replace(page, country=country.lower())
        if reason := _reason_not_to_read(place, page, result):
            refused.append(_unread(page.url, result, reason))
        else:
            venues[page.identity].append((page, replace(result, snippet=_cut(result.snippet))))
    renew_allowance()
    try:
        judged, rivals = _judge(place, list(venues.values()), site)
    except TooMuchText:
        return Verdict(None, "The place and its results hold too much text to compare.")
    return _decide(judged + refused, rivals, site)


def _reason_not_to_read(place: Place, page: Page, result: SearchResult) -> str | None:
    if country_of(place) not in (None, country_code(page.country)):
        return "It is in another country."
    if _is_too_long(result.title, MAX_TITLE_WORDS) or _is_too_long(page.slug, MAX_TITLE_WORDS):
        return "Its title or URL is too long to compare."
    return None


def _judge(place: Place, venues: list[_Pages], site: Site) -> tuple[list[Candidate], int]:
    """The candidates, and how many are held back by other branches."""
    countries = {pages[0][0].country for pages in venues}
    localities = {country: Locality(place, atlas_of(country)) for country in countries}
    names = {c: list(readings_of(parts_of(place.name), localities[c])) for c in countries}
    evidence = []
    for pages in venues:
        country = pages[0][0].country
        listings = [read_listing(page, result, atlas_of(country), site) for page, result in pages]
        evidence.append(gather(place, names[country], listings, localities[country]))
    candidates, rivals = [], set()
    ids = [pages[0][0].identity[-1] for pages in venues]
    for pages, venue_id, venue in zip(venues, ids, evidence, strict=True):
        # English if it was found, so that the link does not depend on the order of the results.
        page, result = min(pages, key=lambda pair: (pair[0].locale != "en", pair[0].url))
        others = [other for each, other in zip(ids, evidence, strict=True) if each != venue_id]
        weights = [] if venue.refusal else weigh(venue, others)
        points = sum(weight.points for weight in weights)
        kept = points >= POINTS_TO_LINK
        if RIVALS in weights and venue.town is TownFit.SAME:
            rivals.add(venue_id)
        title, reason = _printable(result.title), venue.refusal or _explain(weights, kept=kept)
        candidates.append(Candidate(page.url, title, max(points, 0) / 100, kept, reason))
    return candidates, len(rivals)


def _explain(weights: list[Weight], *, kept: bool) -> str:
    """All the evidence for a venue that is kept, and what falls short for one that is not."""
    name, *rest = weights
    against = [name] * (name.points < POINTS_TO_LINK) + [each for each in rest if each.points < 0]
    *most, last = (weight.reason for weight in (weights if kept else against))
    text = f"{', '.join(most)} and {last}." if most else f"{last}."
    return text[0].upper() + text[1:]


def _decide(candidates: list[Candidate], rivals: int, site: Site) -> Verdict:
    ranked = tuple(sorted(candidates, key=lambda c: (not c.kept, -c.score, c.url)))
    if not ranked:
        return Verdict(None, "The search found nothing.")
    best = ranked[0]
    level = (c for c in ranked if c.kept and round(100 * (best.score - c.score)) < LEAD_POINTS)
    tied = {page.identity[-1] for c in level if (page := site.page(c.url))}
    if (count := len(tied) or rivals) > 1:
        return Verdict(None, f"{count} venues fit equally well.", ranked, is_ambiguous=True)
    if not best.kept:
        reason = f"Every result was refused. The nearest: {best.reason}"
        return Verdict(None, reason, ranked, is_ambiguous=rivals > 0)
    return Verdict(best.url, best.reason, ranked)


def _is_too_long(text: str, max_words: int) -> bool:
    return len(text) > MAX_NAME_LENGTH or len(words_of(text)) > max_words


def _cut(text: str) -> str:
    return text[:MAX_TEXT_LENGTH]


def _unread(url: str, result: SearchResult, reason: str) -> Candidate:
    shown = _printable(url, MAX_TEXT_LENGTH)
    return Candidate(shown, _printable(result.title), 0.0, False, reason)


def _printable(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Candidates are stored as JSON, and PostgreSQL refuses NUL and lone surrogates there."""
    return "".join(character if character.isprintable() else " " for character in text[:limit])
