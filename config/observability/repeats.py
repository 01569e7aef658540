"""An outage makes every request and sweep say the same thing. A few lines a minute are enough."""

import logging
import threading
import time
import traceback
from dataclasses import dataclass

LINES_PER_WINDOW = 5
WINDOW_SECONDS = 60
KINDS_REMEMBERED = 1000
# These write a line for each piece of work, and each line says something new.
EXEMPT_LOGGERS = ("enrichment.", "aroundu.tasks")


@dataclass
class _Window:
    opened_at: float
    lines: int = 0


class RepeatLimit(logging.Filter):
    """The first line of a kind's next window gets `repeats_dropped`."""

    def __init__(self) -> None:
        super().__init__()
        self.windows: dict[object, _Window] = {}
        self.lock = threading.Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith(EXEMPT_LOGGERS):
            return True
        kind, now = _kind_of(record), time.monotonic()
        with self.lock:
            window = self.windows.get(kind)
            if window is None or now - window.opened_at >= WINDOW_SECONDS:
                if window and window.lines > LINES_PER_WINDOW:
                    record.repeats_dropped = window.lines - LINES_PER_WINDOW
                if len(self.windows) >= KINDS_REMEMBERED:
                    self.windows.clear()
                window = self.windows[kind] = _Window(now)
            window.lines += 1
            return window.lines <= LINES_PER_WINDOW


def _kind_of(record: logging.LogRecord) -> object:
    """The message before its values are filled in, and where any exception came from."""
    event = record.msg.get("event") if isinstance(record.msg, dict) else record.msg
    error_type, _, trace = record.exc_info or (None, None, None)
    origin = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)][-5:]
    return record.name, str(event), error_type, *origin
