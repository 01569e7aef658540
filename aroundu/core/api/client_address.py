"""Who is calling, and whether through one of TRUSTED_PROXIES."""

from functools import cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The nearest hop that is not one of TRUSTED_PROXIES. What lies beyond it is its own claim."""
    hop = _parse(request.META.get("REMOTE_ADDR", ""))
    if hop is None:
        return "unknown"
    for claim in reversed(request.headers.get("X-Forwarded-For", "").split(",")):
        earlier = _parse(claim)
        if earlier is None or not _is_trusted(hop):
            break
        hop = earlier
    # One IPv6 subscriber holds a whole /64.
    return str(hop if hop.version == 4 else ip_network((int(hop) >> 64 << 64, 64)))


def comes_from_proxy(request: HttpRequest) -> bool:
    peer = _parse(request.META.get("REMOTE_ADDR", ""))
    return peer is not None and _is_trusted(peer)


def _is_trusted(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in _networks(tuple(settings.TRUSTED_PROXIES)))


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@cache
def _networks(proxies: tuple[str, ...]) -> list[IPv4Network | IPv6Network]:
    return [ip_network(proxy, strict=False) for proxy in proxies]
