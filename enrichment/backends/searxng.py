from typing import Any

from aroundu.core.http import Reply
from enrichment.backends import errors, queries
from enrichment.backends.transport import Call
from enrichment.backends.web import Json, WebBackend, read_results
from enrichment.matching import Place, SearchResult

# An engine that has blocked the instance is left out for at least this long.
SUSPENSION_SECONDS = 180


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
        # The engine that stayed silent may be the one that knows the place.
        if not results and (silent := body.get("unresponsive_engines")):
            raise errors.EnginesFailed(
                "No results, and some of the instance's engines failed.",
                retry_after=SUSPENSION_SECONDS if _are_suspended(silent) else None,
            )
        return results

    def refusal(self, call: Call, reply: Reply, body: Json) -> errors.SearchError | None:
        if reply.status == 403:
            return errors.AuthFailed(
                "HTTP 403: add json to search.formats in the SearXNG instance's settings.yml."
            )
        return None


def _are_suspended(unresponsive: Any) -> bool:
    """`unresponsive` is a list of [engine, why]. After other failures, a retry may do better."""
    blocks = ("CAPTCHA", "too many requests", "access denied")
    try:
        return all(why.endswith(blocks) for _, why in unresponsive)
    except (AttributeError, TypeError, ValueError):
        return False
