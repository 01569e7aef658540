"""The hosts of a DATABASE_URL that names several."""

from typing import Any

_LISTS = ("host", "hostaddr", "port")


def each_host(params: dict[str, Any]) -> list[dict[str, Any]]:
    """Connection parameters for each host alone. As in libpq, a single port serves them all."""
    lists = {name: str(params[name]).split(",") for name in _LISTS if params.get(name)}
    count = max(map(len, lists.values()), default=1)
    return [
        params | {name: items[place % len(items)].strip() for name, items in lists.items()}
        for place in range(count)
    ]


def name_of(params: dict[str, Any]) -> str:
    """With no password, so fit for logs and metrics."""
    return f"{params.get('host') or params.get('hostaddr', '')}:{params.get('port') or 5432}"
