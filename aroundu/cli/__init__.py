"""The `aroundu` command. A name that is not one of ours goes to Django."""

import atexit
import gc
import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, OperationalError
from psycopg.errors import UndefinedTable

from aroundu.cli import parser, preflight
from aroundu.local.errors import StartupError
from aroundu.local.supervisor import stop_with_supervisor


def main() -> None:
    # Collecting Django's own objects on the way out takes a quarter of a short command's time.
    atexit.register(gc.freeze)
    preflight.collect_garbage_less_often()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    stop_with_supervisor()
    try:
        _run(sys.argv[1:] or ["--help"])
    except (StartupError, ImproperlyConfigured) as error:
        sys.exit(f"aroundu: {error}")


def _run(arguments: list[str]) -> None:
    if arguments[0] in parser.COMMANDS or arguments[0].startswith("-"):
        options = vars(parser.build().parse_args(arguments))
        parser.COMMANDS[options.pop("command")](**options)
    else:
        preflight.prepare_django_command(arguments)
        with _ending_quietly_without_a_reader():
            _run_django_command(arguments)


def _run_django_command(arguments: list[str]) -> None:
    try:
        execute_from_command_line(["aroundu", *arguments])
    except DatabaseError as error:
        cause = _operators_cause(error)
        if cause is None or "--traceback" in arguments:
            raise
        print(f"aroundu: {cause}", file=sys.stderr)
        # Not 1, by which `geo_index check` says that the index differs.
        sys.exit(2)


def _operators_cause(error: DatabaseError) -> str | None:
    if isinstance(error, OperationalError):
        return f"PostgreSQL did not finish the command: {error}"
    if isinstance(error.__cause__, UndefinedTable):
        return f"{error.__cause__.diag.message_primary}. Run `aroundu migrate` first."
    return None


@contextmanager
def _ending_quietly_without_a_reader() -> Iterator[None]:
    """For `| head`. Restoring SIGPIPE instead would also let a dropped connection kill us."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:
        outputs = select.poll()
        for descriptor in (1, 2):
            outputs.register(descriptor, select.POLLERR | select.POLLHUP)
        if not (closed := outputs.poll(0)):
            raise
        # Python flushes them once more as it exits.
        for descriptor, _ in closed:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        sys.exit(128 + signal.SIGPIPE)
