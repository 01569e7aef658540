from typing import Any

from enrichment.backends import errors, queries
from enrichment.backends.transport import Call, Reply
from enrichment.backends.web import Json, WebBackend, read_results
from enrichment.matching import Place, SearchResult

# An engine that has blocked the instance is left out for an hour to 15 days, and listed in every
# reply meanwhile. After any other failure it is left out for seconds, so a retry may do better.
_LONG_SUSPENSIONS = [
    f"Suspended: {cause}" for cause in ("CAPTCHA", "too many requests", "access denied")
]


class SearxngBackend(WebBackend):
    """Self-hosted, so it has no default URL and no key."""

    # The engines behind an instance block it if it asks much faster.
    default_rate = 1

    def call(self, place: Place, site: str) -> Call:
        return Call("GET", "/search", {"q": queries.exact(place, site), "format": "json"})

    def results(self, body: Json) -> list[SearchResult]:
        if "results" not in body:
            raise errors.InvalidReply("The reply is not a SearXNG search result.")
        results = read_results(body["results"], title="title", url="url", snippet="content")
        if not results and _some_just_failed(body.get("unresponsive_engines") or []):
            raise errors.EnginesFailed("No results, and some of the instance's engines failed.")
        return results

    def refusal(self, call: Call, reply: Reply, body: Json) -> errors.SearchError | None:
        if reply.status == 403:
            return errors.AuthFailed(
                "HTTP 403: add json to search.formats in the SearXNG instance's settings.yml."
            )
        return None


def _some_just_failed(unresponsive: Any) -> bool:
    """`unresponsive` is a list of [engine, why]."""
    try:
        return any(why not in _LONG_SUSPENSIONS for _, why in unresponsive)
    except (TypeError, ValueError):
        return True
