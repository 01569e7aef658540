"""The real scheduler, turned by hand, and what it puts in the real queue."""

import base64
import json
from datetime import UTC, datetime

import redis
from django.conf import settings

from config.beat import Scheduler
from config.celery import app


def queued():
    """The default queue's tasks, with their arguments."""
    with redis.Redis.from_url(settings.BROKER_REDIS_URL) as broker:
        messages = [json.loads(each) for each in broker.lrange("default", 0, -1)]
    return [(m["headers"]["task"], json.loads(base64.b64decode(m["body"]))[0]) for m in messages]


class Beat(Scheduler):
    """Notes in `sent` the time of each task that it sends."""

    def __init__(self, sent=None):
        super().__init__(app=app)
        self.sent = [] if sent is None else sent

    def send_what_is_due(self):
        before = len(queued())
        while self.tick() == 0:
            pass
        self.sent += [datetime.now(UTC)] * (len(queued()) - before)
