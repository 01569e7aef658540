"""The feed and the geo index."""

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import env

AROUNDU_FEED_ENGINE = env.str("AROUNDU_FEED_ENGINE", default="redis").lower()
if AROUNDU_FEED_ENGINE not in {"redis", "postgres"}:
    raise ImproperlyConfigured(
        f"AROUNDU_FEED_ENGINE is {AROUNDU_FEED_ENGINE!r}; it must be 'redis' or 'postgres'."
    )

GEO_SYNC_BACKOFF = env.list("GEO_SYNC_BACKOFF", cast=float, default=[15, 30, 60, 120, 240])
GEO_SYNC_KEEP_DAYS = env.int("GEO_SYNC_KEEP_DAYS", default=7)
GEO_RECONCILE_TIME_ZONE = env.str("GEO_RECONCILE_TIME_ZONE", default="UTC")
