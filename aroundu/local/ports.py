import errno
import socket
from contextlib import suppress

import psutil

from aroundu.local.errors import StartupError


def ensure_free(host: str, port: int) -> None:
    """Granian binds with SO_REUSEPORT, so it would quietly share a port with another copy."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise StartupError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
            raise StartupError(
                f"Port {port} is already in use by {_listener(port)}. "
                "Stop that, or choose another port with --port."
            ) from None


def _listener(port: int) -> str:
    with suppress(psutil.Error):
        for each in psutil.net_connections("tcp"):
            if each.status == psutil.CONN_LISTEN and each.laddr[1:] == (port,) and each.pid:
                return f"{psutil.Process(each.pid).name()} (process {each.pid})"
    return "another program"
