"""An httpx transport that connects only where `addresses` allows."""

import asyncio
import socket
import ssl
from contextlib import suppress
from ipaddress import ip_address

import httpx

from aroundu.core.http import addresses
from aroundu.core.http.failures import Unreachable

# Before trying a host's next address.
CONNECT_SECONDS = 3


class CheckedTransport(httpx.AsyncBaseTransport):
    """Connects to the very address that it checked, so a name cannot change in between."""

    def __init__(self, allowed: addresses.Networks, tls: ssl.SSLContext) -> None:
        self.allowed, self.tls = allowed, tls
        # Apart, or a connection whose certificate was checked for one name could serve another.
        self._pools: dict[str, httpx.AsyncHTTPTransport] = {}
        self._found: dict[tuple[str, str], list[str]] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        host = request.url.raw_host.decode()
        *earlier, last = await self._addresses_of(host, request.url.scheme)
        for address in earlier:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await self._send(request, host, address, CONNECT_SECONDS)
        return await self._send(request, host, last, None)

    async def aclose(self) -> None:
        for pool in self._pools.values():
            await pool.aclose()

    async def _send(
        self, request: httpx.Request, host: str, address: str, connect_seconds: float | None
    ) -> httpx.Response:
        if host not in self._pools:
            self._pools[host] = httpx.AsyncHTTPTransport(verify=self.tls)
        direct = httpx.Request(
            request.method,
            request.url.copy_with(host=address),
            headers=request.headers,
            stream=request.stream,
            extensions={"sni_hostname": host, "timeout": {"connect": connect_seconds}},
        )
        return await self._pools[host].handle_async_request(direct)

    async def _addresses_of(self, host: str, scheme: str) -> list[str]:
        if (host, scheme) not in self._found:
            loop, found = asyncio.get_running_loop(), []
            with suppress(socket.gaierror):
                found = await loop.getaddrinfo(host, None, type=socket.SOCK_STREAM)
            self._found[host, scheme] = [
                str(address)
                for *_, (address, *_) in found
                if addresses.may_call(ip_address(address), scheme=scheme, allowed=self.allowed)
            ]
        if not self._found[host, scheme]:
            # The same for a name that is unknown, or users could learn which private names exist.
            raise Unreachable("The host has no address that may be called.")
        return self._found[host, scheme]
