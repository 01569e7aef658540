"""What a command needs before it starts, said plainly rather than by a traceback."""

import gc
import os
import socket
from itertools import takewhile
from pathlib import Path

from django.conf import settings

from aroundu.local import discovery
from aroundu.local.errors import StartupError

LOOPBACK_HOSTS = "127.0.0.1,localhost,[::1]"
REDIS_URL_STARTS = ("redis://", "rediss://", "sentinel://", "unix://")
URL_STARTS = {
    "DATABASE_URL": ("postgresql://", "postgres://"),
    "REDIS_URL": REDIS_URL_STARTS,
    "CACHE_URL": REDIS_URL_STARTS,
    "CELERY_BROKER_URL": REDIS_URL_STARTS,
}
NEED_NO_SERVERS = {"check", "collectstatic", "makemigrations"}
NEED_NO_SETTINGS = {"evaluate_wolt_matcher", "help", "languages", "spectacular", "version"}
# Enough for the settings to load. These commands connect to nothing and sign nothing.
UNUSED_SETTINGS = {
    "DATABASE_URL": "postgresql:///unused",
    "REDIS_URL": "unix:///unused",
    "SECRET_KEY": "unused",
}


def collect_garbage_less_often() -> None:
    """At Python's own 700, the collector runs all through start-up and during most requests."""
    gc.set_threshold(5000)


def prepare_django_command(arguments: list[str]) -> None:
    # With --venues, however it is shortened, the matcher's evaluation searches in PostgreSQL.
    searches = any(argument.startswith("--ven") for argument in arguments)
    if (arguments[0] in NEED_NO_SETTINGS and not searches) or _asks_for_help(arguments):
        os.environ.update(UNUSED_SETTINGS)
    elif arguments[0] not in NEED_NO_SERVERS:
        require_settings()
        return
    # What needs no server counts nothing, so it is given no folder to make.
    os.environ["METRICS_DIR"] = os.devnull


def prepare_process(*, connections: int, serves_http: bool = False) -> None:
    """For the long-running commands. `connections` is the most that the process can use."""
    set_default("DATABASE_POOL_SIZE", str(connections))
    require_settings(serves_http=serves_http)
    settings.SECRET_KEY  # noqa: B018 - loads the settings, so that a bad one stops us here


def check_urls() -> None:
    for name, starts in URL_STARTS.items():
        if os.environ.get(name) and not os.environ[name].startswith(starts):
            raise StartupError(f"{name} must begin with {' or '.join(starts)}.")


def require_settings(*, serves_http: bool = False) -> None:
    check_urls()
    data = discovery.data_dir()
    found = discovery.local_defaults()
    if "DATABASE_URL" in found and not _accepts(discovery.postgres_socket(data)):
        del found["DATABASE_URL"]
    required = ["DATABASE_URL", "REDIS_URL", "SECRET_KEY"]
    if serves_http:
        required.append("ALLOWED_HOSTS")
        if found.keys() & {"DATABASE_URL", "REDIS_URL"}:
            set_default("ALLOWED_HOSTS", LOOPBACK_HOSTS)
    if missing := [name for name in required if not os.environ.get(name) and name not in found]:
        raise StartupError(
            f"{', '.join(missing)} {'is' if len(missing) == 1 else 'are'} not set, and "
            f"`aroundu up` is not running on {data}.\n"
            "Set what is missing, or start `aroundu up` with the same AROUNDU_DATA_DIR first."
        )


def set_default(name: str, value: str) -> None:
    """A blank value means the default too."""
    os.environ[name] = os.environ.get(name, "").strip() or value


def _asks_for_help(arguments: list[str]) -> bool:
    """What follows `--` is for another program, as in `dbshell -- -h HOST`."""
    return not {"-h", "--help"}.isdisjoint(takewhile("--".__ne__, arguments))


def _accepts(path: Path) -> bool:
    """A socket's file outlives a server that was killed."""
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(2)
        return probe.connect_ex(str(path)) == 0
