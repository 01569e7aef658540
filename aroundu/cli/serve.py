"""`aroundu web` and `aroundu sockets`: the two servers, on Granian."""

import logging
import multiprocessing
import os
import signal
import subprocess
import threading
import warnings
from typing import Any

from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from aroundu.cli import preflight
from aroundu.local import ports
from aroundu.local.supervisor import OWNER_VARIABLE, aroundu_command

# Enough to overlap waits for PostgreSQL and Redis; more only queue for the interpreter's lock.
WEB_THREADS = 4
# Open connections in each process. Later ones wait in the kernel's backlog.
WEB_CONNECTIONS = 512
# Started as needed. More than may wait for a slot (config/http/slots.py), to leave some for probes.
WEB_THREADS_WITH_WAITING = 640
SOCKET_CONNECTIONS = 20_000
SOCKETS_POOL_SIZE = 16
# The other connections are for the sockets themselves, and the probes.
SOCKETS_REQUESTS = 11
SHUTDOWN_GRACE = 20


def default_workers() -> int:
    """One for each core, up to a number that PostgreSQL's default connection limit can bear."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


def web(*, host: str, port: int, workers: int, threads: int) -> None:
    preflight.set_default("REQUESTS_AT_ONCE", str(threads))
    preflight.prepare_process(connections=threads + 1, serves_http=True)
    ports.ensure_free(host, port)
    # Once for all the workers, and on the side: serving does not depend on how it goes.
    index_sync = subprocess.Popen(
        aroundu_command("startup", "--background"), stdin=subprocess.DEVNULL
    )
    threading.Thread(target=index_sync.wait, daemon=True).start()
    # Granian's worry is about threads that all run at once.
    logging.getLogger("_granian").addFilter(lambda line: "Python threads" not in line.getMessage())
    try:
        _serve(
            "config.wsgi.application",
            interface=Interfaces.WSGI,
            websockets=False,
            address=host,
            port=port,
            workers=workers,
            blocking_threads=WEB_THREADS_WITH_WAITING,
            backpressure=WEB_CONNECTIONS,
        )
    finally:
        index_sync.kill()


def sockets(*, host: str, port: int, workers: int) -> None:
    preflight.set_default("REQUESTS_AT_ONCE", str(SOCKETS_REQUESTS))
    preflight.prepare_process(connections=SOCKETS_POOL_SIZE, serves_http=True)
    ports.ensure_free(host, port)
    # Static files are read whole under ASGI, which suits their size.
    warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
    _serve(
        "config.asgi.application",
        interface=Interfaces.ASGINL,
        address=host,
        port=port,
        workers=workers,
        backpressure=SOCKET_CONNECTIONS,
    )


def _serve(application: str, **options: Any) -> None:
    Granian(
        application,
        http=HTTPModes.http1,
        backlog=2048,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_GRACE,
        log_level=LogLevels.warning if OWNER_VARIABLE in os.environ else LogLevels.info,
        **options,
    ).serve(target_loader=_load_in_worker)


def _load_in_worker(application: str) -> Any:
    def stop_with_master() -> None:
        """A worker whose master was killed would otherwise hold the port for ever."""
        if master := multiprocessing.parent_process():
            master.join()
            os.kill(os.getpid(), signal.SIGTERM)

    # Until Granian sets the worker's own handler, the master's would swallow the signal.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=stop_with_master, daemon=True).start()
    preflight.collect_garbage_less_often()
    return import_string(application)
