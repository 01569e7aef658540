"""PostgreSQL and Redis."""

import sys

from config.settings import database_urls
from config.settings.env import env, required
from config.settings.redis_urls import database_of, neighbouring_database, verifying

_database = database_urls.primary(required("DATABASE_URL"))
_options = _database.get("OPTIONS", {})
# Our own servers load the settings before the application; any other imports that first.
SERVES_REQUESTS = sys.argv[1:2] in (["web"], ["sockets"]) or any(
    application in sys.modules for application in ("config.wsgi", "config.asgi")
)
# Requests get a backstop; migrations, imports and tasks may take as long as they need.
DATABASE_STATEMENT_TIMEOUT = env.float(
    "DATABASE_STATEMENT_TIMEOUT", default=10 if SERVES_REQUESTS else 0, most=86400
)
DATABASE_POOL_SIZE = env.int("DATABASE_POOL_SIZE", default=10, least=1)
REQUESTS_AT_ONCE = env.int("REQUESTS_AT_ONCE", default=DATABASE_POOL_SIZE, least=1)
DATABASE_POOL_MODE = env.choice(
    "DATABASE_POOL_MODE", ["auto", "session", "transaction"], default="auto"
)
DATABASE_REPLICA_TIMEOUT = env.float("DATABASE_REPLICA_TIMEOUT", default=1, least=0.01, most=86400)

DATABASES = {
    "default": {
        **_database,
        "ENGINE": "aroundu.core.postgres",
        "OPTIONS": {
            **database_urls.CONNECTING,
            **_options,
            # The ORM binds on the client, so this reaches only aroundu.core.postgres.sql.prepared.
            "prepare_threshold": 0,
            "pool": {
                "min_size": 1,
                "max_size": DATABASE_POOL_SIZE,
                "timeout": env.float("DATABASE_POOL_TIMEOUT", default=5),
                # Give up early: the next request starts afresh rather than wait out a back-off.
                "reconnect_timeout": 0.5,
            },
        },
    }
}
_replicas = database_urls.replicas(env.str("DATABASE_REPLICA_URLS"), like=DATABASES["default"])
DATABASES |= _replicas
DATABASE_REPLICAS = list(_replicas)

REDIS_URL = verifying("REDIS_URL", required("REDIS_URL"))
CACHE_URL = verifying("CACHE_URL", env.str("CACHE_URL") or neighbouring_database(REDIS_URL, 1))
BROKER_REDIS_URL = verifying(
    "CELERY_BROKER_URL", env.str("CELERY_BROKER_URL") or neighbouring_database(REDIS_URL, 2)
)
# Where Redis lacks a database that nobody asked for by name, REDIS_URL's own serves.
REDIS_FALLBACK_DATABASES = {
    url: database_of(REDIS_URL)
    for url, given in (
        (CACHE_URL, env.str("CACHE_URL")),
        (BROKER_REDIS_URL, env.str("CELERY_BROKER_URL")),
    )
    if not given
}

REDIS_TIMEOUT = env.float("REDIS_TIMEOUT", default=0.3, least=0.001)
REDIS_BREAKER_FAILURES = 2
REDIS_BREAKER_SECONDS = env.float("REDIS_BREAKER_SECONDS", default=2)

CACHES = {
    "default": {
        "BACKEND": "django_redis.cache.RedisCache",
        "LOCATION": [CACHE_URL],
        "OPTIONS": {"CONNECTION_FACTORY": "aroundu.core.redis.cache_backend.CacheConnections"},
    }
}
