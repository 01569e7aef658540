"""The ASGI application behind /ws."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from aroundu.sockets import tickets
from aroundu.sockets.client import Client, Close, CloseCode
from aroundu.sockets.database import query
from aroundu.sockets.hub import Hub
from aroundu.sockets.protocol import MAX_FRAME_BYTES, Conversation

PATH = "/ws"
MAX_SOCKETS_A_USER = 500
# How long a closing socket may take to accept its last messages.
CLOSE_SECONDS = 5

Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]

hub = Hub()


async def serve_socket(scope: Event, receive: Receive, send: Send) -> None:
    await receive()
    login = await _sign_in(scope)
    if login is None or hub.sockets_of(login.user_id) >= MAX_SOCKETS_A_USER:
        await send({"type": "websocket.close"})  # Before accepting, this is an HTTP 403.
        return
    client = Client(login)
    hub.add(client)
    try:
        await send({"type": "websocket.accept"})
        await _converse(client, receive, send)
    finally:
        hub.remove(client)


async def _sign_in(scope: Event) -> tickets.Login | None:
    ticket = parse_qs(scope["query_string"].decode("latin-1")).get("ticket")
    if scope["path"] != PATH or not ticket:
        return None
    return await query(tickets.redeem, ticket[0])


async def _converse(client: Client, receive: Receive, send: Send) -> None:
    tasks = [
        asyncio.create_task(part)
        for part in (_read(client, receive), _write(client, send), _give_up_closing(client))
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()


async def _read(client: Client, receive: Receive) -> None:
    conversation = Conversation(hub, client)
    while (event := await receive())["type"] == "websocket.receive":
        if not client.closing.is_set():
            await conversation.hear(event.get("text"))
            await client.wait_for_room()
    # Granian reports a frame that it refuses as a disconnect, and would close without saying why.
    # A peer that has really left never sees this.
    client.close(CloseCode.UNREADABLE, f"Send valid frames of at most {MAX_FRAME_BYTES} bytes.")
    await _give_up_closing(client)


async def _write(client: Client, send: Send) -> None:
    # Servers raise one of these when the peer has gone.
    with suppress(OSError, RuntimeError):
        while not isinstance(item := await client.take(), Close):
            await send({"type": "websocket.send", "text": item})
        await send({"type": "websocket.close", "code": int(item.code), "reason": item.reason})


async def _give_up_closing(client: Client) -> None:
    await client.closing.wait()
    await asyncio.sleep(CLOSE_SECONDS)
