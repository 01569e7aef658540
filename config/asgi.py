import os
from typing import Any

from django.core.asgi import get_asgi_application
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("DATABASE_STATEMENT_TIMEOUT", "10")

serve_http = get_asgi_application()
# It uses models, so it can be imported only now that Django is set up.
serve_socket = import_string("aroundu.sockets.consumer.serve_socket")


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await serve_socket(scope, receive, send)
    elif scope["type"] == "http":
        await serve_http(scope, receive, send)
