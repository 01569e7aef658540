from aroundu.core.http import Reply
from enrichment.backends import errors, queries
from enrichment.backends.transport import Call
from enrichment.backends.web import Json, WebBackend, read_results
from enrichment.matching import Place, SearchResult


class SerperBackend(WebBackend):
    default_url = "https://google.serper.dev"
    key_header = "X-API-KEY"
    default_rate = 5
    paid = True

    # Set once the account turns out to be one that may not use quotes or `site:`.
    plain_words = False

    def call(self, place: Place, site: str) -> Call:
        wording = queries.plain if self.plain_words else queries.exact
        return Call("POST", "/search", json={"q": wording(place, site)})

    def results(self, body: Json) -> list[SearchResult]:
        return read_results(body.get("organic"), title="title", url="link", snippet="snippet")

    def refusal(self, call: Call, reply: Reply, body: Json) -> errors.SearchError | None:
        if reply.status != 400:
            return None
        # Serper has no error codes: only the message tells its 400s apart.
        message = reply.body.lower()
        if b"not enough credits" in message:
            return errors.QuotaSpent("The Serper account has no credit left.")
        if b"query pattern not allowed" in message and "site:" in (call.json or {})["q"]:
            self.plain_words = True
            return errors.Rephrased("This Serper account may only search for plain words.")
        return None
