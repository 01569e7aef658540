"""Answers that are too large to hold in memory."""

from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse


def json_download(
    request: HttpRequest, pieces: Iterator[bytes], *, filename: str
) -> StreamingHttpResponse:
    def next_piece() -> bytes | None:
        try:
            return next(pieces, None)
        finally:
            # Back to the pool, so that a slow reader holds no connection.
            close_old_connections()

    # Under ASGI, Django would read a plain iterator to its end before sending any of it.
    async def asynchronously() -> AsyncIterator[bytes]:
        while (piece := await sync_to_async(next_piece)()) is not None:
            yield piece

    return StreamingHttpResponse(
        asynchronously() if isinstance(request, ASGIRequest) else iter(next_piece, None),
        content_type="application/json",
        headers={
            "Cache-Control": "no-store",
            "Content-Disposition": f'attachment; filename="{filename}"',
        },
    )
