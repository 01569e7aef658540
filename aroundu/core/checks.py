from collections.abc import Sequence
from typing import Any

from django.core import checks
from django.db import connections


def check_encoding(databases: Sequence[str] | None = None, **_: Any) -> list[checks.CheckMessage]:
    """`migrate` runs this before it changes anything."""
    if "default" not in (databases or ()):
        return []
    with connections["default"].cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        [encoding] = cursor.fetchone()
    if encoding == "UTF8":
        return []
    return [
        checks.Error(
            f"The database's encoding is {encoding}, and AroundU needs UTF8.",
            hint="Make it with: CREATE DATABASE aroundu ENCODING 'UTF8' TEMPLATE template0",
            id="core.E001",
        )
    ]
