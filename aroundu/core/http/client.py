"""The one HTTP client: a deadline for the whole call, a cap on the reply, and no redirects."""

import asyncio
import math
import ssl
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache

import httpx
from django.utils import timezone

from aroundu.core.http import addresses, failures
from aroundu.core.http.checked import CheckedTransport

# An unwanted body is read this far, only so that the connection can be used again.
DISCARDED_BYTES = 64 * 1024


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    body: bytes = b""

    @property
    def retry_after(self) -> float | None:
        """In seconds, whether it was sent as a number or as a date."""
        value = self.headers.get("Retry-After", "")
        with suppress(ValueError):
            return float(value) if 0 <= float(value) < math.inf else None
        with suppress(ValueError, TypeError, OverflowError):
            return max(0, (parsedate_to_datetime(value) - timezone.now()).total_seconds())
        return None


class Client:
    """For one thread. It keeps its connections until it is closed.

    It calls public addresses over HTTPS, and the networks in `allowed`, through no proxy. For a URL
    that the operator set, `anywhere` lifts that. Without `body_bytes`, no reply's body is kept.
    """

    def __init__(
        self, *, allowed: addresses.Networks = (), anywhere: bool = False, body_bytes: int = 0
    ) -> None:
        self.body_bytes = body_bytes
        # httpx times each read alone, so only cancelling a task stops a reply that drips.
        self._runner = asyncio.Runner()
        self._httpx = httpx.AsyncClient(
            transport=None if anywhere else CheckedTransport(allowed, tls_context()),
            trust_env=anywhere,
            verify=tls_context(),
            timeout=None,
        )

    def close(self) -> None:
        with self._runner:
            self._runner.run(self._httpx.aclose())

    def send(self, request: httpx.Request, *, seconds: float) -> Reply:
        [reply] = self.send_all([request], seconds=seconds)
        if isinstance(reply, failures.Failure):
            raise reply
        return reply

    def send_all(
        self, requests: Sequence[httpx.Request], *, seconds: float
    ) -> list[Reply | failures.Failure]:
        async def side_by_side() -> list[Reply | failures.Failure]:
            return await asyncio.gather(*(self._call(each, seconds) for each in requests))

        return self._runner.run(side_by_side())

    async def _call(self, request: httpx.Request, seconds: float) -> Reply | failures.Failure:
        reply = None
        try:
            async with (
                asyncio.timeout(seconds),
                aclosing(await self._httpx.send(request, stream=True)) as response,
            ):
                if self.body_bytes:
                    return Reply(response.status_code, response.headers, await self._read(response))
                reply = Reply(response.status_code, response.headers)
                # Raw, as a few compressed bytes can stand for very many.
                async for _ in response.aiter_raw():
                    if response.num_bytes_downloaded > DISCARDED_BYTES:
                        break
        except failures.Failure as failure:
            return failure
        except (httpx.RequestError, httpx.InvalidURL, OSError, UnicodeError) as error:
            return reply or _failure(error, seconds)
        return reply

    async def _read(self, response: httpx.Response) -> bytes:
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > self.body_bytes:
                raise failures.BadBody(f"The reply is larger than {self.body_bytes:,} bytes.")
        return bytes(body)


def _failure(error: Exception, seconds: float) -> failures.Failure:
    match error:
        case TimeoutError():
            return failures.TimedOut(f"It did not answer within {seconds:.3g} s.")
        case httpx.DecodingError():
            return failures.BadBody("The reply is not valid gzip.")
        case httpx.RemoteProtocolError():
            return failures.Unreachable("It sent no valid HTTP answer.")
        case httpx.InvalidURL() | httpx.UnsupportedProtocol() | httpx.LocalProtocolError():
            return failures.Malformed("A URL or a header is malformed.")
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLError):
        cause = cause.__cause__ or cause.__context__
    # These two only say that a read or a write had to wait.
    if cause and not isinstance(cause, ssl.SSLWantReadError | ssl.SSLWantWriteError):
        return failures.Unreachable("TLS failed. Check the certificate.")
    return failures.Unreachable("The connection failed.")


@cache
def tls_context() -> ssl.SSLContext:
    return httpx.create_ssl_context()
