"""Which addresses a URL that a user gave may lead to. Nothing here uses the network."""

import re
import socket
from collections.abc import Collection
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import httpx

from aroundu.core.errors import Invalid
from aroundu.core.languages import t

Address = IPv4Address | IPv6Address
Networks = Collection[IPv4Network | IPv6Network]

_ASSIGNED_IPV6 = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# `is_global` is true of these, in some or all versions of Python.
_NOT_PUBLIC = [
    ip_network("168.63.129.16/32"),  # Azure's host services
    ip_network("192.0.0.0/24"),  # Protocol assignments
    ip_network("192.88.99.0/24"),  # 6to4 relays
    ip_network("224.0.0.0/4"),  # Multicast
    ip_network("2001::/23"),  # Protocol assignments, with Teredo
    ip_network("2002::/16"),  # 6to4
    ip_network("3fff::/20"),  # Documentation
]
_HOST_NAME = re.compile(rb"(?=.{1,253}$)([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")


def may_call(address: Address, *, scheme: str, allowed: Networks) -> bool:
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    is_allowed = any(address in network for network in allowed)
    return is_allowed or (scheme == "https" and _is_public(address))


def check_url(text: str, *, allowed: Networks) -> None:
    """Refuse what could never be called. What a name stands for is judged at each connection."""
    url = _parsed(text)
    if url.userinfo:
        raise _refused(t("Leave the name and password out of the URL."))
    named = _addresses_meant(url.raw_host.decode())
    if named and not any(may_call(each, scheme="https", allowed=allowed) for each in named):
        raise _refused(t("Only public addresses are called."), "address_not_public")
    if named and not any(may_call(each, scheme=url.scheme, allowed=allowed) for each in named):
        raise _refused(t("The URL must begin with https://."))
    if url.scheme == "http" and not allowed:
        raise _refused(t("The URL must begin with https://."))


def _is_public(address: Address) -> bool:
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    is_assigned = address.version == 4 or address in _ASSIGNED_IPV6
    return is_assigned and address.is_global and not any(address in each for each in _NOT_PUBLIC)


def _parsed(text: str) -> httpx.URL:
    unusable = _refused(t("Give a whole URL, such as https://example.com/hooks."))
    try:
        url = httpx.URL(text)
        has_host = _HOST_NAME.fullmatch(url.raw_host) or IPv6Address(url.host).scope_id is None
    except (httpx.InvalidURL, ValueError):
        raise unusable from None
    has_port = url.port is None or 0 < url.port < 65536
    if not (url.scheme in ("http", "https") and has_host and has_port):
        raise unusable
    return url


def _addresses_meant(host: str) -> list[Address]:
    """Where that needs no lookup. Resolvers also read `127.1` and `0x7f000001` as addresses."""
    host = host.removesuffix(".")
    if host.rpartition(".")[2] == "localhost":
        return [ip_address("127.0.0.1"), ip_address("::1")]
    try:
        return [ip_address(host if ":" in host else socket.inet_aton(host))]
    except OSError:
        return []


def _refused(detail: str, code: str = "invalid") -> Invalid:
    return Invalid(code, detail, "url")
