"""Calls, to servers that these tests start on the loopback address."""

import ssl
import subprocess
from contextlib import closing
from ipaddress import ip_network

import pytest

from jobs.integrations.webhooks import transport
from tests.support.receiver import LOOPBACK, Receiver, hang


@pytest.fixture(autouse=True)
def _allowed(settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network(LOOPBACK)]


def call(url):
    with closing(transport.Courier()) as courier:
        return courier.post(url, [transport.Call({}, b"{}")])[0]


def by_name(receiver):
    return receiver.url.replace("127.0.0.1", "localhost")


def test_a_name_is_judged_by_its_address_before_any_connection(settings):
    with Receiver() as receiver:
        assert call(by_name(receiver)).status == 204
        assert receiver.calls[0].headers["Host"] == f"localhost:{receiver.server_port}"
        settings.WEBHOOK_ALLOWED_NETWORKS = []
        for url in (receiver.url, by_name(receiver), by_name(receiver).replace("http", "https")):
            assert call(url).outcome == "The host has no address that may be called."
        assert receiver.connections == 1


def test_neither_a_redirect_nor_a_proxy_is_followed(monkeypatch):
    with Receiver() as receiver, Receiver() as elsewhere:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url)
        receiver.status, receiver.headers = 307, {"Location": elsewhere.url}
        reply = call(receiver.url)
        assert (reply.status, reply.is_success, elsewhere.connections) == (307, False, 0)


def drip(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
    while not handler.server.closing.wait(0.02):
        handler.wfile.write(b"a")


def babble(handler):
    handler.wfile.write(b"220 Sample mail server\r\n\r\n")


@pytest.mark.parametrize(
    ("answer", "said"), [(hang, "within 0.5 s"), (drip, "within 0.5 s"), (babble, "no valid HTTP")]
)
def test_a_receiver_that_gives_no_proper_answer_fails(answer, said, monkeypatch):
    if answer is not babble:
        monkeypatch.setattr(transport, "DEADLINE_SECONDS", 0.5)
    with Receiver(answer) as receiver:
        reply = call(receiver.url)
    assert not reply.is_success
    assert said in reply.outcome


def test_an_endless_reply_is_cut_off():
    sent = []

    def flood(handler):
        handler.reply(200, {"Content-Length": 10**12})
        while True:
            handler.wfile.write(bytes(2**16))
            sent.append(2**16)

    with Receiver(flood) as receiver:
        assert call(receiver.url).is_success
    # More than the cap, by what the kernel's buffers took.
    assert sum(sent) < 30 * 2**20


def test_the_certificate_must_be_trusted_and_of_the_urls_name(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = (
        "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=Sample"
    )
    names = ["-addext", "subjectAltName=DNS:localhost"]
    subprocess.run([*command.split(), *names, "-keyout", key, "-out", certificate], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with Receiver(tls=tls) as receiver:
        assert "certificate" in call(by_name(receiver)).outcome
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setattr(transport, "_tls_context", transport._tls_context.__wrapped__)
        assert "certificate" in call(receiver.url).outcome
        assert call(by_name(receiver)).status == 204
        assert len(receiver.calls) == 1
