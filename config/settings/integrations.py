"""The event feed and webhooks."""

from config.settings.env import MOST_DAYS, env

EVENT_KEEP_DAYS = env.float("EVENT_KEEP_DAYS", default=90, least=0.00001, most=MOST_DAYS)
