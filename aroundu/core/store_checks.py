"""What `check --deploy` finds by trying the stores. One that is merely away is only a warning."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg
from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning
from django.db import Error as DatabaseError
from django.db import transaction

from aroundu.core import redis
from aroundu.core.checks import check_encoding
from aroundu.core.postgres import replicas, sql

EXTENSIONS = ("btree_gist", "cube", "pg_trgm")
OLDEST_POSTGRES = 14
OLDEST_REDIS = (6, 2)

_IDENTITY = f"""
    SELECT system_identifier, current_database(), {replicas.STARTED} FROM pg_control_system()"""


def check_postgres(**_: Any) -> list[CheckMessage]:
    try:
        return [*check_encoding(["default"]), *_primary_problems(), *_replica_problems()]
    except DatabaseError as error:
        return [Warning(f"The PostgreSQL of DATABASE_URL cannot be used: {error}", id="core.W001")]


def _primary_problems() -> Iterator[CheckMessage]:
    [(version, is_read_only)] = sql.planned("""
        SELECT current_setting('server_version_num')::int / 10000,
               current_setting('transaction_read_only')::bool""")
    if version < OLDEST_POSTGRES:
        yield Error(f"PostgreSQL {version} is older than {OLDEST_POSTGRES}.", id="core.E002")
    if is_read_only:
        yield Error(
            "The PostgreSQL of DATABASE_URL is read-only.",
            hint="Name the primary, or all of the hosts that may become it.",
            id="core.E003",
        )
        return
    # Listing them is not enough: Azure lists all that it has, and creates only those allowed.
    causes = {
        name: _refusal_of(partial(sql.planned, f"CREATE EXTENSION IF NOT EXISTS {name}"))
        for name in EXTENSIONS
    }
    if refused := [f"{name} ({cause})" for name, cause in causes.items() if cause]:
        yield Error(
            f"PostgreSQL cannot create these extensions: {', '.join(refused)}.",
            hint="Install its contrib package, or allow them in your provider's settings.",
            id="core.E004",
        )


def _refusal_of(attempt: Callable[[], object]) -> str | None:
    """Why PostgreSQL refuses it, if it does. Whatever it changes is undone."""
    try:
        with transaction.atomic():
            attempt()
            transaction.set_rollback(True)
    except DatabaseError as error:
        if replicas.is_outage(error):
            raise
        return str(error).splitlines()[0]
    return None


def _replica_problems() -> Iterator[CheckMessage]:
    if not settings.DATABASE_REPLICAS:
        return
    if cause := _refusal_of(replicas.ask_position):
        yield Error(
            f"The primary does not tell its position in the log, so no replica gets reads: {cause}",
            hint="Unset DATABASE_REPLICA_URLS. Replicas must use PostgreSQL's own streaming.",
            id="core.E010",
        )
        return
    has_standby, listed_primary = False, []
    [(cluster, database, started)] = sql.planned(_IDENTITY)
    for alias in settings.DATABASE_REPLICAS:
        subject = f"The replica {alias} of DATABASE_REPLICA_URLS"
        try:
            with replicas.connect_apart(alias) as session:
                [(its_cluster, its_database, its_start)] = session.execute(_IDENTITY)
        except (DatabaseError, psycopg.Error) as error:
            yield Warning(f"{subject} cannot be used: {error}", id="core.W002")
            continue
        if its_cluster != cluster:
            yield Error(f"{subject} belongs to another cluster.", id="core.E005")
        elif its_database != database:
            yield Error(f"{subject} names {its_database!r}, not {database!r}.", id="core.E006")
        elif session.is_standby:
            has_standby = True
        else:
            unused = Warning(f"{subject} is not a standby, so it gets no reads.", id="core.W003")
            if its_start == started:
                listed_primary.append(unused)
            else:
                yield unused
    # The primary may be listed beside its standbys, as a failover can make it one of them.
    if not has_standby:
        yield from listed_primary


def check_redis(**_: Any) -> list[CheckMessage]:
    urls = {
        "REDIS_URL": settings.REDIS_URL,
        "CACHE_URL": settings.CACHE_URL,
        "CELERY_BROKER_URL": settings.BROKER_REDIS_URL,
    }
    problems: list[CheckMessage] = []
    for name, url in urls.items():
        subject = f"The Redis of {name}"
        try:
            with redis.guard(url):
                redis.Script("redis.call('SET', KEYS[1], '', 'EX', 1)")(["check"], url=url)
                problems += _server_problems(subject, url, may_evict=name == "CACHE_URL")
        except redis.RedisRefused as error:
            problems.append(Error(f"{subject} refuses to work: {error}", id="core.E007"))
        except redis.RedisUnavailable as error:
            problems.append(Warning(f"{subject} cannot be used: {error}", id="core.W004"))
    return problems


def _server_problems(subject: str, url: str, *, may_evict: bool) -> Iterator[CheckMessage]:
    info: Any = {}
    # Some hosted services keep all of this to themselves.
    with suppress(redis.ResponseError):
        info = redis.client(url).info()
    version = str(info.get("redis_version", ""))
    if version and tuple(map(int, version.split(".")[:2])) < OLDEST_REDIS:
        yield Error(f"{subject} is version {version}, and 6.2 is needed.", id="core.E008")
    if info.get("cluster_enabled"):
        yield Error(f"{subject} is a cluster. Use one primary, or Sentinel.", id="core.E009")
    policy = info.get("maxmemory_policy", "noeviction")
    if policy != "noeviction" and not may_evict:
        yield Warning(
            f"{subject} evicts keys: its maxmemory-policy is {policy}.",
            hint="Set it to noeviction.",
            id="core.W005",
        )
