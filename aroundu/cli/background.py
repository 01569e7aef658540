"""`aroundu worker` and `aroundu beat`: the Celery processes."""

import os
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import django
from celery import Celery, signals
from celery.utils.imports import symbol_by_name
from django.utils.module_loading import import_string

from aroundu.cli import preflight
from aroundu.local import supervisor
from aroundu.local.errors import StartupError

# A Wolt lookup mostly waits for the network, so many can run side by side.
CONCURRENCY = {"default": 4, "wolt": 32}
WORKER_READY, BEAT_READY = "Worker ready", "Beat ready"
# Longer than a Wolt lookup may take.
SHUTDOWN_GRACE = 40


def worker(*, queue: str | None, concurrency: int | None, alive_file: Path | None) -> None:
    if queue is None:
        if alive_file:
            raise StartupError("--alive-file speaks for one process, so it needs --queue.")
        _work_on_both_queues(concurrency)
        return
    threads = concurrency or CONCURRENCY[queue]
    app = _load_app(connections=threads + 1)
    touch = _toucher(alive_file)

    def on_ready(sender: Any, **details: Any) -> None:
        _announce(f"{WORKER_READY} on the {queue} queue, with {threads} threads.")
        touch()
        # On the loop that takes messages: the touches stop when it hangs or loses Redis.
        sender.hub.on_tick.add(touch)

    # Celery's worry about root is about pickled messages, and only JSON is accepted.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    signals.worker_ready.connect(on_ready, weak=False)
    process = app.Worker(
        hostname=f"{queue}-{os.getpid()}@{os.uname().nodename}",
        queues=[queue],
        pool_cls="threads",
        concurrency=threads,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        redirect_stdouts=False,
        quiet=True,
    )
    process.start()
    sys.exit(process.exitcode)


def beat(*, alive_file: Path | None) -> None:
    app = _load_app(connections=2)
    touch = _toucher(alive_file)

    class Scheduler(symbol_by_name(app.conf.beat_scheduler)):  # type: ignore[misc]
        def tick(self, *args: Any, **kwargs: Any) -> float:
            touch()
            return super().tick(*args, **kwargs)

    signals.beat_init.connect(lambda **details: _announce(f"{BEAT_READY}."), weak=False)
    app.Beat(scheduler=Scheduler, redirect_stdouts=False, quiet=True).run()


def _work_on_both_queues(concurrency: int | None) -> None:
    """In one process, a Wolt backlog would fill every thread and hold up the default queue."""
    preflight.require_settings()
    options = ["--concurrency", str(concurrency)] if concurrency else []
    children = [
        supervisor.Child(
            f"The {queue} worker",
            ["worker", "--queue", queue, *options],
            owner=f"worker {os.getpid()}",
            env=os.environ,
        )
        for queue in CONCURRENCY
    ]
    with supervisor.until_signalled(), supervisor.running(children, grace=SHUTDOWN_GRACE):
        supervisor.keep_alive(children, _announce)


def _load_app(*, connections: int) -> Celery:
    preflight.prepare_process(connections=connections)
    # `migrate` has run Django's checks, and they would load every view into this process.
    os.environ.setdefault("CELERY_SKIP_CHECKS", "true")
    django.setup()
    return import_string("config.celery.app")


def _toucher(path: Path | None) -> Callable[[], None]:
    return path.touch if path else lambda: None


def _announce(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
