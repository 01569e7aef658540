"""redis-py's connections, used directly for the commands that every request sends.

Its client spends several times as long on a command's bookkeeping as Redis spends on the command.
"""

import os
import re
from typing import Any

import hiredis
import redis


class Line:
    """One connection, for one thread at a time. Get it from `Lines.take`, and use it in `with`."""

    def __init__(self, pool: redis.ConnectionPool, idle: list["Line"]) -> None:
        self._connection = pool.connection_class(**pool.connection_kwargs)
        self._idle = idle
        self._run_id = b""

    def __enter__(self) -> "Line":
        return self

    def __exit__(self, *exception: object) -> None:
        # redis-py has closed a connection that failed part-way.
        if self._connection.is_connected:
            self._idle.append(self)

    @property
    def run_id(self) -> bytes:
        """Names this run of the server. Asked once, as no connection outlives a restart."""
        if not self._run_id:
            [self._run_id] = re.findall(rb"run_id:(\w+)", self.ask("INFO", "server"))
        return self._run_id

    def ask(self, *command: Any) -> Any:
        """The bare reply, with text as bytes."""
        self._connection.send_packed_command([hiredis.pack_command(command)], check_health=False)
        return self._connection.read_response(disable_decoding=True)

    def is_sound(self) -> bool:
        """An idle connection has nothing to read but a goodbye."""
        try:
            return not self._connection.can_read()
        except redis.ConnectionError:
            return False


class Lines:
    """Lines to the server and database of a client."""

    def __init__(self, client: redis.Redis) -> None:
        self._pool = client.connection_pool
        self._idle: list[Line] = []
        os.register_at_fork(after_in_child=self._idle.clear)

    def take(self) -> Line:
        while True:
            try:
                line = self._idle.pop()
            except IndexError:
                return Line(self._pool, self._idle)
            if line.is_sound():
                return line
