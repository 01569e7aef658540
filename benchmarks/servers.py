"""A migrated PostgreSQL and a Redis of a benchmark's own, and the means to run AroundU on them."""

import secrets
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.servers import BreakablePostgres, BreakableRedis
from tests.support.stack import Stack


class Servers(NamedTuple):
    postgres: BreakablePostgres
    redis: BreakableRedis
    stack: Stack


@contextmanager
def own_servers(
    env: Mapping[str, object] | None = None,
    *,
    folder: Path | None = None,
    log_dir: Path | None = None,
    postgres_settings: Mapping[str, str] | None = None,
) -> Iterator[Servers]:
    """`env` adds to the processes' settings. Without a `folder`, no data is kept."""
    with ExitStack() as started:
        if folder is None:
            # Under /tmp itself, so that the sockets' paths are short enough to stay inside it.
            scratch = tempfile.TemporaryDirectory(prefix="aroundu-benchmark-", dir="/tmp")
            folder = Path(started.enter_context(scratch))
        postgres = started.enter_context(BreakablePostgres(folder, postgres_settings))
        redis = started.enter_context(BreakableRedis(folder))
        settings = {
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "AROUNDU_DATA_DIR": str(folder),
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis.url,
            # Or the shell's own would send caches and tasks to a real installation.
            "CACHE_URL": "",
            "DATABASE_REPLICA_URLS": "",
            "CELERY_BROKER_URL": "",
            "METRICS_DIR": "",
            "STORAGE_URL": "",
            "SECRET_KEY": secrets.token_hex(32),
            "ALLOWED_HOSTS": "127.0.0.1",
            "AROUNDU_THROTTLE": "false",
            **(env or {}),
        }
        stack = started.enter_context(Stack(log_dir or folder / "logs", settings))
        migrated = stack.run("migrate", timeout=3600)
        if migrated.returncode:
            raise SystemExit(f"aroundu migrate failed:\n{migrated.stderr}")
        yield Servers(postgres, redis, stack)
