from enrichment.backends import errors, queries
from enrichment.backends.transport import Call, Reply
from enrichment.backends.web import Json, WebBackend, read_results
from enrichment.matching import Place, SearchResult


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
        if not results and body.get("unresponsive_engines"):
            raise errors.ServerError("No results, and some of the instance's engines failed.")
        return results

    def refusal(self, call: Call, reply: Reply, body: Json) -> errors.SearchError | None:
        if reply.status == 403:
            return errors.AuthFailed(
                "HTTP 403: add json to search.formats in the SearXNG instance's settings.yml."
            )
        return None
