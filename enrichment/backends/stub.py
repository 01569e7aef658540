import hashlib
import time

from enrichment.backends import errors
from enrichment.backends.base import SearchBackend
from enrichment.matching import Place, SearchResult, Verdict, fold
from enrichment.providers import Provider

DELAY_SECONDS = 0.5
LINKED_PERCENT = 70


class StubBackend(SearchBackend):
    """Invents links, for front-end work. The name alone decides, so answers never change."""

    def search(self, place: Place, *, site: str, timeout: float) -> list[SearchResult]:
        time.sleep(min(DELAY_SECONDS, timeout))
        if timeout < DELAY_SECONDS:
            raise errors.SearchTimeout(f"No answer within {timeout:.3g} s.")
        digest = hashlib.sha256((fold(place.name) or place.name).encode()).hexdigest()
        if int(digest, 16) % 100 >= LINKED_PERCENT:
            return []
        url = f"https://{site}/en/isr/tel-aviv/restaurant/invented-{digest[:12]}"
        return [SearchResult(place.name, url)]

    def judge(self, place: Place, results: list[SearchResult], provider: Provider) -> Verdict:
        """The matcher would rightly refuse an invented page."""
        return Verdict(results[0].url if results else None, "Invented by the stub back end.")
