"""Calls to other servers. `addresses` says where a URL that a user gave may lead."""

from aroundu.core.http.client import Client, Reply, tls_context
from aroundu.core.http.failures import Failure

__all__ = ["Client", "Failure", "Reply", "tls_context"]
