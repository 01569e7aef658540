"""`rediss://`, against a real Redis with a certificate that no authority has signed."""

import subprocess
from urllib.parse import urlencode

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from config.settings import redis_urls
from tests.support.servers import BreakableRedis
from tests.support.stack import free_port, wait_until

# Each kind of connection that the settings describe. Workers and beat use Celery's two.
CONNECT = """
import django; django.setup()
from django.conf import settings
from django.core.cache import cache
from redis.asyncio import Redis
from aroundu.core import redis
from config.celery import app
import asyncio

for name, connect in {
    "index": lambda: redis.store().ping(),
    "cache": lambda: cache.get("sample"),
    "sockets": lambda: asyncio.run(Redis.from_url(settings.REDIS_URL).ping()),
    "queue length": lambda: redis.client(settings.BROKER_REDIS_URL).ping(),
    "consumer": lambda: app.connection_for_read().ensure_connection(max_retries=0),
    "producer": lambda: app.connection_for_write().ensure_connection(max_retries=0),
}.items():
    try:
        connect()
        print("connected")
    except Exception as error:
        print("unverified" if "certificate verify failed" in str(error) else f"{name}: {error!r}")
"""


class TlsRedis(BreakableRedis):
    def tls_url(self, host="127.0.0.1", database=0, **options):
        return f"rediss://{host}:{self.settings['tls-port']}/{database}?{urlencode(options)}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    key, certificate = str(folder / "key.pem"), str(folder / "certificate.pem")
    command = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=Sample"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names, "-keyout", key, "-out", certificate], check=True)
    settings = {
        "bind": "127.0.0.1",
        "tls-port": str(free_port()),
        "tls-auth-clients": "no",
        "tls-key-file": key,
        "tls-cert-file": certificate,
    }
    with TlsRedis(folder, settings) as started:
        started.certificate = certificate
        yield started


def outcomes(stack, **env):
    done = stack.run("shell", "-v0", "-c", CONNECT, env=env)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines())


def test_an_untrusted_certificate_is_refused_on_every_connection(stack, server):
    assert outcomes(stack, REDIS_URL=server.tls_url()) == {"unverified"}


def test_so_it_is_for_a_cache_and_a_broker_that_are_named_apart(stack, server):
    urls = {
        "REDIS_URL": server.tls_url(ssl_cert_reqs="CERT_REQUIRED"),
        "CACHE_URL": server.tls_url(database=5, ssl_cert_reqs="Required"),
        "CELERY_BROKER_URL": server.tls_url(database=6),
    }
    assert outcomes(stack, **urls) == {"unverified"}


def test_a_trusted_certificate_for_another_name_is_refused(stack, server):
    url = server.tls_url("localhost", ssl_ca_certs=server.certificate)
    assert outcomes(stack, REDIS_URL=url) == {"unverified"}


def test_verifying_can_be_turned_off_in_celery_s_spelling(stack, server):
    assert outcomes(stack, REDIS_URL=server.tls_url(ssl_cert_reqs="CERT_NONE")) == {"connected"}


def test_a_site_runs_on_a_trusted_certificate(stack, server):
    url = server.tls_url(ssl_cert_reqs="CERT_REQUIRED", ssl_ca_certs=server.certificate)
    stack.env["REDIS_URL"] = url
    web, worker = stack.web(wait=False), stack.worker(wait=False)
    stack.wait_ready()
    # As it starts, the web process asks a worker for this.
    wait_until(lambda: "geo_index_reconciled" in worker.log())
    ready = httpx.get(f"{web.url}/readyz", trust_env=False, timeout=30).json()
    assert (ready["redis"], ready["index"]["state"]) == ("up", "complete")


@pytest.mark.parametrize(("scheme", "value"), [("rediss", "yes"), ("redis", "required")])
def test_an_option_that_cannot_be_honoured_is_named(scheme, value):
    with pytest.raises(ImproperlyConfigured, match=r"^CACHE_URL has ssl_"):
        redis_urls.verifying("CACHE_URL", f"{scheme}://host/0?ssl_cert_reqs={value}")
