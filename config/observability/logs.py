"""One line on stderr for each event, from our code and from libraries alike."""

import json
import logging
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import orjson
import structlog
from structlog.typing import EventDict

from aroundu.core import clock
from config.observability import request_id
from config.observability.redaction import redact
from config.observability.repeats import RepeatLimit

# Below a warning these say only what is routine, and quote URLs, SQL and task arguments.
QUIET_LIBRARIES = [
    *("amqp", "celery", "django_celery_beat", "kombu", "redis", "psycopg"),
    *("_granian", "asyncio", "chardet", "django", "httpcore", "httpx", "stripe"),
]


def as_json(line: Mapping[str, Any]) -> str:
    with suppress(TypeError):
        if (encoded := orjson.dumps(line)).isascii():
            return encoded.decode()
    # Escaped, because some readers take characters such as U+2028 for the end of a line.
    return json.dumps(line, separators=(",", ":"))


def as_text(line: Mapping[str, Any]) -> str:
    rest = dict(line)
    time, level, event = (rest.pop(name) for name in ("timestamp", "level", "event"))
    trace = rest.pop("exception", "")
    del rest["logger"]
    values = " ".join(f"{name}={_quoted(value)}" for name, value in rest.items())
    head = f"{time[11:19]} {level:<7} {event} {values}".rstrip()
    # Indented, so that no line of an error's text can pass for an event.
    lines = [head, *(f"    {each}" for each in trace.splitlines())]
    return "\n".join(each if each.isprintable() else repr(each)[1:-1] for each in lines)


def _quoted(value: object) -> object:
    return repr(value) if isinstance(value, str) and (" " in value or not value) else value


FORMATS: dict[str, Callable[[Mapping[str, Any]], str]] = {"json": as_json, "text": as_text}


def timestamp() -> str:
    return clock.iso(datetime.now(UTC))


def write(text: str) -> None:
    # In one piece, so that lines of different threads do not mix. A full disk fails no request.
    with suppress(OSError, ValueError):
        sys.stderr.write(f"{text}\n")


class StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            write(self.format(record))
        except Exception:
            self.handleError(record)


def configure(options: Mapping[str, str]) -> None:
    """Django calls this, as LOGGING_CONFIG."""
    level = logging.getLevelNamesMapping()[options["level"]]
    render = FORMATS[options["format"]]
    structlog.configure(
        processors=[structlog.stdlib.filter_by_level, _hand_to_logging],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    handler = StderrHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.contextvars.merge_contextvars,
                _add_context,
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.format_exc_info,
                redact,
                lambda logger, method, line: render(line),
            ]
        )
    )
    handler.addFilter(_says_more_than_the_access_line)
    if level > logging.DEBUG:
        handler.addFilter(RepeatLimit())

    root = logging.getLogger()
    root.handlers = [*(h for h in root.handlers if not isinstance(h, StderrHandler)), handler]
    root.setLevel(level)
    for name in QUIET_LIBRARIES:
        library = logging.getLogger(name)
        library.handlers, library.propagate = [], True
        library.setLevel(max(level, logging.WARNING))
    logging.captureWarnings(True)


def _hand_to_logging(logger: Any, method: str, line: EventDict) -> Any:
    """With the exception on the record, where the filters look for a library's too."""
    exc_info = line.get("exc_info")
    args, options = structlog.stdlib.ProcessorFormatter.wrap_for_formatter(logger, method, line)
    return args, {**options, "exc_info": exc_info}


def _add_context(logger: Any, method: str, line: EventDict) -> EventDict:
    record: logging.LogRecord = line["_record"]
    extras = {
        "request_id": request_id.current.get(),
        "repeats_dropped": getattr(record, "repeats_dropped", None),
    }
    return {
        "timestamp": timestamp(),
        "level": record.levelname.lower(),
        "logger": record.name,
        **line,
        **{name: value for name, value in extras.items() if value},
    }


def _says_more_than_the_access_line(record: logging.LogRecord) -> bool:
    return record.name != "django.request" or bool(record.exc_info)
