import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

Result = TypeVar("Result")

# However many sockets are open, they share this many PostgreSQL connections.
_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="sockets")


async def query(read: Callable[..., Result], *arguments: object) -> Result:
    def read_and_release() -> Result:
        try:
            return read(*arguments)
        finally:
            connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads, read_and_release)
