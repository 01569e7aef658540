"""`aroundu up`: the whole product on one loopback port."""

import http.client
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psycopg

from aroundu.cli import background, preflight
from aroundu.local import discovery, folders, ports, supervisor
from aroundu.local.errors import StartupError
from aroundu.local.postgres import Postgres
from aroundu.local.redis import Redis
from aroundu.local.server import EmbeddedServer

HOST = "127.0.0.1"
START_TIMEOUT = 120
# Short, because someone is waiting at a terminal, and unfinished work is picked up again.
SHUTDOWN_GRACE = 5


def up(*, port: int, demo: bool) -> None:
    data = discovery.data_dir()
    url = f"http://{HOST}:{port}"
    preflight.check_urls()
    folders.make_data_dir(data)
    with supervisor.until_signalled(), ExitStack() as started:
        started.enter_context(folders.claim(data, holder=f"process {os.getpid()}, at {url}"))
        supervisor.kill_orphans(str(data))
        ports.ensure_free(HOST, port)
        _say(f"Starting AroundU, with its data in {data}")

        servers = _embedded_servers(data)
        env = _environment(data, servers, url)
        if demo and not env.get("PUBLIC_BROWSING"):
            env["PUBLIC_BROWSING"] = "true"
        for server in servers.values():
            started.enter_context(server)
        if "DATABASE_URL" not in servers:
            _check_database(env["DATABASE_URL"])

        _say("Preparing the database and the geo index ...")
        _run_step(data, env, "migrate", "--noinput", "--verbosity=0")
        _run_step(data, env, "startup")
        demo_guide = []
        if demo:
            _say("Loading the sample data ...")
            demo_guide = _run_step(data, env, "load_demo", "--base-url", url)

        ready: set[str] = set()
        children = _children(data, env, port, ready)
        started.enter_context(supervisor.running(children, grace=SHUTDOWN_GRACE))
        # The workers are never ready while a given Redis is down, but the product works without.
        awaited = {child.name for child in children[1:] if "REDIS_URL" in servers}
        _wait_for(children, until=lambda: awaited <= ready and _answers(port))
        _say("\n".join([_banner(url), *demo_guide, "", "Press Ctrl+C to stop."]))
        started.callback(_say, "\nStopping ...")
        supervisor.keep_alive([*servers.values(), *children], _say)
    _say("AroundU has stopped. Its data is kept.")


def _embedded_servers(data: Path) -> dict[str, EmbeddedServer]:
    servers = {"DATABASE_URL": Postgres(data), "REDIS_URL": Redis(data)}
    return {setting: server for setting, server in servers.items() if not os.environ.get(setting)}


def _environment(data: Path, servers: dict[str, EmbeddedServer], url: str) -> dict[str, str]:
    defaults = {
        "SECRET_KEY": os.environ.get("SECRET_KEY") or folders.ensure_secret_key(data),
        "ALLOWED_HOSTS": preflight.LOOPBACK_HOSTS,
        "SITE_URL": url,
        "EMAIL_URL": "consolemail://",
        "LOG_LEVEL": "WARNING",
        "LOG_FORMAT": "text",
        **{setting: server.url for setting, server in servers.items()},
    }
    chosen = {name: os.environ.get(name) or value for name, value in defaults.items()}
    return {**os.environ, **chosen, "AROUNDU_DATA_DIR": str(data)}


def _check_database(url: str) -> None:
    try:
        psycopg.connect(url, connect_timeout=10).close()
    except psycopg.OperationalError as error:
        raise StartupError(f"Cannot connect to the PostgreSQL of DATABASE_URL: {error}") from None
    except psycopg.ProgrammingError:
        return  # A form that libpq does not read. The settings may, or will say why not.


def _run_step(data: Path, env: dict[str, str], *arguments: str) -> list[str]:
    """Run one command to its end, and return the lines that it printed."""
    lines: list[str] = []
    step = supervisor.Child(
        arguments[0], arguments, owner=str(data), env=env, on_line=lambda _, s: lines.append(s)
    )
    if step.run() != 0:
        raise StartupError("\n".join([f"`{step.name}` failed:", *lines]))
    return lines


def _children(
    data: Path, env: dict[str, str], port: int, ready: set[str]
) -> list[supervisor.Child]:
    """The web server comes first. The others' names go into `ready` as they report in."""

    def relay(name: str, line: str) -> None:
        if line.startswith((background.WORKER_READY, background.BEAT_READY)):
            ready.add(name)
        elif line and not line.startswith("worker: Warm shutdown"):
            _say(f"[{name}] {line}")

    commands = {
        "web": ["sockets", "--host", HOST, "--port", str(port)],
        **{f"{queue} worker": ["worker", "--queue", queue] for queue in background.CONCURRENCY},
        "beat": ["beat"],
    }
    return [
        supervisor.Child(name, arguments, owner=str(data), env=env, on_line=relay)
        for name, arguments in commands.items()
    ]


def _wait_for(children: list[supervisor.Child], *, until: Callable[[], bool]) -> None:
    deadline = time.monotonic() + START_TIMEOUT
    while not until():
        if dead := [child.name for child in children if not child.is_running()]:
            raise StartupError(f"Did not start: {', '.join(dead)}. The cause is above.")
        if time.monotonic() > deadline:
            raise StartupError(f"Still not ready after {START_TIMEOUT} s.")
        time.sleep(0.1)


def _answers(port: int) -> bool:
    try:
        with closing(http.client.HTTPConnection(HOST, port, timeout=5)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False


def _banner(url: str) -> str:
    return (
        f"\nAroundU is running at {url}\n\n"
        f"  Map          {url}/\n"
        f"  API browser  {url}/api/docs\n"
        f"  Admin        {url}/admin/\n"
    )


def _say(message: str) -> None:
    # A closed terminal must not keep us from stopping what we started.
    with suppress(OSError):
        sys.stdout.write(f"{message}\n")
        sys.stdout.flush()
