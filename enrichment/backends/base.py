from abc import ABC, abstractmethod

from enrichment.matching import Place, SearchResult, Verdict
from enrichment.providers import Provider


class SearchBackend(ABC):
    """Finds pages that may be a place's. One instance serves all of a worker's threads."""

    #: Searches a second unless WOLT_SEARCH_RATE says otherwise. None is no limit.
    default_rate: float | None = None
    #: A paid back end gets a daily budget even if WOLT_DAILY_BUDGET is unset.
    paid = False

    @abstractmethod
    def search(self, place: Place, *, site: str, timeout: float) -> list[SearchResult]:
        """Search once, within `timeout` seconds, or raise a `SearchError`."""

    def judge(self, place: Place, results: list[SearchResult], provider: Provider) -> Verdict:
        return provider.match(place, results)

    def problems(self) -> list[str]:
        """What is missing from the settings, for `aroundu check`."""
        return []
