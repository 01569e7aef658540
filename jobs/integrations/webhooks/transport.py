"""Calling a receiver: only where `addresses` allows, with no proxy and no redirect."""

import asyncio
import socket
import ssl
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from typing import Any, NamedTuple

import httpcore
import httpx
from django.conf import settings

from jobs.integrations.webhooks import addresses

# For the whole call, from looking up the name to the end of the reply.
DEADLINE_SECONDS = 15
# Before trying a host's next address.
CONNECT_SECONDS = 3
MAX_REPLY_BYTES = 64 * 1024
_HTTP_ERRORS = (httpcore.NetworkError, httpcore.ProtocolError, httpcore.TimeoutException)


class Call(NamedTuple):
    headers: dict[str, str]
    body: bytes


class Reply(NamedTuple):
    status: int | None
    outcome: str  # For the owner and staff. It never quotes the receiver.
    retry_after: int = 0

    @property
    def is_success(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


class _NoAddress(Exception):
    pass


class _CheckedNetwork(httpcore.AnyIOBackend):
    """Connects to the very address that it checked, so a name cannot change in between."""

    def __init__(self, scheme: str) -> None:
        self.scheme = scheme

    async def connect_tcp(self, host: str, port: int, *args: Any, **options: Any) -> Any:
        *earlier, last = await self._addresses_of(host, port)
        for address in earlier:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return await super().connect_tcp(address, port, CONNECT_SECONDS)
        return await super().connect_tcp(last, port)

    async def _addresses_of(self, host: str, port: int) -> list[str]:
        loop, allowed = asyncio.get_running_loop(), settings.WEBHOOK_ALLOWED_NETWORKS
        with suppress(socket.gaierror):
            found = await loop.getaddrinfo(host, port, type=socket.SOCK_STREAM)
            if usable := [
                str(address)
                for *_, (address, *_) in found
                if addresses.may_call(ip_address(address), scheme=self.scheme, allowed=allowed)
            ]:
                return usable
        # The same for a name that is unknown, or owners could learn which private names exist.
        raise _NoAddress


class Courier:
    """Makes calls side by side, and keeps its connections until it is closed."""

    def __init__(self) -> None:
        self._runner = asyncio.Runner()
        self._pools = {
            scheme: httpcore.AsyncConnectionPool(
                ssl_context=_tls_context(), network_backend=_CheckedNetwork(scheme)
            )
            for scheme in ("http", "https")
        }

    def post(self, url: str, calls: Sequence[Call]) -> list[Reply]:
        async def side_by_side() -> list[Reply]:
            return await asyncio.gather(*(self._post(httpx.URL(url), call) for call in calls))

        return self._runner.run(side_by_side())

    def close(self) -> None:
        with self._runner:
            for pool in self._pools.values():
                self._runner.run(pool.aclose())

    async def _post(self, url: httpx.URL, call: Call) -> Reply:
        target = httpcore.URL(
            scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
        )
        headers = [("Host", url.netloc.decode()), *call.headers.items()]
        reply = None
        try:
            async with (
                asyncio.timeout(DEADLINE_SECONDS),
                self._pools[url.scheme].stream(
                    "POST", target, headers=headers, content=call.body
                ) as response,
            ):
                # The status decides. The body is read only so that the connection can be reused.
                reply, size = _reply_to(response), 0
                async for chunk in response.aiter_stream():
                    if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                        break
        except (_NoAddress, OSError, *_HTTP_ERRORS) as error:
            return reply or Reply(None, _cause(error))
        return reply


def _reply_to(response: httpcore.Response) -> Reply:
    status, wait = response.status, httpx.Headers(response.headers).get("Retry-After", "")
    note = " Redirects are not followed." if 300 <= status < 400 else ""
    seconds = int(wait) if wait.isdecimal() and len(wait) < 10 else 0
    return Reply(status, f"It answered {status}.{note}", seconds)


def _cause(error: Exception) -> str:
    if isinstance(error, _NoAddress):
        return "The host has no address that may be called."
    if isinstance(error, TimeoutError):
        return f"It did not answer within {DEADLINE_SECONDS:g} s."
    if error.args and isinstance(error.args[0], ssl.SSLError):
        return "TLS failed. Check the certificate."
    if isinstance(error, httpcore.ProtocolError):
        return "It sent no valid HTTP answer."
    return "The connection failed."


@cache
def _tls_context() -> ssl.SSLContext:
    return httpx.create_ssl_context()
