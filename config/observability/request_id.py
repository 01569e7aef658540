"""The id that ties together a request's log lines, and those of the tasks that it starts."""

import random
import re
from contextvars import ContextVar

current: ContextVar[str | None] = ContextVar("request_id", default=None)

_is_sane = re.compile(r"[A-Za-z0-9._:=-]{1,128}").fullmatch


def accept_or_make(offered: object) -> str:
    if isinstance(offered, str) and _is_sane(offered):
        return offered
    return f"{random.getrandbits(128):032x}"
