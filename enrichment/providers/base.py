from collections.abc import Callable, Sequence
from dataclasses import dataclass

from enrichment.matching import Place, SearchResult, Verdict


@dataclass(frozen=True)
class Provider:
    """A site with a page for each venue. `name` is its key in `providers` and in Redis."""

    name: str
    site: str
    match: Callable[[Place, Sequence[SearchResult]], Verdict]
    venue_url: Callable[[str], str | None]
