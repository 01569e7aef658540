import os

from celery import Celery
from kombu.transport import TRANSPORT_ALIASES

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Kombu picks a transport by the URL's scheme, whatever `broker_transport` says.
TRANSPORT_ALIASES.update(
    redis="aroundu.core.internals.kombu_pools:Transport",
    rediss="aroundu.core.internals.kombu_pools:Transport",
    sentinel="aroundu.core.internals.kombu_pools:SentinelTransport",
)

app = Celery("aroundu")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Celery's "current app" is per thread; this makes it ours in all of them.
app.set_default()
