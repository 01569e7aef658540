"""The feed and the geo index."""

from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import env

AROUNDU_FEED_ENGINE = env.str("AROUNDU_FEED_ENGINE", default="redis").lower()
if AROUNDU_FEED_ENGINE not in {"redis", "postgres"}:
    raise ImproperlyConfigured(
        f"AROUNDU_FEED_ENGINE is {AROUNDU_FEED_ENGINE!r}; it must be 'redis' or 'postgres'."
    )

GEO_SYNC_BACKOFF = env.list("GEO_SYNC_BACKOFF", cast=float, default=[15, 30, 60, 120, 240])
if not GEO_SYNC_BACKOFF or not all(0 <= _seconds <= 86400 for _seconds in GEO_SYNC_BACKOFF):
    raise ImproperlyConfigured("GEO_SYNC_BACKOFF must list one or more waits of 0 to 86400 s.")
GEO_SYNC_KEEP_DAYS = env.int("GEO_SYNC_KEEP_DAYS", default=7)
GEO_RECONCILE_TIME_ZONE = env.str("GEO_RECONCILE_TIME_ZONE", default="UTC")
try:
    ZoneInfo(GEO_RECONCILE_TIME_ZONE)
except (KeyError, OSError, ValueError):
    raise ImproperlyConfigured(
        f"GEO_RECONCILE_TIME_ZONE is {GEO_RECONCILE_TIME_ZONE!r}, not a zone such as Europe/Berlin."
    ) from None

HANDSHAKE_TIMEOUT_HOURS = env.float("HANDSHAKE_TIMEOUT_HOURS", default=24)
JOB_LIFETIME_DAYS = env.float("JOB_LIFETIME_DAYS", default=30)
JOB_REOPEN_HOURS = env.float("JOB_REOPEN_HOURS", default=24)
if min(HANDSHAKE_TIMEOUT_HOURS, JOB_LIFETIME_DAYS, JOB_REOPEN_HOURS) <= 0:
    raise ImproperlyConfigured(
        "HANDSHAKE_TIMEOUT_HOURS, JOB_LIFETIME_DAYS and JOB_REOPEN_HOURS must be above zero."
    )

NOTIFICATION_KEEP_DAYS = env.int("NOTIFICATION_KEEP_DAYS", default=90)
