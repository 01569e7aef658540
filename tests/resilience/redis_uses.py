"""Run as a program: for each line read, tries every way of using Redis once and reports."""

import json
import sys
import time
from importlib import import_module

import django

django.setup()
background, caching, push, rate_limits, redis = (
    import_module(f"aroundu.core.{name}")
    for name in ("background", "redis.caching", "push", "rate_limits", "redis")
)
index = import_module("jobs.geo.index")

USES = {
    "index": lambda: bool(index.status(marks="")),
    "eviction": lambda: caching.evict(["sample"]) is None,
    "cache": lambda: caching.Region("sample", 60).fetch("key", lambda: True),
    "throttle": lambda: rate_limits.spend("other", "sample") is None,
    "broker": lambda: background.enqueue("sample"),
    "push": lambda: push.to_user(1, {}),
}

for _ in sys.stdin:
    report = {}
    for name, use in USES.items():
        redis.breaker(django.conf.settings.REDIS_URL).close()
        began = time.monotonic()
        try:
            worked = use()
        except redis.RedisUnavailable:
            worked = False
        report[name] = worked, time.monotonic() - began
    print("REPORT", json.dumps(report), flush=True)
