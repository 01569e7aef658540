"""`aroundu up`: the whole product on one loopback port."""

import http.client
import os
import sys
import time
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
    folders.make_data_dir(data)
    with supervisor.until_signalled(), ExitStack() as started:
        started.enter_context(folders.claim(data, holder=f"process {os.getpid()}, at {url}"))
        supervisor.kill_orphans(str(data))
        ports.ensure_free(HOST, port)
        _say(f"Starting AroundU, with its data in {data}")

        servers = _embedded_servers(data)
        env = _environment(data, servers)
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

        children = _children(data, env, port)
        started.enter_context(supervisor.running(children, grace=SHUTDOWN_GRACE))
        _wait_for_http(children[0], port)
        _say("\n".join([_banner(url), *demo_guide, "", "Press Ctrl+C to stop."]))
        started.callback(_say, "\nStopping ...")
        supervisor.keep_alive([*servers.values(), *children], _say)
    _say("AroundU has stopped. Its data is kept.")


def _embedded_servers(data: Path) -> dict[str, EmbeddedServer]:
    servers = {"DATABASE_URL": Postgres(data), "REDIS_URL": Redis(data)}
    return {setting: server for setting, server in servers.items() if not os.environ.get(setting)}


def _environment(data: Path, servers: dict[str, EmbeddedServer]) -> dict[str, str]:
    defaults = {
        "SECRET_KEY": os.environ.get("SECRET_KEY") or folders.ensure_secret_key(data),
        "ALLOWED_HOSTS": preflight.LOOPBACK_HOSTS,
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


def _children(data: Path, env: dict[str, str], port: int) -> list[supervisor.Child]:
    commands = {
        "web": ["sockets", "--host", HOST, "--port", str(port)],
        **{f"{queue} worker": ["worker", "--queue", queue] for queue in background.CONCURRENCY},
        "beat": ["beat"],
    }
    return [
        supervisor.Child(name, arguments, owner=str(data), env=env, on_line=_relay)
        for name, arguments in commands.items()
    ]


def _wait_for_http(web: supervisor.Child, port: int) -> None:
    deadline = time.monotonic() + START_TIMEOUT
    while web.is_running() and time.monotonic() < deadline:
        with (
            suppress(OSError, http.client.HTTPException),
            closing(http.client.HTTPConnection(HOST, port, timeout=5)) as connection,
        ):
            connection.request("GET", "/healthz")
            connection.getresponse().read()
            return
        time.sleep(0.1)
    raise StartupError("The web server did not start. What it said is above.")


def _banner(url: str) -> str:
    return (
        f"\nAroundU is running at {url}\n\n"
        f"  Map          {url}/\n"
        f"  API browser  {url}/api/docs\n"
        f"  Admin        {url}/admin/\n"
    )


def _relay(name: str, line: str) -> None:
    if not line.startswith((background.WORKER_READY, background.BEAT_READY)):
        _say(f"[{name}] {line}")


def _say(message: str) -> None:
    # A closed terminal must not keep us from stopping what we started.
    with suppress(OSError):
        sys.stdout.write(f"{message}\n")
        sys.stdout.flush()
