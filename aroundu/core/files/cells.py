"""Turns the values of JSON and workbooks into the text that columns parse."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from aroundu.core.files.problems import BadValue
from aroundu.core.files.spreadsheet import join_names
from aroundu.core.text import or_blank

# A float this large has lost digits, and keeps its exponent so that it is refused as an id.
_EXACT_BELOW = 10**15


def as_text(value: Any, *, many: bool = False) -> str:
    """With `many`, a list's items are joined as `join_names` does."""
    if isinstance(value, str):
        return or_blank(value).strip().replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(value, BadValue):
        raise value
    if value is None:
        return ""
    if isinstance(value, float | Decimal):
        is_whole = -_EXACT_BELOW < value < _EXACT_BELOW and value == int(value)
        return str(int(value)) if is_whole else str(value).upper()
    if isinstance(value, dict):
        raise BadValue("this is an object, not one value. Name one of its keys with --column.")
    if isinstance(value, list):
        if len(value) > 1 and not many:
            raise BadValue("this is a list, not one value.")
        items = [item.get("name", item) if isinstance(item, dict) else item for item in value]
        if any(isinstance(item, list | dict) for item in items):
            raise BadValue("the list must hold names, or objects that have a name.")
        names = [as_text(item) for item in items]
        return join_names(names) if many else "".join(names)
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return str(value).lower() if isinstance(value, bool) else str(value)
