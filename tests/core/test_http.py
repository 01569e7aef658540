"""Calls, to servers that these tests start on the loopback address."""

from contextlib import closing
from ipaddress import ip_network

import httpx
import pytest

from aroundu.core import http
from tests.support.certificates import self_signed
from tests.support.receiver import LOOPBACK, Receiver, hang


def call(url, *, allowed=(LOOPBACK,), seconds=15):
    """The reply, or the failure."""
    with closing(http.Client(allowed=[*map(ip_network, allowed)])) as client:
        return client.send_all([httpx.Request("POST", url, content=b"{}")], seconds=seconds)[0]


def by_name(receiver):
    return receiver.url.replace("127.0.0.1", "localhost")


def test_a_name_is_judged_by_its_address_before_any_connection():
    with Receiver() as receiver:
        assert call(by_name(receiver)).status == 204
        assert receiver.calls[0].headers["Host"] == f"localhost:{receiver.server_port}"
        for url in (receiver.url, by_name(receiver), by_name(receiver).replace("http", "https")):
            assert str(call(url, allowed=())) == "The host has no address that may be called."
        assert receiver.connections == 1


def test_neither_a_redirect_nor_a_proxy_is_followed(monkeypatch):
    with Receiver() as receiver, Receiver() as elsewhere:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url)
        receiver.status, receiver.headers = 307, {"Location": elsewhere.url}
        reply = call(receiver.url)
        assert (reply.status, elsewhere.connections) == (307, 0)


def drip(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
    while not handler.server.closing.wait(0.02):
        handler.wfile.write(b"a")


def babble(handler):
    handler.wfile.write(b"220 Sample mail server\r\n\r\n")


@pytest.mark.parametrize(
    ("answer", "said"), [(hang, "within 0.5 s"), (drip, "within 0.5 s"), (babble, "no valid HTTP")]
)
def test_a_receiver_that_gives_no_proper_answer_fails(answer, said):
    with Receiver(answer) as receiver:
        assert said in str(call(receiver.url, seconds=15 if answer is babble else 0.5))


def test_an_endless_reply_is_cut_off():
    sent = []

    def flood(handler):
        handler.reply(200, {"Content-Length": 10**12})
        while True:
            handler.wfile.write(bytes(2**16))
            sent.append(2**16)

    with Receiver(flood) as receiver:
        assert call(receiver.url).status == 200
    # More than the cap, by what the kernel's buffers took.
    assert sum(sent) < 30 * 2**20


def test_the_certificate_must_be_trusted_and_of_the_urls_name(tmp_path, monkeypatch):
    tls, certificate = self_signed(tmp_path)
    with Receiver(tls=tls) as receiver:
        assert "certificate" in str(call(by_name(receiver)))
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setattr(http.client, "tls_context", http.tls_context.__wrapped__)
        assert "certificate" in str(call(receiver.url))
        assert call(by_name(receiver)).status == 204
        assert len(receiver.calls) == 1
