"""One browser, one server and one Celery worker for all the files here.

They end with the package: the worker would take other tests' tasks, and Playwright's event loop
would be in the way of `asyncio.run`.
"""

import pytest

from tests.support.local_stripe import LocalStripe
from tests.support.mail_server import MailServer
from tests.support.receiver import LOOPBACK
from tests.support.stack import Stack
from tests.webclient.chromium import launch
from tests.webclient.visitor import SCREENS, Visitor


@pytest.fixture(scope="package")
def browser(django_db_setup):
    with launch() as started:
        yield started


@pytest.fixture(scope="package")
def servers(django_db_setup, tmp_path_factory):
    # The server is its own tile server: every tile is one small picture.
    env = {
        "MAP_TILE_URL": "/static/leaflet/images/layers.png?tile={z}/{x}/{y}",
        "MAP_START_VIEW": "32.08,34.78,14",
        "MAP_TILE_ATTRIBUTION": "Sample tiles",
        "WEBHOOK_ALLOWED_NETWORKS": LOOPBACK,  # For the tests' own push service.
    }
    logs = tmp_path_factory.mktemp("logs")
    with MailServer() as mail, LocalStripe() as stripe, Stack(logs, env) as stack:
        # Payments are off, but the worker can settle those of a server that has them on.
        stack.stripe = stripe
        stack.env |= stripe.environment | {"PAYMENTS": "off"}
        stack.mail, stack.env["EMAIL_URL"] = mail, f"smtp://127.0.0.1:{mail.server_address[1]}"
        stack.server = stack.sockets(wait=False)
        stack.worker(wait=False)
        stack.wait_ready()
        yield stack
        mail.shutdown()


@pytest.fixture(scope="package")
def open_server(servers):
    """The same site with PUBLIC_BROWSING."""
    return servers.sockets(env={"PUBLIC_BROWSING": "true"})


@pytest.fixture
def visitor(browser, servers, db):
    """Makes visitors. The test fails if any of their consoles shows an error."""
    visitors = []

    def make(**options):
        visitors.append(Visitor(browser, servers.server.url, **options))
        return visitors[-1]

    yield make
    problems = [problem for each in visitors for problem in each.problems]
    for each in visitors:
        each.context.close()
    print(servers.logs()[-5000:])
    assert problems == []


@pytest.fixture(params=SCREENS)
def screen(request):
    """Runs a test on a desktop and on a touch phone: `visitor(**screen)`."""
    return SCREENS[request.param]
