"""A search's HTTP call, and its failures as search errors."""

import threading
from dataclasses import dataclass, field
from typing import Any

import httpx

from aroundu.core import http
from aroundu.core.http import failures
from enrichment.backends.errors import InvalidReply, Rejected, SearchTimeout, Unreachable

MAX_REPLY_BYTES = 2_000_000
_HEADERS = {"Accept": "application/json", "Accept-Encoding": "gzip", "User-Agent": "AroundU"}


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    params: dict[str, str] = field(default_factory=dict)
    json: dict[str, Any] | None = None


# Each thread keeps its client, so that connections are reused.
_threads = threading.local()


def send(call: Call, *, base_url: str, headers: dict[str, str], timeout: float) -> http.Reply:
    if not hasattr(_threads, "client"):
        _threads.client = http.Client(anywhere=True, body_bytes=MAX_REPLY_BYTES)
    url = base_url.rstrip("/") + call.path
    try:
        request = httpx.Request(
            call.method, url, params=call.params, json=call.json, headers=_HEADERS | headers
        )
        return _threads.client.send(request, seconds=timeout)
    except (httpx.InvalidURL, UnicodeError, failures.Malformed):
        raise Rejected("WOLT_SEARCH_URL or WOLT_SEARCH_API_KEY is malformed.") from None
    except failures.TimedOut as failure:
        raise SearchTimeout(str(failure)) from None
    except failures.BadBody as failure:
        raise InvalidReply(str(failure)) from None
    except failures.Unreachable as failure:
        raise Unreachable(str(failure)) from None
