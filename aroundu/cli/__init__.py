"""The `aroundu` command. A name that is not one of ours goes to Django."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from aroundu.cli import parser, preflight
from aroundu.local.errors import StartupError
from aroundu.local.supervisor import stop_with_supervisor


def main() -> None:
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
        execute_from_command_line(["aroundu", *arguments])
