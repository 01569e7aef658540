"""The commands and their options."""

import argparse
import ipaddress
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from aroundu.cli import background, serve, up

COMMANDS: dict[str, Callable[..., None]] = {
    "up": up.up,
    "web": serve.web,
    "sockets": serve.sockets,
    "worker": background.worker,
    "beat": background.beat,
}

OTHER_COMMANDS = """\
data and upkeep (each has its own --help):
  import_jobs FILE --client EMAIL    open jobs from a CSV, Excel or JSON file
  import_places FILE                 places for /search
  import_venues FILE                 delivery sites' venues, for the catalog
  import_wolt_venues FILE            the same for Wolt alone
  resolve_places FILE --output OUT   look up the links of a file of places
  geo_index check|repair|rebuild     compare the geo index with PostgreSQL, or mend it
  export jobs|bids|events            write them as CSV or JSON Lines
  api_key create|list|revoke         keys for other systems
  sign_out EMAIL|--all               end the logins of one user, or of everyone

Any other name goes to Django (migrate, createsuperuser, shell); `aroundu help` lists them all.
"""


def build() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="aroundu",
        description="AroundU, the backend of a local-work marketplace.",
        epilog=OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"aroundu {version('aroundu')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    everything = command("up", "run everything on one loopback port, with embedded servers")
    _add_port(everything, 8000)
    everything.add_argument(
        "--demo", action="store_true", help="load sample data once, and print its logins"
    )

    web = command("web", "serve HTTP, for production")
    _add_server_options(web, port=8000, workers=serve.default_workers())
    web.add_argument(
        "--threads",
        type=_between(1, 64),
        default=serve.WEB_THREADS,
        help="requests in progress in each process (default: %(default)s)",
    )
    _add_server_options(command("sockets", "serve WebSocket, for production"), port=8001, workers=1)

    worker = command("worker", "run background tasks")
    worker.add_argument(
        "--queue", choices=background.CONCURRENCY, help="default: both, a process for each"
    )
    defaults = ", ".join(f"{n} for {queue}" for queue, n in background.CONCURRENCY.items())
    worker.add_argument(
        "--concurrency", type=_between(1, 256), help=f"tasks in progress (default: {defaults})"
    )
    beat = command("beat", "send scheduled tasks; run exactly one")
    for each in (worker, beat):
        each.add_argument(
            "--alive-file", type=Path, help="touch this file every few seconds, for health checks"
        )
    return parser


def _add_port(parser: argparse.ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--port", type=_between(1, 65535), default=default, help="default: %(default)s"
    )


def _add_server_options(parser: argparse.ArgumentParser, *, port: int, workers: int) -> None:
    parser.add_argument("--host", type=_address, default="127.0.0.1", help="default: %(default)s")
    _add_port(parser, port)
    parser.add_argument(
        "--workers", type=_between(1, 256), default=workers, help="processes (default: %(default)s)"
    )


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {lowest} to {highest}")
        return int(text)

    return number


def _address(text: str) -> str:
    try:
        return str(ipaddress.ip_address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address") from None
