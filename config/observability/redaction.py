"""Keeps secrets out of log lines, whichever library wrote them."""

import re
from typing import Any

from django.conf import settings
from structlog.typing import EventDict

HIDDEN = "[hidden]"
LONGEST_TEXT = 8000

_SECRET_NAME = re.compile(
    r"(password|secret|token|ticket|authorization|cookie|api_?key)s?$", re.IGNORECASE
)
_SECRET_TEXT = [
    (re.compile(r"(?<=://)[^/\s]*@"), f"{HIDDEN}@"),
    (re.compile(r"\?[\w.%\[\]-]+=[^\s\"']*"), f"?{HIDDEN}"),
    (re.compile(r"\bBearer [\w.~+/=-]+", re.IGNORECASE), f"Bearer {HIDDEN}"),
    (re.compile(r"\beyJ[\w-]+\.[\w-]+\.[\w-]*"), HIDDEN),
    (re.compile(r"\b(au_[0-9a-f]{64}|whsec_[\w+/=]+)"), HIDDEN),
    # PostgreSQL quotes the whole of a row that it refuses, password hash and all.
    (re.compile(r"(?<=Failing row contains ).*"), HIDDEN),
]
_SECRET_SETTINGS = ["SECRET_KEY", "METRICS_TOKEN", "WOLT_SEARCH_API_KEY", "EMAIL_HOST_PASSWORD"]


def redact(logger: Any, method: str, line: EventDict) -> EventDict:
    return _clean(line)


def _clean(value: Any) -> Any:
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, dict):
        return {
            str(name): HIDDEN if _SECRET_NAME.search(str(name)) else _clean(each)
            for name, each in value.items()
        }
    if isinstance(value, list | tuple | set):
        return [_clean(each) for each in value]
    return _clean_text(str(value))


def _clean_text(text: str) -> str:
    for name in _SECRET_SETTINGS:
        # Hiding a very short one would mangle ordinary words.
        if len(secret := getattr(settings, name)) >= 6:
            text = text.replace(secret, HIDDEN)
    for pattern, replacement in _SECRET_TEXT:
        text = pattern.sub(replacement, text)
    if len(text) > LONGEST_TEXT:
        return f"{text[: LONGEST_TEXT // 2]} … {text[-LONGEST_TEXT // 2 :]}"
    return text
