"""Logs and metrics. docs/operations.md describes what they hold."""

import sys
from pathlib import Path

from aroundu.local.discovery import data_dir
from config.settings.env import env

# A person reads what a one-off command says, and a program reads what a service says.
_is_command = Path(sys.argv[0]).name in {"aroundu", "manage.py", "__main__.py"} and not (
    {"web", "sockets", "worker", "beat"} & set(sys.argv[1:2])
)
LOG_FORMAT = env.choice("LOG_FORMAT", ["json", "text"], default="text" if _is_command else "json")
LOG_LEVEL = env.choice(
    "LOG_LEVEL",
    ["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"],
    default="WARNING" if _is_command else "INFO",
)
LOGGING_CONFIG = "config.observability.logs.configure"
LOGGING = {"level": LOG_LEVEL, "format": LOG_FORMAT}

METRICS_TOKEN = env.str("METRICS_TOKEN")
METRICS_DIR = Path(env.str("METRICS_DIR") or data_dir() / "metrics").resolve()
