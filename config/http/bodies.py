"""A body is read before its request takes a slot, so that a slow sender holds up nobody else.

A photo is too large for that. Under WSGI it is read in a slot that only uploads use, and under
ASGI Django writes it to a temporary file.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from django.conf import settings

from aroundu.core.errors import TooSlow
from aroundu.core.languages import t_lazy
from aroundu.photos.limits import BODY_BYTES

PAUSE_SECONDS = 10
UPLOAD_PATHS = {"/api/v1/photos", "/admin/site/site/logo/"}
# An upload that is refused is still read, up to this. A sender who is cut off sees no answer.
MOST_DISCARDED_BYTES = 4 * BODY_BYTES


def read_wsgi(request: dict[str, Any]) -> None:
    """Stops just past the size limit, which Django enforces.

    It has no deadline: Granian's read takes none, and a read left to another thread hangs the
    process once the request is answered.
    """
    stated = request.get("CONTENT_LENGTH", "")
    size = settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1
    if "HTTP_TRANSFER_ENCODING" not in request:
        size = min(size, int(stated)) if stated.isdecimal() else 0
    if size:
        request["wsgi.input"] = BytesIO(request["wsgi.input"].read(size))


def is_wsgi_upload(request: dict[str, Any]) -> bool:
    return request["PATH_INFO"] in UPLOAD_PATHS


@contextmanager
def wsgi_upload(request: dict[str, Any]) -> Iterator[None]:
    # Django reads nothing of a body with no length, and stops early at the end of a shorter one.
    if request.pop("HTTP_TRANSFER_ENCODING", None):
        request["CONTENT_LENGTH"] = str(BODY_BYTES)
    yield
    for _ in range(MOST_DISCARDED_BYTES // 2**16):
        if not request["wsgi.input"].read(2**16):
            break


def asgi_upload(scope: Any, receive: Any) -> Any:
    """Gives a new `receive`, which cuts the body off at the limit, and gives up on a pause."""
    headers = [each for each in scope["headers"] if each[0] != b"transfer-encoding"]
    if len(headers) < len(scope["headers"]):
        scope["headers"] = [*headers, (b"content-length", b"%d" % BODY_BYTES)]
    received, has_more = 0, True

    async def receive_some() -> Any:
        nonlocal received, has_more
        if received > MOST_DISCARDED_BYTES:
            await asyncio.Event().wait()
        if not has_more:
            return await receive()
        message = await _next_part(receive)
        body = message.get("body", b"")
        wanted, received = max(0, BODY_BYTES - received), received + len(body)
        has_more = message.get("more_body", False) and received <= MOST_DISCARDED_BYTES
        return {**message, "body": body[:wanted], "more_body": has_more}

    return receive_some


async def read_asgi(receive: Any) -> Any:
    """Gives a new `receive`. Django would write a body of any size to disk, and wait for ever."""
    body = bytearray()
    while len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await _next_part(receive)
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    unread = [{**message, "body": bytes(body), "more_body": False}]

    async def receive_again() -> Any:
        if unread:
            return unread.pop()
        if message.get("more_body"):
            # Django now listens only for a disconnect, and cancels this once it has answered.
            await asyncio.Event().wait()
        return await receive()

    return receive_again


async def _next_part(receive: Any) -> Any:
    try:
        async with asyncio.timeout(PAUSE_SECONDS):
            return await receive()
    except TimeoutError:
        raise TooSlow(
            "body_timeout", t_lazy("The body paused for {seconds} s.", seconds=PAUSE_SECONDS)
        ) from None
