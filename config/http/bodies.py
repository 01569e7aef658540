"""A body is read before its request takes a slot, so that a slow sender holds up nobody else."""

import asyncio
from io import BytesIO
from typing import Any

from django.conf import settings

from aroundu.core.errors import TooSlow

PAUSE_SECONDS = 10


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


async def read_asgi(receive: Any) -> Any:
    """Gives a new `receive`. Django would write a body of any size to disk, and wait for ever."""
    body = bytearray()
    while len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        try:
            async with asyncio.timeout(PAUSE_SECONDS):
                message = await receive()
        except TimeoutError:
            raise TooSlow("body_timeout", f"The body paused for {PAUSE_SECONDS} s.") from None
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
