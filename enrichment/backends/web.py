"""What the back ends that speak JSON over HTTP have in common."""

import html
import math
import re
from abc import abstractmethod
from typing import Any

import orjson
from django.conf import settings

from aroundu.core.http import Reply, tls_context
from enrichment.backends import errors, transport
from enrichment.backends.base import SearchBackend
from enrichment.backends.transport import Call
from enrichment.matching import Place, SearchResult

Json = dict[str, Any]

_TAG = re.compile(r"</?[A-Za-z][^<>]{0,200}>")


class WebBackend(SearchBackend):
    """Subclasses say what to send and how to read the reply. Deadlines and caps come from here."""

    default_url = ""
    #: The header that carries WOLT_SEARCH_API_KEY, if the service needs one.
    key_header = ""

    def __init__(self) -> None:
        # Load the certificates now, or the first searches of many threads would each do it.
        tls_context()

    @abstractmethod
    def call(self, place: Place, site: str) -> Call: ...

    @abstractmethod
    def results(self, body: Json) -> list[SearchResult]: ...

    def refusal(self, call: Call, reply: Reply, body: Json) -> errors.SearchError | None:
        """The service's own errors. None leaves it to the status code."""
        return None

    def search(self, place: Place, *, site: str, timeout: float) -> list[SearchResult]:
        call = self.call(place, site)
        key = settings.WOLT_SEARCH_API_KEY
        reply = transport.send(
            call,
            base_url=settings.WOLT_SEARCH_URL or self.default_url,
            headers={self.key_header: key} if self.key_header and key else {},
            timeout=timeout,
        )
        body = _json_object(reply.body)
        if reply.status != 200:
            raise self.refusal(call, reply, body or {}) or _by_status(reply)
        if body is None:
            raise errors.InvalidReply("The reply is not a JSON object.")
        return self.results(body)

    def problems(self) -> list[str]:
        found = []
        if not (settings.WOLT_SEARCH_URL or self.default_url).startswith(("http://", "https://")):
            found.append("WOLT_SEARCH_URL must be the service's http:// or https:// address.")
        if self.key_header and not settings.WOLT_SEARCH_API_KEY:
            found.append("WOLT_SEARCH_API_KEY is not set.")
        return found


def read_results(items: Any, *, title: str, url: str, snippet: str) -> list[SearchResult]:
    """Results from a list of objects with these field names. One without a URL is skipped."""
    if items is None:
        return []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise errors.InvalidReply("The results are not a list of objects.")
    return [
        SearchResult(title=_text(item.get(title)), url=item[url], snippet=_text(item.get(snippet)))
        for item in items
        if isinstance(item.get(url), str)
    ]


def seconds(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if math.isfinite(value) and value >= 0 else None


def _by_status(reply: Reply) -> errors.SearchError:
    status = f"HTTP {reply.status}"
    if reply.status >= 500:
        return errors.ServerError(f"{status}.", retry_after=reply.retry_after)
    if reply.status == 429:
        return errors.RateLimited(f"{status}: too many searches.", retry_after=reply.retry_after)
    if reply.status in (401, 403):
        return errors.AuthFailed(f"{status}: check WOLT_SEARCH_API_KEY.")
    if reply.status == 402:
        return errors.QuotaSpent(f"{status}: the plan's quota is spent.")
    if 300 <= reply.status < 400:
        return errors.Rejected(f"{status}: redirects are not followed. Check WOLT_SEARCH_URL.")
    return errors.Rejected(f"{status}.")


def _json_object(body: bytes) -> Json | None:
    try:
        parsed = orjson.loads(body)
    except orjson.JSONDecodeError:
        return None
    return parsed if isinstance(parsed, dict) else None


def _text(value: Any) -> str:
    return html.unescape(_TAG.sub("", value[:2000])) if isinstance(value, str) else ""
