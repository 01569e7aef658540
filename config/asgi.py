import os
from contextlib import AbstractContextManager
from typing import Any

from django.core.asgi import get_asgi_application
from django.utils.module_loading import import_string

from aroundu.core import languages
from aroundu.core.errors import TooSlow
from config.http import bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

serve_http = get_asgi_application()
# These can be imported only now that Django is set up.
serve_socket = import_string("aroundu.sockets.consumer.serve_socket")
error_response = import_string("aroundu.core.api.errors.error_response")


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        with _language_of(scope):
            await serve_socket(scope, receive, send)
    elif scope["type"] == "http":
        await _serve_once_read(scope, receive, send)


async def _serve_once_read(scope: Any, receive: Any, send: Any) -> None:
    try:
        if scope["path"] in bodies.UPLOAD_PATHS:
            receive = bodies.asgi_upload(scope, receive)
        else:
            receive = await bodies.read_asgi(receive)
        await serve_http(scope, receive, send)
    except TooSlow as refusal:
        with _language_of(scope):
            await serve_http.send_response(error_response(refusal), send)


def _language_of(scope: Any) -> AbstractContextManager[None]:
    return languages.using(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))
