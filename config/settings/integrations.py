"""The event feed and webhooks."""

from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import MOST_DAYS, env

EVENT_KEEP_DAYS = env.float("EVENT_KEEP_DAYS", default=90, least=0.00001, most=MOST_DAYS)

try:
    WEBHOOK_ALLOWED_NETWORKS = [
        ip_network(each, strict=False) for each in env.list("WEBHOOK_ALLOWED_NETWORKS")
    ]
except ValueError as error:
    raise ImproperlyConfigured(
        f"WEBHOOK_ALLOWED_NETWORKS must be addresses or networks, such as 10.1.0.0/16: {error}."
    ) from None
