from aroundu.core.http import Reply
from enrichment.backends import errors, queries
from enrichment.backends.transport import Call
from enrichment.backends.web import Json, WebBackend, read_results, seconds
from enrichment.matching import Place, SearchResult


class BraveBackend(WebBackend):
    default_url = "https://api.search.brave.com"
    key_header = "X-Subscription-Token"
    default_rate = 1
    paid = True

    def call(self, place: Place, site: str) -> Call:
        params = {
            "q": queries.exact(place, site),
            "count": "5",
            # Brave's list of countries lacks most of Wolt's.
            "country": "ALL",
            "spellcheck": "false",
            "text_decorations": "false",
        }
        return Call("GET", "/res/v1/web/search", params)

    def results(self, body: Json) -> list[SearchResult]:
        web = body.get("web") or {}
        if not isinstance(web, dict) or body.get("type") == "ErrorResponse":
            raise errors.InvalidReply("The reply is not a Brave search result.")
        return read_results(web.get("results"), title="title", url="url", snippet="description")

    def refusal(self, call: Call, reply: Reply, body: Json) -> errors.SearchError | None:
        error = body.get("error")
        code = error.get("code") if isinstance(error, dict) else None
        if code == "SUBSCRIPTION_TOKEN_INVALID":
            return errors.AuthFailed("Brave refused the key: check WOLT_SEARCH_API_KEY.")
        if code in ("QUOTA_LIMITED", "USAGE_LIMIT_EXCEEDED"):
            return errors.QuotaSpent(f"The Brave plan's quota is spent ({code}).")
        if reply.status == 429:
            per_second_reset = reply.headers.get("X-RateLimit-Reset", "").partition(",")[0]
            wait = reply.retry_after or seconds(per_second_reset)
            return errors.RateLimited("HTTP 429: too many searches.", retry_after=wait)
        return None
