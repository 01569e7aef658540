"""One HTTP exchange, under a real deadline and a size cap."""

import asyncio
import ssl
import threading
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import httpx

from enrichment.backends.errors import InvalidReply, Rejected, SearchTimeout, Unreachable

MAX_REPLY_BYTES = 2_000_000


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    params: dict[str, str] = field(default_factory=dict)
    json: dict[str, Any] | None = None


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    body: bytes


class _Session:
    """A thread's event loop and client. They are kept, so that connections are reused."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.client = httpx.AsyncClient(
            verify=tls_context(),
            timeout=None,
            follow_redirects=False,
            headers={"Accept": "application/json", "Accept-Encoding": "gzip"},
        )


_threads = threading.local()


def send(call: Call, *, base_url: str, headers: dict[str, str], timeout: float) -> Reply:
    if not hasattr(_threads, "session"):
        _threads.session = _Session()
    session = _threads.session
    exchange = _exchange(session.client, call, base_url.rstrip("/") + call.path, headers)
    # No error's own text is passed on: it can quote a header, and so the key.
    try:
        # httpx times each read alone, so only cancelling stops a reply that drips.
        return session.loop.run_until_complete(asyncio.wait_for(exchange, timeout))
    except TimeoutError:
        raise SearchTimeout(f"No whole reply within {timeout:.3g} s.") from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError):
        raise Rejected("WOLT_SEARCH_URL or WOLT_SEARCH_API_KEY is malformed.") from None
    except httpx.DecodingError:
        raise InvalidReply("The reply is not valid gzip.") from None
    except (httpx.TransportError, OSError) as error:
        raise Unreachable(f"The connection failed ({type(error).__name__}).") from None


async def _exchange(
    client: httpx.AsyncClient, call: Call, url: str, headers: dict[str, str]
) -> Reply:
    body = bytearray()
    async with client.stream(
        call.method, url, params=call.params, json=call.json, headers=headers
    ) as response:
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                raise InvalidReply(f"The reply is larger than {MAX_REPLY_BYTES:,} bytes.")
    return Reply(response.status_code, response.headers, bytes(body))


@cache
def tls_context() -> ssl.SSLContext:
    return httpx.create_ssl_context()
