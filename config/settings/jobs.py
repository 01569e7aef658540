"""The feed, the geo index, deadlines and notifications."""

import re
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import MOST_DAYS, env

_HOURS = {"least": 0.0001, "most": MOST_DAYS * 24}

AROUNDU_FEED_ENGINE = env.choice("AROUNDU_FEED_ENGINE", ["redis", "postgres"], default="redis")

try:
    GEO_SYNC_BACKOFF = [*map(float, env.list("GEO_SYNC_BACKOFF", default="15,30,60,120,240"))]
except ValueError:
    GEO_SYNC_BACKOFF = []
if not GEO_SYNC_BACKOFF or not all(0 <= _seconds <= 86400 for _seconds in GEO_SYNC_BACKOFF):
    raise ImproperlyConfigured("GEO_SYNC_BACKOFF must list one or more waits of 0 to 86400 s.")
GEO_SYNC_KEEP_DAYS = env.int("GEO_SYNC_KEEP_DAYS", default=7, most=MOST_DAYS)
GEO_RECONCILE_TIME_ZONE = env.str("GEO_RECONCILE_TIME_ZONE", default="UTC")
try:
    ZoneInfo(GEO_RECONCILE_TIME_ZONE)
except (KeyError, OSError, ValueError):
    raise ImproperlyConfigured(
        f"GEO_RECONCILE_TIME_ZONE is {GEO_RECONCILE_TIME_ZONE!r}, not a zone such as Europe/Berlin."
    ) from None

CURRENCIES = list(dict.fromkeys(map(str.upper, env.list("CURRENCIES"))))
if not all(re.fullmatch("[A-Z]{3}", _code) for _code in CURRENCIES):
    raise ImproperlyConfigured("CURRENCIES must list three-letter codes, such as EUR,USD.")

HANDSHAKE_TIMEOUT_HOURS = env.float("HANDSHAKE_TIMEOUT_HOURS", default=24, **_HOURS)
JOB_LIFETIME_DAYS = env.float("JOB_LIFETIME_DAYS", default=30, least=0.0001, most=MOST_DAYS)
JOB_ADDRESS_KEEP_DAYS = env.float("JOB_ADDRESS_KEEP_DAYS", default=0, most=MOST_DAYS)
JOB_REOPEN_HOURS = env.float("JOB_REOPEN_HOURS", default=24, **_HOURS)
AUTO_COMPLETE_HOURS = env.float("AUTO_COMPLETE_HOURS", default=72, **_HOURS)
JOB_REMINDER_HOURS = env.float("JOB_REMINDER_HOURS", default=72, **_HOURS)
JOB_STALLED_HOURS = env.float("JOB_STALLED_HOURS", default=168, **_HOURS)

NOTIFICATION_KEEP_DAYS = env.int("NOTIFICATION_KEEP_DAYS", default=90, least=1, most=MOST_DAYS)
