"""PostgreSQL URLs: a primary that may be on any of several hosts, and its replicas."""

import re
from typing import Any
from urllib.parse import unquote

from django.core.exceptions import ImproperlyConfigured
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from aroundu.core.postgres import hosts
from config.settings.env import env

# A host that vanishes says no goodbye. These notice in half a minute, and not in two hours.
CONNECTING = {
    "connect_timeout": 2,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 4,
    "tcp_user_timeout": 30_000,
}
# What a request may spend waiting for a connection to a replica.
REPLICA_POOL_SECONDS = 0.05
_START = r"postgres(?:ql)?://"
_SEVERAL_HOSTS = re.compile(rf"(?P<login>{_START}(?:[^/]*@)?)(?P<hosts>[^/?@]*,[^/?@]*)(?=[/?]|$)")


def primary(url: str) -> dict[str, Any]:
    """Django's settings. django-environ muddles a list in which only some hosts have ports."""
    if not (several := _SEVERAL_HOSTS.match(url)):
        return env.db_url_config(url)
    listed = _parsed("DATABASE_URL", "postgresql://" + unquote(several["hosts"]).replace(" ", ""))
    database = env.db_url_config(f"{several['login']}host{url[several.end() :]}")
    return database | {"HOST": listed["host"], "PORT": listed.get("port", "")}


def replicas(urls: str, *, like: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Django's settings for each, by alias. `like` are the primary's."""
    name, found = "DATABASE_REPLICA_URLS", {}
    # A comma in a password parts nothing.
    for url in filter(None, re.split(rf"[\s,]+(?={_START})", urls.strip(", "))):
        params = _parsed(name, url)
        if "," in params.get("host", ""):
            raise ImproperlyConfigured(f"{name} needs a whole URL for each replica.")
        pool = like["OPTIONS"]["pool"] | {"timeout": REPLICA_POOL_SECONDS}
        found[hosts.name_of(params)] = {
            "ENGINE": like["ENGINE"],
            "NAME": params.pop("dbname", like["NAME"]),
            "OPTIONS": CONNECTING | params | {"prepare_threshold": 0, "pool": pool},
        }
    return found


def _parsed(name: str, url: str) -> dict[str, Any]:
    try:
        if re.match(_START, url):
            return conninfo_to_dict(url)
    except ProgrammingError:
        pass  # Its text may quote the password.
    raise ImproperlyConfigured(f"{name} must be like postgresql://user:password@host:5432/name.")
