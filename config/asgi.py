import asyncio
import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

serve_http = get_asgi_application()
# It uses models, so it can be imported only now that Django is set up.
serve_socket = import_string("aroundu.sockets.consumer.serve_socket")


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await serve_socket(scope, receive, send)
    elif scope["type"] == "http":
        await serve_http(scope, _up_to_the_body_limit(receive), send)


def _up_to_the_body_limit(receive: Any) -> Any:
    """Django would write a body of any size to disk before it looked at the size."""
    received = 0

    async def receive_within_limit() -> Any:
        nonlocal received
        if received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            # Django now listens only for a disconnect, and cancels this once it has answered.
            await asyncio.Event().wait()
        message = await receive()
        received += len(message.get("body", b""))
        if received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return {**message, "more_body": False}
        return message

    return receive_within_limit
