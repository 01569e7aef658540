"""An embedded Redis, on a unix socket only."""

import subprocess
from functools import cached_property
from pathlib import Path
from typing import IO, Any

import psutil
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from aroundu.local import discovery, folders, programs
from aroundu.local.server import EmbeddedServer

OLDEST_VERSION = (6, 2)
DOWNLOADED_SERIES = "8"

SETTINGS = {
    "port": "0",
    "unixsocketperm": "700",
    "maxmemory-policy": "noeviction",
    # Everything in Redis is made again from PostgreSQL.
    "save": "",
    "appendonly": "no",
}


class Redis(EmbeddedServer):
    name = "Redis"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.url = discovery.redis_url(self.data)
        self.socket = discovery.redis_socket(self.data)
        self.folder = self.data / "redis"

    @cached_property
    def program(self) -> Path:
        return programs.locate(
            "redis-server",
            suits=lambda program: (programs.version_of(program) or (0, 0)) >= OLDEST_VERSION,
            package="redis-server",
            series=DOWNLOADED_SERIES,
        )

    def connect(self) -> redis.Redis:
        return redis.Redis.from_url(self.url, socket_timeout=30, retry=Retry(NoBackoff(), 0))

    def _launch(self, log: IO[bytes]) -> subprocess.Popen[bytes]:
        command = [str(self.program)]
        for name, value in {**SETTINGS, "unixsocket": str(self.socket), **self.settings}.items():
            command += [f"--{name}", value]
        return subprocess.Popen(
            command,
            cwd=folders.make_private(self.folder),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )

    def _answers(self) -> bool:
        try:
            with self.connect() as client:
                return bool(client.ping())
        except redis.RedisError:
            return False

    def _orphans(self) -> list[psutil.Process]:
        # Debian's redis-server is a link to redis-check-rdb, and Fedora's to Valkey.
        names = {"redis-server", self.program.resolve().name}
        return [
            process
            for process in psutil.process_iter(["name", "cwd"])
            if process.info["name"] in names and process.info["cwd"] == str(self.folder)
        ]
