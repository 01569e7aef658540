from collections.abc import Sequence
from typing import Any

from django.core import checks

from aroundu.core.postgres import sql


def check_encoding(databases: Sequence[str] | None = None, **_: Any) -> list[checks.CheckMessage]:
    """`migrate` runs this before it changes anything."""
    if "default" not in (databases or ()):
        return []
    [(encoding,)] = sql.planned("SHOW server_encoding")
    if encoding == "UTF8":
        return []
    return [
        checks.Error(
            f"The database's encoding is {encoding}, and AroundU needs UTF8.",
            hint="Make it with: CREATE DATABASE aroundu ENCODING 'UTF8' TEMPLATE template0",
            id="core.E001",
        )
    ]
