"""The rule as a pure function. No test here opens a socket or looks up a name."""

from ipaddress import ip_address, ip_network

import pytest

from aroundu.core.errors import Invalid
from aroundu.core.http.addresses import check_url, may_call

PUBLIC = "1.1.1.1 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:1.1.1.1 64:ff9b::101:101"
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.100.100.200 127.0.0.1 127.255.0.1 168.63.129.16
    169.254.169.254 172.16.0.1 172.31.255.255 192.0.0.192 192.0.2.1 192.88.99.1 192.168.0.1
    198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 239.1.1.1 240.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::7f00:1
    64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:7f00:1:: 3fff::1 fc00::1 fd00:ec2::254 fe80::1
    fe80::1%eth0 fec0::1 ff02::1 ff0e::1
"""
OFFICE = [ip_network("10.1.0.0/16"), ip_network("fd00:1::/32")]


def callable_among(addresses, scheme, allowed=()):
    return [
        each
        for each in addresses.split()
        if may_call(ip_address(each), scheme=scheme, allowed=allowed)
    ]


def refusal(url, allowed=()):
    try:
        check_url(url, allowed=allowed)
    except Invalid as error:
        return error.detail
    return None


def test_by_default_only_public_addresses_are_called_and_only_over_https(settings):
    allowed = settings.WEBHOOK_ALLOWED_NETWORKS
    assert callable_among(f"{PUBLIC} {NOT_PUBLIC}", "https", allowed) == PUBLIC.split()
    assert callable_among(f"{PUBLIC} {NOT_PUBLIC}", "http", allowed) == []


def test_an_allowed_network_opens_itself_and_nothing_else():
    inside = "10.1.2.3 ::ffff:10.1.2.3 fd00:1::5"
    assert callable_among(f"{inside} 10.2.0.1 {NOT_PUBLIC}", "https", OFFICE) == inside.split()
    assert callable_among(f"{inside} {PUBLIC}", "http", OFFICE) == inside.split()
    assert refusal("http://10.1.2.3:8080/", OFFICE) is refusal("http://billing/", OFFICE) is None
    assert "https://" in refusal("http://1.1.1.1/", OFFICE)


@pytest.mark.parametrize(
    ("urls", "said"),
    [
        (
            "https://127.0.0.1 https://127.1 https://2130706433 https://0x7f000001 https://0 "
            "https://[::1]:8443 https://[::ffff:7f00:1] https://LOCALHOST. https://a.localhost "
            "https://10.0.0.1./ http://169.254.169.254/",
            "Only public addresses",
        ),
        ("http://shop.example/hooks http://1.1.1.1", "https://"),
        ("https://me:secret@shop.example", "password"),
        (
            "shop.example/hooks ftp://shop.example file:///hooks https:// https:///hooks "
            "https://a..example https://shop.example:0 https://shop.example:65536 "
            "https://shop.example:port https://[::1 https://[fe80::1%eth0] https://a%00b/ "
            f"https://shop.example/\x7f https://{'a' * 64}.example https://\ud800",
            "whole URL",
        ),
    ],
)
def test_a_url_that_could_never_be_called_is_refused_with_the_cause(urls, said):
    assert [url for url in urls.split(" ") if said not in (refusal(url) or "")] == []


def test_ordinary_urls_are_taken():
    urls = "HTTPS://Shop.Example./a?b=c#d https://bücher.example:8443/ü https://[2606:4700::1111]"
    assert [url for url in urls.split() if refusal(url)] == []
